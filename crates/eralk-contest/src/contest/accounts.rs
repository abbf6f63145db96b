//! Teams and dance stations.

use serde::Serialize;
use ts_rs::TS;

use super::Contest;
use crate::store::accounts::{self, Account, Station};
use crate::{Error, Result, secret};

/// A team's token, which can be shown only now.
#[derive(Serialize, TS)]
pub struct NewToken {
    team: Account,
    token: String,
}

impl Contest {
    /// Whose token this is.
    pub fn account(&self, token: &str) -> Result<Account> {
        let account =
            self.store.read(|db| accounts::by_token(db, token))?.ok_or(Error::UnknownToken)?;
        if account.is_withdrawn { Err(Error::Withdrawn) } else { Ok(account) }
    }

    /// In the order of their names.
    pub fn teams(&self) -> Result<Vec<Account>> {
        self.store.read(accounts::teams)
    }

    /// Adds a team, unless one has this name in any letter case.
    pub fn add_team(&self, name: &str) -> Result<NewToken> {
        let name = accounts::checked_name(name)?;
        let token = secret::code()?;
        let added = self.store.write(move |db| {
            let team = accounts::add_team(db, &name, &token)?;
            Ok(team.map(|team| NewToken { team, token }).ok_or(Error::NameTaken(name)))
        })??;
        (self.log)(&format!("the team {:?} was added", added.team.name));
        Ok(added)
    }

    /// Renames a team, unless another has this name in any letter case.
    pub fn rename_team(&self, id: i64, name: &str) -> Result<Account> {
        let name = accounts::checked_name(name)?;
        self.team(id)?;
        self.store.write(move |db| {
            Ok(accounts::rename_team(db, id, &name)?.ok_or(Error::NameTaken(name)))
        })?
    }

    /// Gives a team a new token. The old one stops working, and so do its slips.
    pub fn replace_token(&self, id: i64) -> Result<NewToken> {
        let team = self.team(id)?;
        let token = secret::code()?;
        let token =
            self.store.write(move |db| accounts::replace_token(db, id, &token).map(|()| token))?;
        (self.log)(&format!("the token of {:?} was replaced", team.name));
        Ok(NewToken { team, token })
    }

    /// One more token for each team that takes part, to print. Its others keep working.
    pub fn make_slips(&self) -> Result<Vec<NewToken>> {
        let teams = self.teams()?.into_iter().filter(|team| !team.is_withdrawn);
        let slips: Vec<_> = teams
            .map(|team| Ok(NewToken { team, token: secret::code()? }))
            .collect::<Result<_>>()?;
        self.store.write_unseen(move |db| {
            slips.iter().try_for_each(|slip| accounts::add_slip(db, slip.team.id, &slip.token))?;
            Ok(slips)
        })
    }

    /// Takes a team out of the contest, or back in. None of its records is lost.
    pub fn set_withdrawn(&self, id: i64, is_withdrawn: bool) -> Result<()> {
        self.team(id)?;
        self.store.write(move |db| accounts::set_withdrawn(db, id, is_withdrawn))
    }

    pub(super) fn team(&self, id: i64) -> Result<Account> {
        self.teams()?.into_iter().find(|team| team.id == id).ok_or(Error::NoSuch("team"))
    }

    /// The dance station whose token this is, if any.
    pub(super) fn station(&self, token: &str) -> Result<Option<i64>> {
        self.store.read(|db| accounts::station_by_token(db, token))
    }

    /// The dance stations.
    pub fn stations(&self) -> Result<Vec<Station>> {
        self.store.read(accounts::stations)
    }

    /// Gives the new station's id and token.
    pub fn add_station(&self) -> Result<(i64, String)> {
        let token = secret::token()?;
        let now = self.now();
        self.store.write(move |db| Ok((accounts::add_station(db, &token, now)?, token)))
    }

    /// Dances that were finished there still count.
    pub fn remove_station(&self, id: i64) -> Result<()> {
        self.store.write(move |db| accounts::remove_station(db, id))
    }
}
