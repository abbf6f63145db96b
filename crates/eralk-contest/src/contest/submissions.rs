use std::io::{Read, Seek};

use eralk_core::judge;
use eralk_engine::read_text;
use serde::Serialize;
use ts_rs::TS;

use super::Contest;
use crate::quota::ROW_BYTES;
use crate::scoring::for_first_success;
use crate::settings::{Column, Scoring};
use crate::store::solves::Gain;
use crate::store::submissions::{self, NewSubmission, Submission, verdict};
use crate::store::{Packed, inputs, solves};
use crate::{Account, Error, Filter, Millis, Result};

/// What a program is submitted for.
pub struct Attempt {
    /// The problem's id.
    pub problem: String,
    /// The input that it was written for. If another has replaced that, it is refused.
    pub input: Option<i64>,
    /// When its last byte arrived, by [`Contest::now`].
    pub at: Millis,
}

/// A submission that was stored.
#[derive(Serialize, TS)]
pub struct Receipt {
    #[serde(flatten)]
    submission: Submission,
    /// What this submission earned. Points by length are on the scoreboard only.
    points: u32,
}

impl Contest {
    /// Judges a program, and unless it is refused, begins to store it.
    ///
    /// `answer` is called once that is done, and must be quick. So a crowd of submissions can share
    /// one wait for the disk without a thread each. Until then, the team must not submit again or
    /// get a new input.
    pub fn submit(
        &self,
        team: &Account,
        attempt: Attempt,
        mut program: impl Read + Seek + Send,
        answer: impl FnOnce(Result<Receipt>) + Send + 'static,
    ) -> Result<()> {
        let at = attempt.at;
        let settings = self.settings();
        let problem = self.open_problem(&settings, &attempt.problem, at)?;
        let current = self.store.read(|db| {
            let Some(input) = inputs::current(db, team.id, problem)? else { return Ok(None) };
            Ok(inputs::text(db, input.id, None)?.map(|text| (input, text)))
        })?;
        let (input, text) = current.ok_or(Error::NoInput)?;
        if !input.is_valid_at(at) {
            return Err(Error::Expired);
        }
        let input = input.id;
        if attempt.input.is_some_and(|meant| meant != input) {
            return Err(Error::Replaced);
        }

        let report = judge(&text.instance()?, &mut program)?;
        let success = report.is_success();
        let commands = report.commands as u32;
        let reasons = report.reasons();
        program.rewind()?;
        let new = NewSubmission {
            team: team.id,
            problem: problem.id.clone(),
            input,
            at,
            success,
            commands,
            reasons: reasons.join("\n"),
            program: Packed::of(program)?,
        };
        let bytes = self.charge(&new)?;

        let state = self.team_state(team.id);
        let generation = self.store.generation();
        let log = self.log;
        let worth = settings.column(&problem.id).map_or(0, for_first_success);
        let team = team.name.clone();
        let problem = attempt.problem;
        let receipt = move |(id, gain)| {
            let is_first_success = gain == Gain::First;
            if gain != Gain::Nothing {
                generation.advance();
            }
            if is_first_success {
                log(&format!("{team:?} solved {problem}"));
            }
            let verdict = verdict(success);
            let submission =
                Submission { id, team, problem, input, at, verdict, commands, reasons };
            Receipt { submission, points: if is_first_success { worth } else { 0 } }
        };
        self.store.write_then(
            move |db| submissions::add(db, &new),
            move |stored| {
                if let Err(error) = &stored {
                    state.space.give_back(bytes);
                    log(&format!("a submission failed: {error}"));
                }
                answer(stored.map(receipt));
            },
        );
        Ok(())
    }

    /// Takes the space for a submission from its team's, and says how much that is.
    pub(super) fn charge(&self, new: &NewSubmission) -> Result<u64> {
        let bytes = ROW_BYTES + new.program.bytes() + new.reasons.len() as u64;
        let space = &self.team_state(new.team).space;
        if let Err(no_space) = space.admit_program(bytes) {
            let is_by_length = |it: &Column| it.scoring == Scoring::Length;
            let earns_points = match self.store.read(|db| solves::gain(db, new))? {
                Gain::First => true,
                // It can do so a great many times, so this has a bound too.
                Gain::Shorter => {
                    self.settings().column(&new.problem).is_some_and(is_by_length)
                        && space.admit_record(bytes).is_ok()
                }
                Gain::Nothing => false,
            };
            if !earns_points {
                return Err(no_space);
            }
        }
        space.take(bytes);
        Ok(bytes)
    }

    /// A team's own submissions, or for organisers anyone's.
    pub fn submissions(&self, reader: &Account, filter: Filter) -> Result<Vec<Submission>> {
        self.store.read(|db| submissions::list(db, &filter.for_reader(reader)))
    }

    /// A submission's text. Another team's is as absent as one that never was.
    pub fn program_text(&self, reader: &Account, id: i64) -> Result<String> {
        let (_, program) = self.packed_program(id, reader.only_team())?;
        Ok(read_text(program.reader())?)
    }

    /// With the id of its input.
    pub(super) fn packed_program(&self, id: i64, team: Option<i64>) -> Result<(i64, Packed)> {
        let found = self.store.read(|db| submissions::program(db, id, team))?;
        found.ok_or(Error::NoSuch("submission"))
    }
}
