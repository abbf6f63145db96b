use std::path::PathBuf;
use std::sync::Arc;

use eralk_core::Diagnostic;
use eralk_folder::stamp;
use parking_lot::Mutex;

use super::config::Config;
use crate::Log;

/// `contest.toml` as it is now or, while it has a mistake, as it last was without one.
pub struct LiveConfig {
    path: PathBuf,
    log: Log,
    known: Mutex<Known>,
}

struct Known {
    stamp: String,
    config: Arc<Config>,
    mistake: Option<String>,
}

impl LiveConfig {
    pub fn open(path: PathBuf, log: Log) -> Result<Self, Diagnostic> {
        let known =
            Known { stamp: stamp(&path), config: Arc::new(Config::read(&path)?), mistake: None };
        Ok(Self { path, log, known: Mutex::new(known) })
    }

    pub fn get(&self) -> Arc<Config> {
        let (stamp, mut known) = (stamp(&self.path), self.known.lock());
        if stamp != known.stamp {
            known.stamp = stamp;
            known.mistake = Config::read(&self.path)
                .map(|config| known.config = Arc::new(config))
                .err()
                .map(|error| error.to_string());
            (self.log)(&match &known.mistake {
                None => "contest.toml has changed, and is now in force".to_owned(),
                Some(mistake) => {
                    format!("{mistake}\nthe contest goes on with the earlier settings")
                }
            });
        }
        known.config.clone()
    }

    pub fn mistake(&self) -> Option<String> {
        self.known.lock().mistake.clone()
    }
}
