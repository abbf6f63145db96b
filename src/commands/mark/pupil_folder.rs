//! A play folder that a pupil handed in. It is only read, within a zip's limits, and its links are
//! not followed: one could lead to the teacher's own programs.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use eralk_engine::archive::{MOST_BYTES, MOST_FILE_BYTES};
use eralk_engine::history;
use eralk_engine::marks::Files;
use eralk_engine::names::{Part, Skipped, composed};
use walkdir::{DirEntry, WalkDir};

pub struct PupilFolder {
    files: BTreeMap<String, PathBuf>,
    bytes_left: u64,
    skipped: Vec<Skipped>,
}

#[derive(Debug, thiserror::Error)]
enum Omission {
    #[error("it is a link or a device, not a plain file")]
    NoPlainFile,
    #[error("it is larger than {} MiB, the limit for a program", MOST_FILE_BYTES >> 20)]
    TooLarge,
    #[error("with it the programs have more than {} MiB, the limit", MOST_BYTES >> 20)]
    NoRoomLeft,
    #[error("it could not be read: {0}")]
    Unreadable(#[from] io::Error),
}

impl PupilFolder {
    pub fn at(root: &Path) -> Self {
        let inside = |path: &Path| {
            let steps = path.strip_prefix(root).unwrap_or(path).iter();
            composed(&steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/"))
        };
        let may_hold_programs = |entry: &DirEntry| {
            let path = inside(entry.path());
            path.split('/').next().and_then(Part::named) == Some(Part::Outputs)
                || Path::new(history::FOLDER).starts_with(&path)
                || path.starts_with(history::FOLDER)
        };
        let mut folder =
            Self { files: BTreeMap::new(), bytes_left: MOST_BYTES, skipped: Vec::new() };
        for entry in WalkDir::new(root).min_depth(1).into_iter().filter_entry(may_hold_programs) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.file_type().is_file() => {
                    folder.files.insert(inside(entry.path()), entry.into_path());
                }
                Ok(entry) => folder.skip(&inside(entry.path()), Omission::NoPlainFile),
                Err(error) => {
                    let path = inside(error.path().unwrap_or(root));
                    let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    folder.skip(&path, error.into());
                }
            }
        }
        folder
    }

    fn skip(&mut self, path: &str, omission: Omission) {
        self.skipped.push(Skipped::new(path, omission));
    }

    fn read(&mut self, path: &str, size: u64) -> Result<Vec<u8>, Omission> {
        if size > MOST_FILE_BYTES {
            return Err(Omission::TooLarge);
        }
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or(Omission::NoRoomLeft)?;
        Ok(std::fs::read(&self.files[path])?)
    }
}

impl Files for PupilFolder {
    fn paths(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    fn take(&mut self, paths: Vec<String>) -> BTreeMap<String, Vec<u8>> {
        let size = |path: &String| self.files[path].metadata().map_or(0, |it| it.len());
        let mut sized: Vec<(u64, String)> = paths.into_iter().map(|it| (size(&it), it)).collect();
        // The smallest come first, so that a few huge ones cannot use up the limit.
        sized.sort();
        let mut contents = BTreeMap::new();
        for (size, path) in sized {
            match self.read(&path, size) {
                Ok(content) => drop(contents.insert(path, content)),
                Err(omission) => self.skip(&path, omission),
            }
        }
        contents
    }

    fn skipped(mut self) -> Vec<Skipped> {
        self.skipped.sort();
        self.skipped
    }
}
