//! The settings in force: `contest.toml` as it is now or, while that is refused, as it last was.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eralk_core::Diagnostic;
use eralk_folder::stamp;
use parking_lot::Mutex;
use rusqlite::Connection;

use super::{IssuedClasses, Problem, Settings};
use crate::store::{Store, inputs, state};
use crate::{Error, Log, Result};

/// The settings that a contest would start with.
pub struct Chosen {
    pub settings: Settings,
    /// Why they are not those in the file.
    pub mistake: Option<Diagnostic>,
    issued: IssuedClasses,
}

impl Chosen {
    /// Fails if the file is refused and the contest was never served: there is nothing to go on with.
    pub fn from(path: &Path, db: &Connection) -> Result<Self> {
        let issued = inputs::classes(db)?;
        match Settings::read(path, &issued) {
            Ok(settings) => Ok(Self { settings, mistake: None, issued }),
            Err(mistake) => {
                let last =
                    state::settings(db)?.and_then(|text| Settings::parse(&text, &issued).ok());
                let settings = last.ok_or_else(|| mistake.clone())?;
                Ok(Self { settings, mistake: Some(mistake), issued })
            }
        }
    }
}

pub struct LiveSettings {
    path: PathBuf,
    log: Log,
    known: Mutex<Known>,
}

struct Known {
    stamp: String,
    settings: Arc<Settings>,
    mistake: Option<Diagnostic>,
    issued: IssuedClasses,
}

impl LiveSettings {
    /// `db` is the contest's database, before any other thread has it.
    pub fn open(path: PathBuf, db: &Connection, log: Log) -> Result<Self> {
        let stamp = stamp(&path);
        let Chosen { settings, mistake, issued } = Chosen::from(&path, db)?;
        state::set_settings(db, &settings.text)?;
        mistake.iter().for_each(|mistake| report(mistake, log));
        let known = Known { stamp, settings: Arc::new(settings), mistake, issued };
        Ok(Self { path, log, known: Mutex::new(known) })
    }

    pub fn get(&self, store: &Store) -> Arc<Settings> {
        let stamp = stamp(&self.path);
        let mut known = self.known.lock();
        if stamp != known.stamp {
            known.stamp = stamp;
            known.mistake = Settings::read(&self.path, &known.issued)
                .map(|settings| known.settings = self.adopt(settings, store))
                .inspect_err(|mistake| report(mistake, self.log))
                .err();
        }
        known.settings.clone()
    }

    fn adopt(&self, settings: Settings, store: &Store) -> Arc<Settings> {
        let text = settings.text.clone();
        if let Err(error) = store.write(move |db| state::set_settings(db, &text)) {
            (self.log)(&format!("keeping a copy of contest.toml failed: {error}"));
        }
        (self.log)("contest.toml has changed, and is now in force");
        Arc::new(settings)
    }

    /// Binds a problem's id to its class for good, as an input is about to be issued.
    pub fn fix_class(&self, problem: &Problem) -> Result<()> {
        let mut known = self.known.lock();
        let class = problem.class.name;
        if known.settings.problem(&problem.id).is_none_or(|now| now.class.name != class) {
            return Err(Error::ProblemChanged);
        }
        known.issued.insert(problem.id.clone(), class.to_owned());
        Ok(())
    }

    pub fn mistake(&self) -> Option<String> {
        self.known.lock().mistake.as_ref().map(Diagnostic::to_string)
    }
}

fn report(mistake: &Diagnostic, log: Log) {
    log(&format!("{mistake}\nthe contest goes on with the earlier settings"));
}
