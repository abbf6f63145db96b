//! How a page's name for a file leads to it. A play folder may come from someone else, so its links
//! must not lead a read or a write elsewhere, nor its pipes hang one.

use std::path::{Path, PathBuf};

use eralk_engine::names::{self, solver};

use super::{Result, WorkError, Workspace};

impl Workspace {
    pub(super) fn instance_path(&self, name: &str) -> Result<PathBuf> {
        eralk_engine::names::check(name)?;
        file_within(self.folder.instance(name), &self.folder.inputs())
    }

    pub(super) fn program_path(&self, name: &str) -> Result<PathBuf> {
        names::check_program(name)?;
        let folder = match solver::file_in(name) {
            Some(_) => OwnFolder::at(self.folder.root(), solver::FOLDER)?.0,
            None => self.folder.outputs(),
        };
        file_within(self.folder.program(name), &folder)
    }
}

/// Refuses a link that leads out of the folder or nowhere, and a pipe or a device.
pub fn file_within(path: PathBuf, folder: &Path) -> Result<PathBuf> {
    let is_inside = |real: PathBuf| {
        real.is_file() && folder.canonicalize().is_ok_and(|folder| real.starts_with(folder))
    };
    let is_allowed = match path.symlink_metadata() {
        Ok(entry) if entry.is_symlink() => path.canonicalize().is_ok_and(is_inside),
        Ok(entry) => entry.is_file(),
        Err(_) => true,
    };
    if is_allowed { Ok(path) } else { Err(WorkError::NotPlainFile { path, folder: folder.into() }) }
}

/// One of our own folders, which need not exist yet. No link leads to it, and none is followed in it.
pub struct OwnFolder(PathBuf);

impl OwnFolder {
    pub fn at(base: &Path, within: impl AsRef<Path>) -> Result<Self> {
        let mut path = base.to_owned();
        for part in within.as_ref() {
            path.push(part);
            if path.symlink_metadata().is_ok_and(|entry| !entry.is_dir()) {
                return Err(WorkError::NotPlainFolder(path));
            }
        }
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        if path.symlink_metadata().is_ok_and(|entry| !entry.is_file()) {
            return Err(WorkError::NotPlainFile { path, folder: self.0.clone() });
        }
        Ok(path)
    }

    /// The names of its plain files.
    pub fn file_names(&self) -> Vec<String> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }
}
