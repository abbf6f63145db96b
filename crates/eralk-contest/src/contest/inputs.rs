//! The problems, and each team's own input for them.

use std::io;

use serde::Serialize;
use ts_rs::TS;

use super::Contest;
use crate::quota::{ROW_BYTES, Space};
use crate::settings::Problem;
use crate::store::Packed;
use crate::store::inputs::{self, Input, NewInput};
use crate::store::solves::{self, Solve};
use crate::{Account, Error, Result, secret};

/// A problem, and how far one team has got with it.
#[derive(Serialize, TS)]
pub struct ProblemView {
    id: String,
    class: &'static str,
    points: u32,
    dance_points: u32,
    valid_seconds: Option<u32>,
    /// The team's latest input, expired or not.
    input: Option<Input>,
    solved: Option<Solve>,
}

impl Contest {
    /// The problems, in the order of `contest.toml`.
    pub fn problems(&self, account: &Account) -> Result<Vec<ProblemView>> {
        let settings = self.settings();
        self.store.read(|db| {
            let view = |problem: &Problem| {
                Ok(ProblemView {
                    id: problem.id.clone(),
                    class: problem.class.name,
                    points: problem.points,
                    dance_points: problem.dance_points,
                    valid_seconds: problem.valid_seconds,
                    input: inputs::current(db, account.id, problem)?,
                    solved: solves::of(db, account.id, &problem.id)?,
                })
            };
            settings.problems.iter().map(view).collect()
        })
    }

    /// The id of the team's input, which is a new one if it has none that is valid, or if it
    /// `wants_new` in place of a timed one. `permit` may refuse a new one.
    pub fn input_for<E: From<Error>>(
        &self,
        team: &Account,
        problem: &str,
        wants_new: bool,
        permit: impl FnOnce() -> std::result::Result<(), E>,
    ) -> std::result::Result<i64, E> {
        let state = self.team_state(team.id);
        let _turn = state.turn.lock();
        let settings = self.settings();
        let problem = self.open_problem(&settings, problem, self.now())?;
        let current = self.store.read(|db| inputs::current(db, team.id, problem))?;
        if let Some(input) = &current {
            let is_timed = problem.valid_seconds.is_some() || input.expires_at.is_some();
            if input.is_valid_at(self.now()) && !(wants_new && is_timed) {
                return Ok(input.id);
            }
        }
        permit()?;
        Ok(self.issue(team.id, problem, current, &state.space)?)
    }

    fn issue(
        &self,
        team: i64,
        problem: &Problem,
        replaced: Option<Input>,
        space: &Space,
    ) -> Result<i64> {
        let text = Packed::of(problem.generate(secret::seed()?)?.to_text().as_bytes())?;
        let bytes = ROW_BYTES + text.bytes();
        self.settings.fix_class(problem)?;
        let issued_at = self.now();
        let input = NewInput {
            team,
            problem: problem.id.clone(),
            class: problem.class.name,
            issued_at,
            expires_at: problem.valid_seconds.map(|seconds| issued_at + 1000 * i64::from(seconds)),
            text,
        };
        let surplus = replaced.filter(|_| !space.keeps_unused_inputs());
        let (id, freed) = self.store.write(move |db| {
            // In this order, so that the new one cannot get the old one's id.
            let id = inputs::add(db, &input)?;
            let freed =
                surplus.map_or(Ok(None), |old| inputs::remove_if_unused(db, old.id, team))?;
            Ok((id, freed))
        })?;
        space.take(bytes);
        space.give_back(freed.map_or(0, |text| ROW_BYTES + u64::from(text)));
        Ok(id)
    }

    /// An input's text. Another team's is as absent as one that never was.
    pub fn input_text(&self, reader: &Account, id: i64) -> Result<String> {
        Ok(io::read_to_string(self.packed_input(id, reader.only_team())?.reader())?)
    }

    pub(super) fn packed_input(&self, id: i64, team: Option<i64>) -> Result<Packed> {
        self.store.read(|db| inputs::text(db, id, team))?.ok_or(Error::NoSuch("input"))
    }
}
