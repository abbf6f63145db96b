//! A contest that is open, and its rules.

mod accounts;
mod dances;
mod drafts;
mod inputs;
mod lesson;
mod notices;
mod standings;
mod submissions;

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

pub use self::accounts::NewToken;
pub use self::dances::{DanceReceipt, Danceable, FinishedDance, Started};
pub use self::drafts::DraftSaved;
pub use self::inputs::{InputKind, ProblemView};
pub use self::notices::{LONGEST_NOTICE, NewBonus};
pub use self::standings::Edition;
pub use self::submissions::{Attempt, Receipt};
use crate::clock::{self, Clock, Millis};
use crate::folder::Serving;
use crate::quota::Space;
use crate::settings::{LiveSettings, Problem, Settings};
use crate::store::notices::Announcement;
use crate::store::{self, Store, solves, state};
use crate::{Account, Error, Log, Result};

/// A contest that is open. No other process can open it meanwhile.
pub struct Contest {
    id: String,
    is_upgraded: bool,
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
    /// Whether version 1 made it. Only then can that version's drafts in a browser be its own.
    is_upgraded: bool,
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
    /// Whether it is a course, made live for a class.
    is_lesson: bool,
    /// Changes when the settings or the course do.
    settings_version: String,
    may_see_scoreboard: bool,
    /// Newest first. A visitor gets them only with the scoreboard.
    announcements: Vec<Announcement>,
    /// For organisers: what the settings cannot give, such as a maze of its own to each team.
    warnings: Vec<String>,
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
            is_upgraded: store.read(state::is_upgraded)?,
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
        contest.warnings()?.iter().for_each(|warning| log(warning));
        #[cfg(feature = "solver")]
        lesson::work_out_pars(&contest)?;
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

    /// The same for a contest and its backups, and different for any other.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The contest's time, which never runs backwards.
    pub fn now(&self) -> Millis {
        self.clock.read().contest
    }

    /// The contest as the holder of these tokens sees it, whether they are valid or not.
    pub fn about(&self, token: &str, station_token: &str) -> Result<About> {
        let settings = self.settings();
        let account = self.store.read(|db| store::accounts::by_token(db, token))?;
        let account = account.filter(|account| !account.is_withdrawn);
        let may_see_scoreboard = settings.audience.includes(account.as_ref());
        let announcements = match may_see_scoreboard || account.is_some() {
            true => self.store.read(store::notices::announcements)?,
            false => Vec::new(),
        };
        let is_organiser = account.as_ref().is_some_and(|account| account.only_team().is_none());
        let mut dropped_problems =
            if is_organiser { self.store.read(solves::problems)? } else { Vec::new() };
        dropped_problems.retain(|id| settings.problem(id).is_none());
        Ok(About {
            id: self.id.clone(),
            is_upgraded: self.is_upgraded,
            title: settings.title.clone(),
            start: settings.start.map(|start| self.clock.when(start)),
            end: settings.end.map(|end| self.clock.when(end)),
            station: self.station(station_token)?,
            now: self.now(),
            account,
            is_organiser,
            is_lesson: settings.course.is_some(),
            settings_version: settings.version.clone(),
            may_see_scoreboard,
            announcements,
            warnings: if is_organiser { self.warnings()? } else { Vec::new() },
            mistake: self.settings.mistake().filter(|_| is_organiser),
            dropped_problems,
        })
    }

    /// How often one team may submit.
    pub fn submissions_per_minute(&self) -> u32 {
        self.settings().submissions_per_minute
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
        self.known_problem(settings, id)
    }

    /// One whose start is still to come is as absent as one that never was.
    fn known_problem<'a>(&self, settings: &'a Settings, id: &str) -> Result<&'a Problem> {
        let problem = settings.problem(id).filter(|problem| self.has_come(problem.start));
        problem.ok_or(Error::NoSuch("problem"))
    }

    /// A start that is not set has always come.
    fn has_come(&self, start: Option<Millis>) -> bool {
        start.is_none_or(|start| self.clock.when(start) <= self.now())
    }

    fn team_state(&self, team: i64) -> Arc<TeamState> {
        self.teams.lock().entry(team).or_default().clone()
    }

    fn store_time(&self) -> Result<()> {
        for moment in self.settings().moments() {
            self.clock.when(moment);
        }
        let (now, passed) = (self.clock.read(), self.clock.passed());
        self.store.write_unseen(move |db| state::set_clock(db, now, &passed))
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
