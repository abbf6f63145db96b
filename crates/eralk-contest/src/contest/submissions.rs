use std::io::{Read, Seek};

use eralk_core::judge;
use eralk_engine::read_text;
use serde::Serialize;
use ts_rs::TS;

use super::Contest;
use crate::quota::ROW_BYTES;
use crate::scoring::Earned;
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
    /// What this submission earned.
    points: u64,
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
        let bytes = ROW_BYTES + new.program.bytes() + new.reasons.len() as u64;
        let state = self.team_state(team.id);
        if let Err(no_space) = state.space.admit_program(bytes)
            && (!success || self.store.read(|db| solves::of(db, team.id, &problem.id))?.is_some())
        {
            return Err(no_space);
        }
        state.space.take(bytes);

        let log = self.log;
        let worth = Earned::on(problem, at, None).points;
        let team = team.name.clone();
        let problem = attempt.problem;
        let receipt = move |(id, is_first_success)| {
            if is_first_success {
                log(&format!("{team:?} solved {problem}"));
            }
            let verdict = verdict(success);
            let submission =
                Submission { id, team, problem, input, at, verdict, commands, reasons };
            Receipt { submission, points: if is_first_success { worth } else { 0 } }
        };
        let store = move |db: &_| {
            let id = submissions::add(db, &new)?;
            Ok((id, success && solves::add(db, &new, id)?))
        };
        self.store.write_then(store, move |stored| {
            if let Err(error) = &stored {
                state.space.give_back(bytes);
                log(&format!("a submission failed: {error}"));
            }
            answer(stored.map(receipt));
        });
        Ok(())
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
