//! The scoreboard, which may be private or frozen, and the organisers' grid, which is neither.

use super::Contest;
use crate::settings::{Audience, Settings};
use crate::store::state;
use crate::{Error, Grid, Millis, Result, Scoreboard};

/// Grows whenever the scoreboard may have changed: by a write, or by a time that has come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition(u64, usize);

impl Contest {
    /// The present edition of the scoreboard, if the holder of this token may see it.
    pub fn edition_for(&self, token: &str) -> Result<Edition> {
        let audience = self.settings().audience;
        if audience != Audience::Everyone && !audience.includes(Some(&self.account(token)?)) {
            return Err(Error::PrivateScoreboard);
        }
        Ok(self.edition())
    }

    fn edition(&self) -> Edition {
        // Settings that have changed are stored, which is a write like any other.
        let passed = self.settings().moments().filter(|&it| self.has_come(Some(it))).count();
        Edition(self.store.generation().count(), passed)
    }

    /// The same for all who may see it, since an organiser may be showing it on a projector.
    pub fn scoreboard(&self) -> Result<(Edition, Scoreboard)> {
        let edition = self.edition();
        let settings = self.settings();
        let frozen_at = self.frozen_at(&settings)?;
        let columns: Vec<_> =
            settings.columns.iter().filter(|it| self.has_come(it.start)).collect();
        let board = self.store.read(|db| Scoreboard::read(db, &settings, &columns, frozen_at))?;
        Ok((edition, board.without_withdrawn()))
    }

    /// For organisers alone.
    pub fn grid(&self) -> Result<Grid> {
        let settings = self.settings();
        self.store.read(|db| Grid::read(db, &settings))
    }

    /// Lifts the freeze that is in force. Writing another time for it freezes again.
    pub fn reveal(&self) -> Result<()> {
        let freeze = self.settings().freeze.filter(|&freeze| self.has_come(Some(freeze)));
        let freeze = freeze.ok_or(Error::NoSuch("freeze"))?;
        self.store.write(move |db| state::set_revealed(db, freeze))
    }

    fn frozen_at(&self, settings: &Settings) -> Result<Option<Millis>> {
        let Some(freeze) = settings.freeze.filter(|&it| self.has_come(Some(it))) else {
            return Ok(None);
        };
        let is_revealed = self.store.read(state::revealed)? == Some(freeze);
        Ok((!is_revealed).then(|| self.clock.when(freeze)))
    }
}
