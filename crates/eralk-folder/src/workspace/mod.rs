//! A play folder that pages, solvers and editors all write to, with nothing lost between them.
//!
//! What that takes is kept in `.eralk/`:
//!
//! | entry | what it is |
//! | --- | --- |
//! | `lock` | held, by any process, from checking a file until it is written |
//! | `history/` | the texts that each program has had |
//! | `pars-v1.json` | the pars that `eralk mark` has worked out |
//! | `records-v1.json` | the best lengths that `eralk grade` has seen |
//! | `replaced-v1/` | replaced program files, which a solver may still be writing to |
//! | `results-v1/` | which dances are in `results.csv` |
//!
//! No process relies on what it remembers, so several may share a folder, and any may be killed.

mod confine;
mod course;
mod error;
mod history;
mod listing;
mod lock;
mod mazes;
mod open_files;
mod pars;
mod programs;
mod records;
mod replaced;
mod results;
mod watch;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use eralk_engine::fingerprint;
use parking_lot::Mutex;

pub use self::error::WorkError;
pub use self::listing::{Puzzle, SolverEntry};
use self::mazes::KnownMaze;
pub use self::pars::Pars;
pub use self::programs::{Kept, MOST_PROGRAM_BYTES, Saved};
use crate::Folder;

const OWN_FOLDER: &str = ".eralk";

type Result<T> = std::result::Result<T, WorkError>;

/// A play folder, open for work.
pub struct Workspace {
    folder: Folder,
    /// The folder's path with no links in it.
    real_root: PathBuf,
    /// Threads queue here for the lock file.
    turn: Mutex<()>,
    /// Held while the built-in course is written, so that no page opens half of it.
    setting_up: Mutex<()>,
    /// Each program's stamp when its text was last known to be in the history.
    followed: Mutex<HashMap<String, String>>,
    /// A pair is judged again only when one of its files has changed.
    judged: Mutex<HashMap<String, Puzzle>>,
    /// The maze that was read last, since every save asks whether its text solves it.
    latest_maze: Mutex<Option<Arc<KnownMaze>>>,
}

/// A file's content, and the name of its present state.
pub struct Versioned<T> {
    /// What it holds.
    pub content: T,
    /// What a save must name to replace it.
    pub version: String,
}

impl Workspace {
    /// Writes nothing yet.
    pub fn open(folder: Folder) -> io::Result<Self> {
        Ok(Self {
            real_root: Path::new(".").join(folder.root()).canonicalize()?,
            folder,
            turn: Mutex::default(),
            setting_up: Mutex::default(),
            followed: Mutex::default(),
            judged: Mutex::default(),
            latest_maze: Mutex::default(),
        })
    }

    /// The folder itself.
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Its path from the top of the file system, with no links in it.
    pub fn real_root(&self) -> &Path {
        &self.real_root
    }

    /// Tells this folder from others. Browsers keep drafts under it, so it cannot change.
    pub fn id(&self) -> String {
        fingerprint(self.real_root.as_os_str().as_encoded_bytes())
    }
}

/// Milliseconds since 1970.
fn millis(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}
