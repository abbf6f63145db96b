//! Program files that a save has replaced.
//!
//! In `solver > Outputs/a.out` the shell opens the file at once, and the solver may print minutes
//! later. A save meanwhile puts a new file under that name, and the solver's output goes to the old
//! one. So the old file is not deleted but moved to a shelf, under a name that says what it held.
//! If it comes to hold something else, it is put back.
//!
//! A new text also starts on the shelf, under the name that the old file will have, and the two
//! then change places. A crash at any step thus leaves a file that is due to be put back.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::confine::OwnFolder;
use super::history::Text;
use super::programs::Found;
use super::{OWN_FOLDER, Result, WorkError, Workspace, open_files};
use crate::stamp;
use crate::write::{check_replaceable, write_successor};

const FOLDER: &str = "replaced-v1";

// Past these bounds a file goes, unless the system says that it is open. They are what protects a
// writer that the system does not show, such as one on another machine.
const MOST_FILES: usize = 64;
const MOST_BYTES: u64 = 64 << 20;
/// For a file that a page wrote, which only `>>` can have opened and left unchanged.
const KEEP_PAGES: Duration = Duration::from_secs(60 * 60);
/// For any other, such as the empty file that `>` leaves.
const KEEP_OTHERS: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// One puzzle's replaced files. A file cannot leave its disk and stay the same file, so there is a
/// second place for when `Outputs/` is on a disk of its own.
pub struct Shelf([OwnFolder; 2]);

/// A file on the shelf.
pub struct Replaced {
    path: PathBuf,
    label: Label,
    metadata: Metadata,
}

/// What a replaced file's name says.
#[derive(Clone)]
struct Label {
    /// When it was replaced, in nanoseconds since 1970.
    since: u64,
    is_from_page: bool,
    /// The id of its text.
    id: String,
    /// Its time and size, which spare reading it.
    looks: String,
}

impl Workspace {
    pub(super) fn shelf(&self, name: &str) -> Result<Shelf> {
        let within = Path::new(OWN_FOLDER).join(FOLDER).join(name);
        Ok(Shelf([
            OwnFolder::at(self.folder.root(), &within)?,
            OwnFolder::at(&self.folder.outputs(), &within)?,
        ]))
    }
}

impl Shelf {
    /// Gives the program at `path` a new file with these bytes. Returns that file's stamp.
    pub fn replace(
        &self,
        path: &Path,
        old: &Found,
        is_from_page: bool,
        bytes: &[u8],
    ) -> Result<String> {
        let label = Label::of(old, is_from_page);
        let attempt = |place: &OwnFolder| -> Result<io::Result<String>> {
            let new = place.file(&label.file_name())?;
            write_successor(path, &new, bytes)?;
            let stamp = stamp(&new);
            let swapped = swap(&new, &label, path).inspect_err(|_| drop(fs::remove_file(&new)));
            Ok(swapped.map(|()| stamp))
        };
        let swapped = match attempt(&self.0[0])? {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => attempt(&self.0[1])?,
            swapped => swapped,
        };
        swapped.map_err(WorkError::unable("write", path))
    }

    /// The files that may have been written to, in the order of their last changes.
    pub fn touched(&self) -> Vec<Replaced> {
        let mut files = self.files();
        files.retain(Replaced::is_touched);
        files.sort_by_key(Replaced::changed);
        files
    }

    /// Deletes what is past the bounds. Asking which files are open is slow, so a full shelf is
    /// cleared by half.
    pub fn tidy(&self) {
        let mut files = self.files();
        let bytes: u64 = files.iter().map(|file| file.metadata.len()).sum();
        let is_full = files.len() > MOST_FILES || bytes > MOST_BYTES;
        files.sort_by_key(|file| (file.label.is_from_page, std::cmp::Reverse(file.label.since)));
        let mut running_bytes = 0;
        let mut unwanted = Vec::new();
        for (rank, file) in files.into_iter().enumerate() {
            running_bytes += file.metadata.len();
            let fits = rank < MOST_FILES / 2 && running_bytes <= MOST_BYTES / 2;
            if (is_full && !fits) || file.label.has_expired() {
                unwanted.push(file.path);
            }
        }
        for path in open_files::closed(unwanted) {
            // Looked at only now, since a writer may have printed and gone meanwhile.
            if Replaced::at(path.clone()).is_some_and(|file| !file.is_touched()) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Whether [`Self::tidy`] would find a file that is too old.
    pub fn has_expired_files(&self) -> bool {
        self.files().iter().any(|file| file.label.has_expired())
    }

    fn files(&self) -> Vec<Replaced> {
        let in_place = |place: &OwnFolder| -> Vec<PathBuf> {
            place.file_names().iter().map(|name| place.path().join(name)).collect()
        };
        self.0.iter().flat_map(in_place).filter_map(Replaced::at).collect()
    }
}

impl Replaced {
    fn at(path: PathBuf) -> Option<Self> {
        let label = Label::parse(path.file_name()?.to_str()?)?;
        Some(Self { metadata: path.metadata().ok()?, label, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn changed(&self) -> SystemTime {
        self.metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH)
    }

    /// Whether this is the text that it had when last seen.
    pub fn held(&self, text: &Text) -> bool {
        self.label.id == text.id
    }

    /// Notes what it holds now, which needs no more attention.
    pub fn mark_seen(&self, now: &Found) -> Result<()> {
        let label = Label { since: self.label.since, ..Label::of(now, self.label.is_from_page) };
        fs::rename(&self.path, self.path.with_file_name(label.file_name()))
            .map_err(WorkError::unable("rename", &self.path))
    }

    /// Makes it the program at `path` again, and shelves the file that is there.
    pub fn put_back(&self, path: &Path, current: &Found, is_from_page: bool) -> io::Result<()> {
        if current.metadata.is_none() {
            return fs::rename(&self.path, path);
        }
        check_replaceable(path).map_err(io::Error::other)?;
        let label = Label::of(current, is_from_page);
        let relabelled = self.path.with_file_name(label.file_name());
        fs::rename(&self.path, &relabelled)?;
        swap(&relabelled, &label, path).inspect_err(|_| drop(fs::rename(&relabelled, &self.path)))
    }

    fn is_touched(&self) -> bool {
        looks(&self.metadata) != self.label.looks
    }
}

impl Label {
    fn of(file: &Found, is_from_page: bool) -> Self {
        Self {
            since: nanos(SystemTime::now()),
            is_from_page: is_from_page && !file.text.bytes.is_empty(),
            id: file.text.id.clone(),
            looks: file.metadata.as_ref().map(looks).unwrap_or_default(),
        }
    }

    fn file_name(&self) -> String {
        let author = if self.is_from_page { "page" } else { "other" };
        format!("{:x}_{author}_{}_{}", self.since, self.id, self.looks)
    }

    fn parse(file_name: &str) -> Option<Self> {
        let [since, author, id, looks] = file_name.split('_').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            since: u64::from_str_radix(since, 16).ok()?,
            is_from_page: author == "page",
            id: id.to_owned(),
            looks: looks.to_owned(),
        })
    }

    fn has_expired(&self) -> bool {
        let age = Duration::from_nanos(nanos(SystemTime::now()).saturating_sub(self.since));
        age > if self.is_from_page { KEEP_PAGES } else { KEEP_OTHERS }
    }
}

fn looks(metadata: &Metadata) -> String {
    format!("{:x}-{:x}", metadata.modified().map_or(0, nanos), metadata.len())
}

fn nanos(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos() as u64
}

/// Moves `shelved` to the program's place, and the program's file to the shelf under `label`.
fn swap(shelved: &Path, label: &Label, program: &Path) -> io::Result<()> {
    // A link within `Outputs/` stays a link.
    let program = &program.canonicalize()?;
    #[cfg(any(target_os = "linux", target_os = "android", target_vendor = "apple"))]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, shelved, CWD, program, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
    }
    swap_in_two_steps(shelved, label, program)
}

/// For Windows, and for file systems that cannot exchange two names. While a shell's `>` has the
/// file open, Windows may refuse the first step, and then nothing has changed.
fn swap_in_two_steps(shelved: &Path, label: &Label, program: &Path) -> io::Result<()> {
    let next_label = Label { since: label.since + 1, ..label.clone() };
    let aside = shelved.with_file_name(next_label.file_name());
    fs::rename(program, &aside)?;
    if program.exists() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    fs::rename(shelved, program).inspect_err(|_| drop(fs::rename(&aside, program)))
}
