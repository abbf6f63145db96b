//! A puzzle's history on disk. The engine says what it holds, and what it forgets.
//!
//! A text is written before the index names it, and deleted after the index has dropped it. The
//! texts are what counts: one that the index does not name, as after damage to it, is taken back in.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use eralk_core::{ProgramReader, judge};
use eralk_engine::fingerprint;
use eralk_engine::history::{self, History, Origin, Save, TEXT_ENDING, Version};

use super::confine::OwnFolder;
use super::lock::share_like;
use super::{Result, WorkError, Workspace, millis};
use crate::{Replace, stamp, write_whole};

/// The writer of a text that was found without its entry. Nothing tells whether it is precious, so
/// when the history has no more room for it, it moves to a folder of this name.
const RECOVERED: &str = "recovered";
/// A text that only adds to one this fresh is taken for the same solver, still printing.
const STILL_PRINTING_MILLIS: i64 = 60_000;

/// Bytes, and the id that they have as a version.
pub struct Text<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub id: String,
}

impl<'a> Text<'a> {
    pub fn new(bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        let bytes = bytes.into();
        Self { id: fingerprint(&bytes), bytes }
    }
}

pub struct StoredHistory<'a> {
    workspace: &'a Workspace,
    name: String,
    folder: OwnFolder,
    /// The program's file, whose texts are to be as private as it is.
    program: Option<Metadata>,
    pub index: History,
}

impl Workspace {
    /// Reads a puzzle's history. Only the lock's holder may add to it.
    pub(super) fn stored_history(&self, name: &str) -> Result<StoredHistory<'_>> {
        eralk_engine::names::check_program(name)?;
        let folder = OwnFolder::at(self.folder.root(), Path::new(history::FOLDER).join(name))?;
        let index = fs::read(folder.file(history::INDEX)?).ok();
        let index = index.and_then(|bytes| serde_json::from_slice::<History>(&bytes).ok());
        let mut stored = StoredHistory {
            workspace: self,
            name: name.to_owned(),
            folder,
            program: self.folder.program(name).metadata().ok(),
            index: index.filter(|index| index.format == history::FORMAT).unwrap_or_default(),
        };
        stored.match_index_to_texts();
        Ok(stored)
    }

    /// Changes when a puzzle's history does.
    pub(super) fn history_stamp(&self, name: &str) -> String {
        stamp(&self.folder.root().join(history::FOLDER).join(name).join(history::INDEX))
    }
}

impl StoredHistory<'_> {
    pub fn text(&self, id: &str) -> Result<Vec<u8>> {
        self.index.find(id).ok_or(WorkError::NoSuchVersion)?;
        let path = self.text_path(id)?;
        fs::read(&path).map_err(WorkError::unable("read", &path))
    }

    /// Whether a page wrote the program, which is the text `current`.
    pub fn is_from_page(&self, current: &str) -> bool {
        let latest = self.programs().next_back();
        latest.is_some_and(|latest| latest.id == current && latest.origin != Origin::Outside)
    }

    /// Keeps the text that the program's file is found to have, unless that is old news.
    pub fn notice(&mut self, found: &Text) -> Result<()> {
        let is_known = self.programs().next_back().is_some_and(|latest| latest.id == found.id);
        if is_known || found.bytes.is_empty() {
            return Ok(());
        }
        let outgrown = self.outgrown_by(found);
        self.index.versions.retain(|version| Some(&version.id) != outgrown.as_ref());
        self.add(found, self.version(found, Origin::Outside), &found.id)?;
        outgrown.inspect(|id| self.delete(id));
        Ok(())
    }

    /// Keeps a text that another program wrote, but that is not to be the program.
    pub fn add_outside(&mut self, text: &Text, current: &str) -> Result<()> {
        self.add(text, self.version(text, Origin::Outside), current)
    }

    /// Keeps a page's text. `current` is the id of the program as it is now.
    pub fn add_save(&mut self, text: &Text, save: &Save, current: &str) -> Result<()> {
        let origin = if text.id == current { save.origin } else { Origin::SetAside };
        let writer = save.writer.clone();
        let version = Version { writer, serial: save.serial, ..self.version(text, origin) };
        self.add(text, version, current)
    }

    /// Notes that a kept text solves the maze, which may have been drawn after it.
    pub fn judge_again(&mut self, text: &Text) -> Result<()> {
        let solves = self.version(text, Origin::Outside).solves;
        let kept = self.index.versions.iter_mut().find(|version| version.id == text.id);
        let Some(kept) = kept.filter(|kept| solves.is_some() && kept.solves != solves) else {
            return Ok(());
        };
        kept.solves = solves;
        self.write_index()
    }

    fn add(&mut self, text: &Text, version: Version, current: &str) -> Result<()> {
        let path = self.text_path(&text.id)?;
        if !fs::read(&path).is_ok_and(|kept| kept == *text.bytes) {
            write_whole(&path, Replace::Always, |file| file.write_all(&text.bytes))?;
            self.program.as_ref().inspect(|program| share_like(&path, program));
        }
        let recovered = self.index.versions.iter().filter(|known| known.writer == RECOVERED);
        let recovered: HashSet<String> = recovered.map(|known| known.id.clone()).collect();
        let forgotten = self.index.add(version, current);
        self.write_index()?;
        for id in forgotten {
            if recovered.contains(&id) { self.move_to_recovered(&id) } else { self.delete(&id) }
        }
        Ok(())
    }

    fn write_index(&self) -> Result<()> {
        let index = serde_json::to_vec(&self.index).expect("an index is plain data");
        let path = self.folder.file(history::INDEX)?;
        write_whole(&path, Replace::Always, |file| file.write_all(&index))?;
        Ok(())
    }

    /// The entry for a text. The one pass that counts its commands also runs them.
    fn version(&self, text: &Text, origin: Origin) -> Version {
        const IN_MEMORY: &str = "reading from memory cannot fail";
        let (commands, solves) = match self.workspace.known_maze(&self.name) {
            Ok(maze) => {
                let report = judge(&maze.instance, &*text.bytes).expect(IN_MEMORY);
                (report.commands, report.is_success().then(|| maze.fingerprint().to_owned()))
            }
            Err(_) => (ProgramReader::commands(&*text.bytes).expect(IN_MEMORY).len() as u64, None),
        };
        Version {
            id: text.id.clone(),
            at: millis(SystemTime::now()),
            bytes: text.bytes.len() as u64,
            commands,
            origin,
            writer: String::new(),
            serial: 0,
            solves,
        }
    }

    /// The versions that have been the program, as far as is known.
    fn programs(&self) -> impl DoubleEndedIterator<Item = &Version> {
        let versions = self.index.versions.iter();
        versions.filter(|version| version.origin != Origin::SetAside)
    }

    /// The latest version, if it is only a stage in the growth of a solver's output. The first
    /// stage stays, since it may be a whole program that someone added to.
    fn outgrown_by(&self, found: &Text) -> Option<String> {
        let mut outside = self.programs().rev().take_while(|it| it.origin == Origin::Outside);
        let latest = outside.next().filter(|&latest| Some(latest) != self.index.treasured())?;
        let before = outside.next()?;
        let is_fresh = millis(SystemTime::now()).saturating_sub(latest.at) < STILL_PRINTING_MILLIS;
        let is_start = |version: &Version| {
            let start = found.bytes.get(..version.bytes as usize);
            start.is_some_and(|start| fingerprint(start) == version.id)
        };
        (is_fresh && before.bytes < latest.bytes && is_start(before) && is_start(latest))
            .then(|| latest.id.clone())
    }

    fn match_index_to_texts(&mut self) {
        let files = self.folder.file_names();
        let mut unlisted: HashSet<&str> =
            files.iter().filter_map(|file| file.strip_suffix(TEXT_ENDING)).collect();
        self.index.versions.retain(|version| unlisted.remove(version.id.as_str()));
        let mut found: Vec<Version> = unlisted.iter().filter_map(|id| self.recover(id)).collect();
        found.sort_by(|a, b| (a.at, &a.id).cmp(&(b.at, &b.id)));
        self.index.versions.splice(0..0, found);
    }

    fn recover(&self, id: &str) -> Option<Version> {
        let path = self.text_path(id).ok()?;
        let file = super::programs::read(&path).ok().filter(|file| file.text.id == id)?;
        let at = millis(file.metadata?.modified().ok()?);
        Some(Version { at, writer: RECOVERED.into(), ..self.version(&file.text, Origin::Edit) })
    }

    // If either of these fails, the text is taken back in and forgotten another time.
    fn delete(&self, id: &str) {
        let _ = self.text_path(id).map(fs::remove_file);
    }

    fn move_to_recovered(&self, id: &str) {
        if let Ok(path) = self.text_path(id)
            && let Ok(recovered) = OwnFolder::at(self.folder.path(), RECOVERED)
            && fs::create_dir_all(recovered.path()).is_ok()
        {
            let _ = fs::rename(path, recovered.path().join(format!("{id}{TEXT_ENDING}")));
        }
    }

    fn text_path(&self, id: &str) -> Result<PathBuf> {
        self.folder.file(&format!("{id}{TEXT_ENDING}"))
    }
}
