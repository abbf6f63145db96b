//! Reading and saving instances.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use eralk_core::Instance;

use super::{Result, Versioned, WorkError, Workspace};
use crate::read::open_instance;
use crate::{Replace, Written, read_instance, stamp, write_whole};

/// A valid instance, as its file had it at one moment.
pub(super) struct KnownMaze {
    pub instance: Instance,
    path: PathBuf,
    stamp: String,
    fingerprint: OnceLock<String>,
}

impl KnownMaze {
    /// Of its canonical text, which is how a history names the maze that a version solves.
    pub fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| eralk_engine::maze_fingerprint(&self.instance))
    }
}

impl Workspace {
    pub(super) fn known_maze(&self, name: &str) -> Result<Arc<KnownMaze>> {
        let path = self.instance_path(name)?;
        let stamp = stamp(&path);
        let latest = self.latest_maze.lock().clone();
        if let Some(known) = latest.filter(|it| it.path == path && it.stamp == stamp) {
            return Ok(known);
        }
        let instance = read_instance(&path)?;
        let known = Arc::new(KnownMaze { instance, path, stamp, fingerprint: OnceLock::new() });
        *self.latest_maze.lock() = Some(known.clone());
        Ok(known)
    }

    /// An instance's file, which may not be valid, with its stamp.
    pub fn maze(&self, name: &str) -> Result<Versioned<File>> {
        let path = self.instance_path(name)?;
        let version = stamp(&path);
        Ok(Versioned { content: open_instance(&path)?, version })
    }

    /// Writes a valid instance, over no other content but the version `base`.
    pub fn save_maze(&self, name: &str, text: &[u8], base: Option<&str>) -> Result<()> {
        let path = self.instance_path(name)?;
        self.folder.check_name_to_save(name)?;
        Instance::read(text).map_err(|error| error.diagnostic().in_file(path.display()))?;
        let _lock = self.lock()?;
        let replace = if base == Some(&stamp(&path)) { Replace::Always } else { Replace::Never };
        match write_whole(&path, replace, |file| file.write_all(text))? {
            Written::Yes | Written::Already => Ok(()),
            Written::No if base.is_some() => Err(WorkError::MazeChanged(path)),
            Written::No => Err(WorkError::OtherMaze(path)),
        }
    }
}
