//! A contest that is open, and its rules.

mod accounts;
mod dances;
mod inputs;
mod submissions;

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

pub use self::accounts::NewToken;
pub use self::dances::{DanceReceipt, Danceable, FinishedDance, Started};
pub use self::inputs::ProblemView;
pub use self::submissions::{Attempt, Receipt};
use crate::clock::{self, Clock, Millis};
use crate::folder::Serving;
use crate::quota::Space;
use crate::settings::{LiveSettings, Problem, Settings};
use crate::store::{self, Store, solves, state};
use crate::{Account, Error, Log, Result, Scoreboard};

/// A contest that is open. No other process can open it meanwhile.
pub struct Contest {
    id: String,
    settings: LiveSettings,
    store: Store,
    clock: Clock,
    teams: Mutex<HashMap<i64, Arc<TeamState>>>,
    log: Log,
    serving: Serving,
}

/// What is kept in memory of a team.
#[derive(Default)]
struct TeamState {
    space: Space,
    /// Held from looking for an input or a finished dance until one is stored, so that only one is.
    turn: Mutex<()>,
}

/// The contest, as one caller sees it. Its times are all by the contest's clock.
#[derive(Serialize, TS)]
pub struct About {
    /// The same for a contest and its backups, and different for any other.
    id: String,
    title: String,
    start: Option<Millis>,
    end: Option<Millis>,
    /// The server's clock, for countdowns.
    now: Millis,
    /// Who is logged in.
    account: Option<Account>,
    is_organiser: bool,
    /// The dance station that this browser is.
    station: Option<i64>,
    /// For organisers: why the latest `contest.toml` is not in force.
    mistake: Option<String>,
    /// For organisers: problems that were solved, and that `contest.toml` no longer has.
    dropped_problems: Vec<String>,
}

impl Contest {
    pub(crate) fn start(
        store: Store,
        settings: LiveSettings,
        serving: Serving,
        log: Log,
    ) -> Result<Arc<Self>> {
        let (stored, passed) = store.read(state::clock)?;
        let contest = Arc::new(Self {
            id: store.read(state::contest_id)?,
            settings,
            store,
            clock: Clock::resume(stored, passed),
            teams: Mutex::default(),
            log,
            serving,
        });
        for (team, bytes) in contest.store.read(store::space_used)? {
            contest.team_state(team).space.take(bytes);
        }
        let ticking = Arc::downgrade(&contest);
        std::thread::Builder::new().spawn(move || keep_time(&ticking))?;
        Ok(contest)
    }

    /// Takes no more changes, and leaves the database as one whole file.
    pub fn close(&self) -> Result<()> {
        let _entered = self.serving.enter();
        // On a full disk this fails, and a tick ago will do.
        let _ = self.store_time();
        Ok(self.store.close()?)
    }

    /// The contest's time, which never runs backwards.
    pub fn now(&self) -> Millis {
        self.clock.read().contest
    }

    /// The contest as the holder of these tokens sees it, whether they are valid or not.
    pub fn about(&self, token: &str, station_token: &str) -> Result<About> {
        let settings = self.settings();
        let account = self.store.read(|db| store::accounts::by_token(db, token))?;
        let is_organiser = account.as_ref().is_some_and(|account| account.only_team().is_none());
        let mut dropped_problems =
            if is_organiser { self.store.read(solves::problems)? } else { Vec::new() };
        dropped_problems.retain(|id| settings.problem(id).is_none());
        Ok(About {
            id: self.id.clone(),
            title: settings.title.clone(),
            start: settings.start.map(|start| self.clock.when(start)),
            end: settings.end.map(|end| self.clock.when(end)),
            station: self.station(station_token)?,
            now: self.now(),
            account,
            is_organiser,
            mistake: self.settings.mistake().filter(|_| is_organiser),
            dropped_problems,
        })
    }

    /// How often one team may submit.
    pub fn submissions_per_minute(&self) -> u32 {
        self.settings().submissions_per_minute
    }

    /// The standings now.
    pub fn scoreboard(&self) -> Result<Scoreboard> {
        let settings = self.settings();
        self.store.read(|db| Scoreboard::read(db, &settings))
    }

    /// Grows whenever the scoreboard may have changed.
    pub fn generation(&self) -> u64 {
        // Settings that have changed are stored, which is a change like any other.
        self.settings();
        self.store.generation()
    }

    fn settings(&self) -> Arc<Settings> {
        self.settings.get(&self.store)
    }

    /// The problem, if the contest is running at this time.
    fn open_problem<'a>(
        &self,
        settings: &'a Settings,
        id: &str,
        time: Millis,
    ) -> Result<&'a Problem> {
        if let Some(start) = settings.start.filter(|&start| time < self.clock.when(start)) {
            return Err(Error::NotStarted(start));
        }
        if let Some(end) = settings.end.filter(|&end| time > self.clock.when(end)) {
            return Err(Error::Ended(end));
        }
        settings.problem(id).ok_or(Error::NoSuch("problem"))
    }

    fn team_state(&self, team: i64) -> Arc<TeamState> {
        self.teams.lock().entry(team).or_default().clone()
    }

    fn store_time(&self) -> Result<()> {
        let settings = self.settings();
        for &moment in settings.start.iter().chain(&settings.end) {
            self.clock.when(moment);
        }
        self.store.write_clock(self.clock.read(), self.clock.passed())
    }
}

/// Stores the time at every tick, and tells the organisers when the machine's has been set back.
fn keep_time(contest: &Weak<Contest>) {
    /// Time servers make smaller corrections, which concern nobody.
    const WORTH_TELLING: Millis = 5000;
    let mut last_lead = 0;
    while let Some(contest) = contest.upgrade() {
        let lead = contest.clock.read().lead();
        if lead - last_lead >= WORTH_TELLING {
            (contest.log)(&format!(
                "this machine's clock was set back. The contest keeps its own time, now {} s ahead, \
                 so that order and expiry hold",
                lead / 1000
            ));
        }
        last_lead = lead;
        // If the disk is full, the submissions that fail say so.
        let _ = contest.store_time();
        drop(contest);
        std::thread::sleep(clock::TICK);
    }
}
