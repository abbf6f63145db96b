//! From the command's arguments to one zip or folder for each pupil.

use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;
use eralk_engine::archive::MOST_BYTES;
use eralk_engine::marks::{HandedIn, Marker};
use eralk_engine::names::{Part, is_litter};
use eralk_folder::{Folder, read_up_to};

use super::error::Trouble;
use super::pupil_folder::PupilFolder;
use crate::terminal::show;

/// A zip is read whole. This leaves as much again for what is not unpacked, such as mazes.
pub const MOST_ZIP_BYTES: u64 = 2 * MOST_BYTES;
/// Enough for a class, a pupil, and the folders that unzipping twice puts round the work.
const MOST_DEPTH: u32 = 5;

pub struct HandIn {
    /// What names the pupil.
    path: PathBuf,
    kind: Kind,
}

enum Kind {
    Zip,
    /// With the play folder, which may lie deeper.
    Folder(PathBuf),
    Empty,
}

impl HandIn {
    pub fn source(&self) -> String {
        // `.` names nobody.
        let has_name = self
            .path
            .components()
            .next_back()
            .is_some_and(|last| matches!(last, std::path::Component::Normal(_)));
        let real = self.path.canonicalize().ok().filter(|_| !has_name);
        real.unwrap_or_else(|| self.path.components().collect()).display().to_string()
    }

    pub fn read(&self, marker: &Marker) -> Result<HandedIn, Diagnostic> {
        match &self.kind {
            Kind::Zip => marker.unpack(&read_zip(&self.path)?),
            Kind::Folder(root) => Ok(marker.gather(PupilFolder::at(root))),
            Kind::Empty => Err(Trouble::NoWork.into()),
        }
    }

    fn is_empty(&self) -> bool {
        matches!(self.kind, Kind::Empty)
    }
}

pub fn all(arguments: &[PathBuf], teacher: &Folder) -> Result<Vec<HandIn>, Diagnostic> {
    let own = Path::new(".").join(teacher.root()).canonicalize().ok();
    let mut found = Vec::new();
    for argument in arguments {
        for path in expanded(argument)? {
            found.extend(within(path, own.as_deref(), 0));
        }
    }
    match &found[..] {
        [only] if only.is_empty() => Err(Trouble::NothingHandedIn(only.path.clone()).into()),
        _ => Ok(found),
    }
}

/// Windows leaves `*` and `?` to the program.
fn expanded(argument: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let pattern = argument.to_str().filter(|text| text.contains(['*', '?']) && !argument.exists());
    let Some(pattern) = pattern else { return Ok(vec![argument.to_owned()]) };
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    // A bracket is only part of a name there.
    let matches = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
    let paths: Vec<PathBuf> = matches.flatten().filter(|path| !is_litter(&name(path))).collect();
    if paths.is_empty() { Err(Trouble::NoMatch(argument.to_owned()).into()) } else { Ok(paths) }
}

/// `own` is the teacher's folder, which is taken for a pupil's only if it is named and holds no zip.
fn within(path: PathBuf, own: Option<&Path>, depth: u32) -> Vec<HandIn> {
    if !path.is_dir() {
        return vec![HandIn { path, kind: Kind::Zip }];
    }
    let is_own = own.is_some() && path.canonicalize().ok().as_deref() == own;
    if is_own && depth > 0 {
        return Vec::new();
    }
    let entries = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<PathBuf> = entries.filter(|entry| !is_litter(&name(entry))).collect();
    entries.sort();
    if entries.iter().any(|entry| Part::named(&name(entry)).is_some() && entry.is_dir()) {
        entries.retain(|entry| is_zip(entry));
        if entries.is_empty() || !is_own {
            return vec![HandIn { kind: Kind::Folder(path.clone()), path }];
        }
    }
    // A link to a folder is not followed, since it could lead round in a circle.
    let is_entered = |entry: &Path| depth < MOST_DEPTH && entry.is_dir() && !entry.is_symlink();
    let (inside, strays): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| is_zip(entry) || is_entered(entry));
    let found: Vec<HandIn> = inside.into_iter().flat_map(|it| within(it, own, depth + 1)).collect();
    if found.iter().all(HandIn::is_empty) {
        return vec![HandIn { path, kind: Kind::Empty }];
    }
    for stray in strays {
        show(&Diagnostic::from(Trouble::Stray(stray)).into_warning());
    }
    match <[HandIn; 1]>::try_from(found) {
        // One play folder in a folder is one pupil's, and the outer name is the likelier to be theirs.
        Ok([HandIn { kind: kind @ Kind::Folder(_), .. }]) => vec![HandIn { path, kind }],
        Ok(only) => only.into(),
        Err(found) => found,
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_zip(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => return Err(Trouble::NoPlainFile.into()),
        Ok(metadata) if metadata.len() > MOST_ZIP_BYTES => return Err(Trouble::TooLarge.into()),
        _ => {}
    }
    read_up_to(path, MOST_ZIP_BYTES)
}
