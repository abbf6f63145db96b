//! Reading and saving programs. Whatever replaces a text, the old one is in the history first.

use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::Path;

use eralk_engine::history::{Ruling, Save, Version};
use eralk_engine::names::solver;
use eralk_engine::read_text;
use serde::Serialize;
use ts_rs::TS;

use super::history::{StoredHistory, Text};
use super::lock::Lock;
use super::replaced::Replaced;
use super::{Result, Versioned, WorkError, Workspace};
use crate::{Replace, Written, stamp, write_whole};

/// The longest program that the editor takes, and that the history keeps.
pub const MOST_PROGRAM_BYTES: usize = 64 << 20;

/// What became of a page's text.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Saved {
    /// It is on disk and in the history, or else a later text by the same writer is.
    Saved {
        /// The fingerprint of the file's bytes.
        version: String,
        /// The file's stamp, as the listing will give it.
        stamp: String,
    },
    /// The file has changed too. It is untouched, and the page's text is in the history.
    Conflict,
}

/// What became of a program that was replaced from the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// There was none, or it was the same.
    NothingToKeep,
    /// It is in the history.
    InHistory,
    /// It was over [`MOST_PROGRAM_BYTES`].
    TooLong,
}

/// A program's file at one moment. A missing file is an empty one.
pub(super) struct Found {
    pub text: Text<'static>,
    // These two are from before the text was read, so that a write meanwhile shows as a change.
    pub stamp: String,
    pub metadata: Option<Metadata>,
}

impl Workspace {
    /// A program, with the fingerprint of its file's bytes.
    pub fn program(&self, name: &str) -> Result<Versioned<String>> {
        let path = self.program_path(name)?;
        // A folder that cannot be written to can still be read.
        let found = match self.lock().and_then(|lock| self.catch_up(&lock, name)) {
            Ok((found, _)) => found,
            Err(_) => read(&path)?,
        };
        Ok(Versioned { content: as_text(&found.text.bytes), version: found.text.id })
    }

    /// The versions of a program, oldest first.
    pub fn history(&self, name: &str) -> Result<Vec<Version>> {
        let history = match self.lock().and_then(|lock| self.catch_up(&lock, name)) {
            Ok((_, history)) => history,
            Err(_) => self.stored_history(name)?,
        };
        Ok(history.index.versions)
    }

    /// The text of one version.
    pub fn old_program(&self, name: &str, id: &str) -> Result<String> {
        Ok(as_text(&self.stored_history(name)?.text(id)?))
    }

    /// Saves a page's text, if the engine rules that it may replace the file's.
    pub fn save_program(&self, name: &str, text: &str, save: &Save) -> Result<Saved> {
        self.program_path(name)?;
        let text = Text::new(text.as_bytes());
        let lock = self.lock()?;
        let (found, mut history) = self.catch_up(&lock, name)?;
        let current = &found.text.id;
        match history.index.rule(current, &text.id, save) {
            ruling @ (Ruling::Done | Ruling::Renew) => {
                if ruling == Ruling::Renew {
                    history.add_save(&text, save, current)?;
                }
                Ok(Saved::Saved { version: current.clone(), stamp: found.stamp })
            }
            Ruling::Conflict => history.add_save(&text, save, current).map(|()| Saved::Conflict),
            Ruling::Write => match self.write(name, &text, &found, &history) {
                Ok(Some(stamp)) => {
                    history.add_save(&text, save, &text.id)?;
                    Ok(Saved::Saved { version: text.id, stamp })
                }
                unwritten => {
                    let set_aside = history.add_save(&text, save, current);
                    unwritten.and(set_aside).map(|()| Saved::Conflict)
                }
            },
        }
    }

    /// Writes a program over whatever is there, which goes into the history.
    pub fn replace_program(&self, name: &str, program: &[u8]) -> Result<Kept> {
        let path = self.folder.program(name);
        let write = |replace| write_whole(&path, replace, |file| file.write_all(program));
        // A file that another program makes meanwhile is kept like any other.
        if !path.exists() && write(Replace::Never)? != Written::No {
            return Ok(Kept::NothingToKeep);
        } else if !path.is_file() {
            return Ok(write(Replace::Always).map(|_| Kept::NothingToKeep)?);
        }
        let _lock = self.lock()?;
        let kept = match read(&path) {
            Ok(old) if old.text.bytes.is_empty() || old.text.bytes == program => {
                Kept::NothingToKeep
            }
            Ok(old) => self.stored_history(name)?.notice(&old.text).map(|()| Kept::InHistory)?,
            Err(WorkError::TooLong(_)) => Kept::TooLong,
            Err(error) => return Err(error),
        };
        write(Replace::Always)?;
        Ok(kept)
    }

    /// Brings the history, and the program's file, up to date with what others have written.
    pub(super) fn catch_up(&self, _: &Lock, name: &str) -> Result<(Found, StoredHistory<'_>)> {
        let path = self.program_path(name)?;
        let mut history = self.stored_history(name)?;
        let look = |history: &mut StoredHistory| {
            let found = read(&path)?;
            history.notice(&found.text)?;
            self.followed.lock().insert(name.to_owned(), found.stamp.clone());
            Ok::<_, WorkError>(found)
        };
        let mut found = look(&mut history)?;
        for file in self.shelf(name)?.touched() {
            settle(file, &path, &found, &mut history)?;
            found = look(&mut history)?;
        }
        Ok((found, history))
    }

    /// Gives the new file's stamp, or nothing if another program has just made the file.
    fn write(
        &self,
        name: &str,
        text: &Text,
        old: &Found,
        history: &StoredHistory,
    ) -> Result<Option<String>> {
        let path = self.program_path(name)?;
        if old.metadata.is_none() {
            if solver::is_solver(name) {
                // It runs in a terminal too only with the module beside it.
                self.folder.add_python_module()?;
            }
            write_whole(&path, Replace::Never, |file| file.write_all(&text.bytes))?;
            let now = read(&path)?;
            return Ok((now.text.id == text.id).then_some(now.stamp));
        }
        let shelf = self.shelf(name)?;
        let stamp = shelf.replace(&path, old, history.is_from_page(&old.text.id), &text.bytes)?;
        shelf.tidy();
        Ok(Some(stamp))
    }
}

/// Deals with a replaced file that may have been written to since.
fn settle(file: Replaced, path: &Path, current: &Found, history: &mut StoredHistory) -> Result<()> {
    let late = match read(file.path()) {
        Err(WorkError::TooLong(_)) => None,
        late => Some(late?),
    };
    if let Some(late) = late.as_ref().filter(|late| file.held(&late.text)) {
        return file.mark_seen(late);
    }
    // The writer began before the page's save, so it wins, unless a third program came later still.
    let is_from_page = history.is_from_page(&current.text.id);
    let changed = current.metadata.as_ref().and_then(|metadata| metadata.modified().ok());
    let is_overtaken = !is_from_page && changed.is_some_and(|changed| changed > file.changed());
    if !is_overtaken && file.put_back(path, current, is_from_page).is_ok() {
        return Ok(());
    }
    let Some(late) = late else { return Ok(()) };
    if late.text.id != current.text.id {
        history.add_outside(&late.text, &current.text.id)?;
    }
    file.mark_seen(&late)
}

pub(super) fn read(path: &Path) -> Result<Found> {
    let stamp = stamp(path);
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Found { text: Text::new(Vec::new()), stamp, metadata: None });
        }
        file => file.map_err(WorkError::unable("read", path))?,
    };
    let metadata = file.metadata().map_err(WorkError::unable("read", path))?;
    if metadata.len() > MOST_PROGRAM_BYTES as u64 {
        return Err(WorkError::TooLong(path.to_owned()));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // A solver may be printing faster than this reads.
    let read = file.take(metadata.len()).read_to_end(&mut bytes);
    read.map_err(WorkError::unable("read", path))?;
    Ok(Found { text: Text::new(bytes), stamp, metadata: Some(metadata) })
}

fn as_text(bytes: &[u8]) -> String {
    read_text(bytes).expect("reading from memory cannot fail")
}
