//! Announcements and bonus points. Each has an id of its sender's choosing, and so is safe to repeat.

use serde::Deserialize;
use ts_rs::TS;

use super::Contest;
use crate::store::notices::{self, Bonus};
use crate::{Error, Result};

pub const LONGEST_NOTICE: usize = 1000;

/// Points to give a team or, below zero, to take.
#[derive(Deserialize, TS)]
pub struct NewBonus {
    team: i64,
    points: i32,
    reason: String,
}

impl Contest {
    /// Shows a line on every team's page.
    pub fn announce(&self, id: String, text: &str) -> Result<()> {
        let text = checked(text, "an announcement")?;
        let at = self.now();
        self.store.write_unseen(move |db| notices::announce(db, &id, at, &text))
    }

    /// Takes one down.
    pub fn remove_announcement(&self, id: String) -> Result<()> {
        self.store.write_unseen(move |db| notices::remove_announcement(db, &id))
    }

    /// The reason is shown on the scoreboard.
    pub fn give_bonus(
        &self,
        id: String,
        NewBonus { team, points, reason }: NewBonus,
    ) -> Result<()> {
        let reason = checked(&reason, "a reason")?;
        let bonus = Bonus { id, team: self.team(team)?.id, at: self.now(), points, reason };
        self.store.write(move |db| notices::give_bonus(db, &bonus))
    }

    /// Takes one back.
    pub fn remove_bonus(&self, id: String) -> Result<()> {
        self.store.write(move |db| notices::remove_bonus(db, &id))
    }
}

fn checked(text: &str, what: &'static str) -> Result<String> {
    let text = text.trim();
    let fits = (1..=LONGEST_NOTICE).contains(&text.chars().count());
    fits.then(|| text.to_owned()).ok_or(Error::UnfitNotice(what))
}
