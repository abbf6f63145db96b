//! Adding a dance to `results.csv`, once.
//!
//! The sheet is the user's to edit and has no column for a dance's id, so an empty file marks each
//! dance that was added. The sheet and the mark cannot be written in one step. A note written
//! first says what the sheet is about to hold, and after a crash it tells whether the mark is due.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use eralk_engine::fingerprint;
use eralk_engine::results::{self, DanceResult};

use super::confine::{OwnFolder, file_within};
use super::{OWN_FOLDER, Result, WorkError, Workspace};
use crate::{Replace, write_whole};

const FOLDER: &str = "results-v1";
/// Holds the name of a mark, a space, and the fingerprint of the sheet with that dance in it.
const NOTE: &str = "adding";

impl Workspace {
    /// Adds a row, unless one was added for this id before. Gives the sheet's path.
    pub fn add_result(&self, id: &str, result: &DanceResult) -> Result<PathBuf> {
        let path = file_within(self.folder.root().join(results::FILE), &self.real_root)?;
        let _lock = self.lock()?;
        let marks = OwnFolder::at(self.folder.root(), Path::new(OWN_FOLDER).join(FOLDER))?;
        let sheet = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            sheet => sheet.map_err(WorkError::unable("read", &path))?,
        };
        settle_note(&marks, &sheet)?;

        let mark = fingerprint(id.as_bytes());
        if marks.file(&mark)?.exists() {
            return Ok(path);
        }
        let sheet = results::with_rows(&sheet, std::slice::from_ref(result))
            .map_err(|cause| WorkError::Sheet { path: path.clone(), cause })?;
        write(&marks.file(NOTE)?, format!("{mark} {}", fingerprint(&sheet)).as_bytes())?;
        write(&path, &sheet)?;
        settle_note(&marks, &sheet)?;
        Ok(path)
    }
}

/// Turns the note, if there is one, into a mark if its dance reached the sheet.
fn settle_note(marks: &OwnFolder, sheet: &[u8]) -> Result<()> {
    let path = marks.file(NOTE)?;
    let Ok(note) = fs::read_to_string(&path) else { return Ok(()) };
    if let Some((mark, expected)) = note.split_once(' ')
        && mark.bytes().all(|digit| digit.is_ascii_hexdigit())
        && expected == fingerprint(sheet)
    {
        write(&marks.file(mark)?, b"")?;
    }
    fs::remove_file(&path).map_err(WorkError::unable("delete", &path))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole(path, Replace::Always, |file| file.write_all(bytes))?;
    Ok(())
}
