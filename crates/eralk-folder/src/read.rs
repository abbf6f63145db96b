use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::UNIX_EPOCH;

use eralk_core::wording::nearest;
use eralk_core::{Diagnostic, Flaw, Instance, InstanceError, MAX_BYTES};
use eralk_engine::names::Skipped;

use crate::Folder;

/// Opens a file to read. If it is missing, the error offers the nearest name beside it.
pub fn open(path: &Path) -> Result<File, Diagnostic> {
    if path.is_dir() {
        return Err(Diagnostic::error(format!("{} is a folder, not a file", path.display()), None));
    }
    File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => missing(path),
        _ => file_error("read", path, &error),
    })
}

/// A file's content. Of one that is longer than `limit`, only enough to tell that.
pub fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| file_error("read", path, &error))
}

/// Reads an instance file. One past the size limit is refused unread.
pub fn read_instance(path: &Path) -> Result<Instance, Diagnostic> {
    Instance::read(open_instance(path)?).map_err(|error| error.diagnostic().in_file(path.display()))
}

pub(crate) fn open_instance(path: &Path) -> Result<File, Diagnostic> {
    let file = open(path)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
        return Err(InstanceError::from(Flaw::TooManyBytes).diagnostic().in_file(path.display()));
    }
    Ok(file)
}

/// The message for a file that the system would not let us `verb`.
pub fn file_error(verb: &str, path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("could not {verb} {}: {error}", path.display()), None)
}

/// The message for a file of this folder that is not used.
pub fn skipped_file(folder: &Folder, skipped: &Skipped) -> Diagnostic {
    let path = folder.root().join(&skipped.path);
    Diagnostic::error(format!("{} is skipped: {}", path.display(), skipped.cause), None)
}

/// Changes when the file does, and is empty while there is none.
pub fn stamp(path: &Path) -> String {
    let of_file = |metadata: fs::Metadata| {
        let changed =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        format!("{}-{}", changed.unwrap_or_default().as_nanos(), metadata.len())
    };
    path.metadata().map(of_file).unwrap_or_default()
}

fn missing(path: &Path) -> Diagnostic {
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let mut siblings = file_names(path.parent().unwrap_or(path));
    siblings.sort();
    // Windows hides endings, so Notepad's `a.out.txt` looks like `a.out`.
    let help = match siblings.iter().find(|name| name.starts_with(&format!("{wanted}."))) {
        Some(longer) => Some(format!("{longer} is there, with an extra ending: rename it")),
        None => {
            let stem = |name: &str| name.rsplit_once('.').map_or(name, |parts| parts.0).to_owned();
            siblings.sort_by_key(|name| Path::new(name).extension() != path.extension());
            nearest(&stem(&wanted), siblings.iter().map(|name| stem(name)))
                .and_then(|near| siblings.iter().find(|name| stem(name) == near))
                .map(|name| format!("the nearest name is {}", path.with_file_name(name).display()))
        }
    };
    Diagnostic::error(format!("there is no file {}", path.display()), help)
}

/// The names in a folder. A folder that cannot be read has none.
pub(crate) fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
