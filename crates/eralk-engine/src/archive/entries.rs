//! The files of the play folder in a zip, and reading them within the limits.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;

use super::error::{ArchiveError, Omission};
use super::{MOST_BYTES, MOST_FILE_BYTES, Skipped};
use crate::names::{Part, composed, is_litter};

pub struct Entries<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The files not yet taken, by their paths from the play folder.
    files: BTreeMap<String, Entry>,
    bytes_left: u64,
    pub skipped: Vec<Skipped>,
}

struct Entry {
    index: usize,
    /// The bytes to read or to write, whichever its header says are more.
    cost: u64,
}

impl<'a> Entries<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ArchiveError> {
        let unreadable = |_| {
            if bytes.starts_with(b"PK\x03\x04") {
                ArchiveError::Damaged
            } else {
                ArchiveError::NoZip
            }
        };
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut listed = Vec::new();
        for index in 0..zip.len() {
            let header = zip.by_index_data(index).map_err(unreadable)?;
            let cost = header.size().max(header.compressed_size());
            listed.push((tidied(&header.name().map_err(unreadable)?), Entry { index, cost }));
        }
        let root = play_folder(listed.iter().map(|(path, _)| path.as_str()))?.to_owned();

        let mut entries =
            Self { zip, files: BTreeMap::new(), bytes_left: MOST_BYTES, skipped: Vec::new() };
        for (path, entry) in listed.into_iter().filter(|(path, _)| !path.ends_with('/')) {
            match path.strip_prefix(&root) {
                _ if path.split('/').any(|step| step == "..") => {
                    entries.skip(&path, Omission::LeadsOut)
                }
                Some(path) if entries.files.contains_key(path) => {
                    entries.skip(path, Omission::Twice)
                }
                Some(path) => drop(entries.files.insert(path.to_owned(), entry)),
                None => entries.skip_foreign(&path),
            }
        }
        Ok(entries)
    }

    /// Of the files not yet taken.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn skip(&mut self, path: &str, omission: Omission) {
        self.skipped.push(Skipped::new(path, omission));
    }

    /// A folder of such files is named, and not each of them.
    pub fn skip_foreign(&mut self, path: &str) {
        if !path.split('/').any(is_litter) {
            self.skip(path.split_inclusive('/').next().unwrap_or(path), Omission::Foreign);
        }
    }

    /// The content of those files that can be read, by path. The others are skipped. The smallest
    /// are read first, so that a few huge ones cannot use up the limit.
    pub fn take(&mut self, paths: impl IntoIterator<Item = String>) -> BTreeMap<String, Vec<u8>> {
        let mut wanted = Vec::new();
        for path in paths.into_iter().collect::<BTreeSet<_>>() {
            match self.files.remove(&path) {
                Some(entry) => wanted.push((path, entry)),
                None => self.skip(&path, Omission::Missing),
            }
        }
        wanted.sort_by_key(|(_, entry)| entry.cost);
        let mut contents = BTreeMap::new();
        for (path, entry) in wanted {
            match self.read(&entry) {
                Ok(content) => drop(contents.insert(path, content)),
                Err(omission) => self.skip(&path, omission),
            }
        }
        contents
    }

    fn read(&mut self, entry: &Entry) -> Result<Vec<u8>, Omission> {
        let header = self.zip.by_index_data(entry.index).map_err(|_| Omission::Damaged)?;
        let size = header.size();
        if header.encrypted() {
            return Err(Omission::Encrypted);
        } else if ![Stored, Deflated].contains(&header.compression()) {
            return Err(Omission::UnknownMethod);
        } else if header.is_symlink() {
            return Err(Omission::Link);
        } else if entry.cost > MOST_FILE_BYTES {
            return Err(Omission::TooLarge);
        }
        self.bytes_left = self.bytes_left.checked_sub(entry.cost).ok_or(Omission::NoRoomLeft)?;
        let file = self.zip.by_index(entry.index).map_err(|_| Omission::Damaged)?;
        // The header may lie, so unpacking stops one byte past the size that was paid for.
        let mut content = Vec::with_capacity(size as usize);
        match file.take(size + 1).read_to_end(&mut content) {
            Ok(length) if length as u64 == size => Ok(content),
            _ => Err(Omission::Damaged),
        }
    }
}

/// A path with single `/` between its steps and after a folder, and with its accents composed.
fn tidied(name: &str) -> String {
    let name = composed(name).replace('\\', "/");
    name.split_inclusive('/').filter(|step| !["/", "./"].contains(step)).collect()
}

/// The path, empty or ending in `/`, of the outermost folder that has `Inputs/` or `Outputs/` in it.
fn play_folder<'a>(paths: impl Iterator<Item = &'a str>) -> Result<&'a str, ArchiveError> {
    let root_of = |path: &'a str| {
        let mut end = 0;
        for (depth, step) in path.split_inclusive('/').enumerate() {
            let folder = step.strip_suffix('/').filter(|folder| !is_litter(folder))?;
            if Part::named(folder).is_some() {
                return Some((depth, &path[..end]));
            }
            end += step.len();
        }
        None
    };
    let mut roots = paths.filter_map(root_of).collect::<BTreeSet<_>>().into_iter();
    let (depth, root) = roots.next().ok_or(ArchiveError::NoPlayFolder)?;
    match roots.next() {
        Some((other_depth, other)) if other_depth == depth => {
            Err(ArchiveError::SeveralFolders(root.to_owned(), other.to_owned()))
        }
        _ => Ok(root),
    }
}
