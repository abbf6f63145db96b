//! Reading and saving instances.

use std::fs::File;
use std::io::Write;

use eralk_core::Instance;

use super::{Result, Versioned, WorkError, Workspace};
use crate::read::open_instance;
use crate::{Replace, Written, stamp, write_whole};

impl Workspace {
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
