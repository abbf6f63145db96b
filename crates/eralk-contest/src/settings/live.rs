//! The settings in force: `contest.toml` as it is now or, while that is refused, as it last was.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eralk_core::Diagnostic;
use eralk_folder::stamp;
use parking_lot::Mutex;
use rusqlite::Connection;

use super::{Files, Issued, Problem, Settings};
use crate::store::{Store, inputs, state};
use crate::{Error, Log, Result};

/// A course has a hundred files, which is too many to look at for each request.
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// The settings that a contest would start with.
pub struct Chosen {
    pub settings: Arc<Settings>,
    /// Why they are not those in the file.
    pub mistake: Option<Diagnostic>,
    issued: Issued,
    /// Of the files that `contest.toml` names.
    stamps: Vec<(PathBuf, String)>,
}

impl Chosen {
    /// Fails if the file is refused and the contest was never served: there is nothing to go on with.
    pub fn from(path: &Path, db: &Connection) -> Result<Self> {
        let issued = inputs::kinds(db)?;
        let mut files = Files::in_folder(folder_of(path));
        let (settings, mistake) = match Settings::read(path, &mut files, &issued) {
            Ok(settings) => (settings, None),
            Err(mistake) => {
                let parse = |(text, kept): (String, _)| {
                    Settings::parse(&text, &mut Files::kept(kept), &issued).ok()
                };
                (
                    state::settings(db)?.and_then(parse).ok_or_else(|| mistake.clone())?,
                    Some(mistake),
                )
            }
        };
        Ok(Self { settings: Arc::new(settings), mistake, issued, stamps: files.stamps })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub struct LiveSettings {
    path: PathBuf,
    log: Log,
    known: Mutex<Known>,
}

struct Known {
    chosen: Chosen,
    stamp: String,
    looked: Instant,
}

impl Known {
    fn has_changed_file(&mut self) -> bool {
        if self.looked.elapsed() < BETWEEN_LOOKS {
            return false;
        }
        self.looked = Instant::now();
        self.chosen.stamps.iter().any(|(path, then)| stamp(path) != *then)
    }
}

impl LiveSettings {
    /// `db` is the contest's database, before any other thread has it.
    pub fn open(path: PathBuf, db: &Connection, log: Log) -> Result<Self> {
        let stamp = stamp(&path);
        let chosen = Chosen::from(&path, db)?;
        state::set_settings(db, &chosen.settings)?;
        chosen.mistake.iter().for_each(|mistake| report(mistake, log));
        Ok(Self { path, log, known: Mutex::new(Known { chosen, stamp, looked: Instant::now() }) })
    }

    pub fn get(&self, store: &Store) -> Arc<Settings> {
        let stamp = stamp(&self.path);
        let mut known = self.known.lock();
        if stamp != known.stamp || known.has_changed_file() {
            known.stamp = stamp;
            let chosen = &mut known.chosen;
            let mut files = Files::in_folder(folder_of(&self.path));
            chosen.mistake = Settings::read(&self.path, &mut files, &chosen.issued)
                .map(|settings| chosen.settings = self.adopt(settings, store))
                .inspect_err(|mistake| report(mistake, self.log))
                .err();
            chosen.stamps = files.stamps;
        }
        known.chosen.settings.clone()
    }

    fn adopt(&self, settings: Settings, store: &Store) -> Arc<Settings> {
        let settings = Arc::new(settings);
        let copy = settings.clone();
        if let Err(error) = store.write(move |db| state::set_settings(db, &copy)) {
            (self.log)(&format!("keeping a copy of contest.toml failed: {error}"));
        }
        (self.log)("contest.toml has changed, and is now in force");
        settings
    }

    /// Binds a problem's id to its kind for good, as an input is about to be issued.
    pub fn fix_kind(&self, problem: &Problem) -> Result<()> {
        let chosen = &mut self.known.lock().chosen;
        if chosen.settings.problem(&problem.id).is_none_or(|now| now.kind() != problem.kind()) {
            return Err(Error::ProblemChanged);
        }
        chosen.issued.insert(problem.id.clone(), problem.kind());
        Ok(())
    }

    pub fn mistake(&self) -> Option<String> {
        self.known.lock().chosen.mistake.as_ref().map(Diagnostic::to_string)
    }
}

fn report(mistake: &Diagnostic, log: Log) {
    log(&format!("{mistake}\nthe contest goes on with the earlier settings"));
}
