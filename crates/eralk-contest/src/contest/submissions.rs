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
    /// Judges a program, and stores it.
    pub fn submit(
        &self,
        team: &Account,
        attempt: Attempt,
        mut program: impl Read + Seek + Send,
    ) -> Result<Receipt> {
        let at = attempt.at;
        let settings = self.settings();
        let problem = self.open_problem(&settings, &attempt.problem, at)?;
        let space = self.space_of(team);
        let mut space = space.lock();
        let (input, solve) = self.store.read(|db| {
            Ok((inputs::current(db, team.id, problem)?, solves::of(db, team.id, &problem.id)?))
        })?;
        let input = match input {
            None => Err(Error::NoInput),
            Some(input) if !input.is_valid_at(at) => Err(Error::Expired),
            Some(input) if attempt.input.is_some_and(|id| id != input.id) => Err(Error::Replaced),
            Some(input) => Ok(input.id),
        }?;

        let report = judge(&self.instance(input)?, &mut program)?;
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
        let is_first_success = success && solve.is_none();
        let bytes = ROW_BYTES + new.program.bytes() + new.reasons.len() as u64;
        if !is_first_success {
            space.admit_program(bytes)?;
        }
        let id = self.store_submission(new)?;
        space.used += bytes;

        let mut points = 0;
        if is_first_success {
            (self.log)(&format!("{:?} solved {}", team.name, problem.id));
            points = Earned::on(problem, at, None).points;
        }
        let submission = Submission {
            id,
            team: team.name.clone(),
            problem: attempt.problem,
            input,
            at,
            verdict: verdict(success),
            commands,
            reasons,
        };
        Ok(Receipt { submission, points })
    }

    fn store_submission(&self, new: NewSubmission) -> Result<i64> {
        let stored = self.store.write(move |db| {
            let id = submissions::add(db, &new)?;
            if new.success {
                solves::add(db, &new, id)?;
            }
            Ok(id)
        });
        stored.inspect_err(|error| (self.log)(&format!("a submission failed: {error}")))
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
