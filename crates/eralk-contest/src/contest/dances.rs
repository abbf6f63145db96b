//! A dance is begun, played in the page, and finished when its hits arrive, however late.

use std::io;

use eralk_core::ProgramReader;
use eralk_dance::{Record, Song};
use eralk_engine::dance::{self, Arrow, DanceError, DanceOutcome, Routine};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Contest;
use crate::quota::ROW_BYTES;
use crate::store::Packed;
use crate::store::begun_dances::{self, Begun, Finished};
use crate::store::dances::{self, DanceDevice, Danced, NewDance};
use crate::store::solves::{self, Solve};
use crate::{Account, Error, Filter, Result, secret};

/// A team's program that may be danced now.
pub struct Danceable {
    team: i64,
    problem: String,
    solve: Solve,
}

/// All that the page needs to play a dance.
#[derive(Serialize, TS)]
pub struct Started {
    id: String,
    /// In decimal, since it has more bits than a number in JavaScript.
    seed: String,
    /// For each player.
    arrows: Vec<Vec<Arrow>>,
    submission: i64,
    input: i64,
}

/// What the page sends once a dance is over.
#[derive(Deserialize, TS)]
pub struct FinishedDance {
    /// For each player and each counted note, whether it was hit.
    pub hits: Vec<Vec<bool>>,
    /// What the steps came from.
    #[ts(optional)]
    pub device: Option<DanceDevice>,
}

/// A dance that was stored.
#[derive(Serialize, TS)]
pub struct DanceReceipt {
    stored_as: i64,
    /// If not, it needs an organiser to confirm it.
    counts: bool,
}

impl From<Finished> for DanceReceipt {
    fn from(Finished { stored_as, counted }: Finished) -> Self {
        Self { stored_as, counts: counted }
    }
}

impl Contest {
    /// The team's latest program that solved the problem.
    pub fn danceable(&self, team: &Account, problem: &str) -> Result<Danceable> {
        self.open_problem(&self.settings(), problem, self.now())?;
        let solve = self.store.read(|db| solves::of(db, team.id, problem))?;
        Ok(Danceable {
            team: team.id,
            problem: problem.to_owned(),
            solve: solve.ok_or(Error::Unsolved)?,
        })
    }

    /// Begins a dance, with one of the song's charts for each player.
    pub fn begin_dance(&self, what: Danceable, song: &Song, charts: &[usize]) -> Result<Started> {
        // A third is enough to be refused, and more would only be work.
        let arrows = charts.iter().take(3).map(|&chart| dance::arrows(song, chart));
        let arrows = arrows.collect::<std::result::Result<Vec<_>, _>>()?;
        let seed = secret::seed()?;
        let routine = Routine::new(&arrows, seed)?;
        let difficulties: Vec<_> = charts.iter().map(|&it| song.charts[it].difficulty).collect();
        let Danceable { team, problem, solve } = what;
        let begun = Begun {
            team,
            problem,
            submission: solve.submission,
            at: self.now(),
            seed,
            song: song.title.clone(),
            difficulty: difficulties.join("+"),
            length: (routine.seconds() * 1000.0) as i64,
            notes: arrows.iter().map(|own| dance::due_times(own).len() as u32).collect(),
        };
        let id = secret::token()?;
        let id =
            self.store.write_unseen(move |db| begun_dances::add(db, &id, &begun).map(|()| id))?;
        let Solve { submission, input, .. } = solve;
        Ok(Started { id, seed: seed.to_string(), arrows, submission, input })
    }

    /// Judges a dance and stores it, once: for the same id again, it gives the same receipt.
    pub fn finish_dance(
        &self,
        team: &Account,
        id: String,
        steps: FinishedDance,
        station_token: &str,
    ) -> Result<DanceReceipt> {
        let state = self.team_state(team.id);
        let _turn = state.turn.lock();
        let begun = match self.store.read(|db| begun_dances::find(db, &id, team.id))? {
            None => return Err(Error::NoSuch("dance")),
            Some((_, Some(finished))) => return Ok(finished.into()),
            Some((begun, None)) => begun,
        };
        let dance = self.judge_dance(begun, steps, self.station(station_token)?.is_some())?;
        let bytes = ROW_BYTES + dance.record.bytes() + dance.begun.song.len() as u64;
        if !self.store.read(|db| dances::is_first_cleared(db, &dance))? {
            state.space.admit_dance(bytes)?;
        }
        let finished = self.store.write(move |db| {
            let finished = Finished { stored_as: dances::add(db, &dance)?, counted: dance.counts };
            begun_dances::finish(db, &id, &finished).map(|()| finished)
        })?;
        state.space.take(bytes);
        Ok(finished.into())
    }

    fn judge_dance(
        &self,
        begun: Begun,
        FinishedDance { hits, device }: FinishedDance,
        at_station: bool,
    ) -> Result<NewDance> {
        if !hits.iter().map(Vec::len).eq(begun.notes.iter().map(|&notes| notes as usize)) {
            return Err(DanceError::Mismatch.into());
        }
        let at = self.now();
        let lasted_its_song = at >= begun.at + begun.length;
        let began_in_time = self.settings().end.is_none_or(|end| begun.at <= self.clock.when(end));
        let record = Record { seed: begun.seed, hits };
        let outcome = self.outcome(begun.submission, &record)?;
        Ok(NewDance {
            begun,
            at,
            cleared: outcome.verdict.success,
            notes: outcome.notes as u32,
            notes_hit: outcome.notes_hit as u32,
            randomised: outcome.randomised as u32,
            counts: at_station && lasted_its_song && began_in_time,
            device,
            record: Packed::of(serde_json::to_vec(&record).map_err(io::Error::from)?.as_slice())?,
        })
    }

    /// A team's own dances, or for organisers anyone's.
    pub fn dances(&self, reader: &Account, filter: Filter) -> Result<Vec<Danced>> {
        self.store.read(|db| dances::list(db, &filter.for_reader(reader)))
    }

    /// Plays a stored dance again from its record.
    pub fn replay_dance(&self, reader: &Account, id: i64) -> Result<DanceOutcome> {
        let found = self.store.read(|db| dances::record(db, id, reader.only_team()))?;
        let (submission, record) = found.ok_or(Error::NoSuch("dance"))?;
        let record = serde_json::from_reader(io::BufReader::new(record.reader()));
        self.outcome(submission, &record.map_err(io::Error::from)?)
    }

    /// Confirms a dance, or takes that back.
    pub fn set_dance_counts(&self, id: i64, counts: bool) -> Result<()> {
        let at = self.now();
        let exists = self.store.write(move |db| dances::set_counts(db, id, counts, at))?;
        if exists { Ok(()) } else { Err(Error::NoSuch("dance")) }
    }

    fn outcome(&self, submission: i64, record: &Record) -> Result<DanceOutcome> {
        let (input, program) = self.packed_program(submission, None)?;
        let program = ProgramReader::commands(program.reader())?;
        Ok(DanceOutcome::of(record, &program, &self.packed_input(input, None)?.instance()?))
    }
}
