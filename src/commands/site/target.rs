//! The folder that a site is written into, which may hold an earlier site and its owner's files.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use eralk_core::Diagnostic;
use eralk_engine::fingerprint;
use eralk_engine::names::Part;
use eralk_folder::{Folder, Replace, Written, file_error, write_whole};
use walkdir::{DirEntry, WalkDir};

use super::content::{File, PUZZLES, Site, puzzle_path};
use super::error::Refusal;

pub struct Target<'a>(&'a Path);

impl<'a> Target<'a> {
    /// Refuses a folder that could not be uploaded without giving programs away.
    pub fn new(path: &'a Path, source: Option<&Folder>) -> Result<Self, Diagnostic> {
        let real = resolved(path).map_err(|error| file_error("find", path, &error))?;
        let parts = source.into_iter().flat_map(|folder| [folder.inputs(), folder.outputs()]);
        if real.is_file() {
            return Err(Refusal::NoFolder(path.to_owned()).into());
        } else if parts
            .filter_map(|part| part.canonicalize().ok())
            .any(|part| real.starts_with(part))
        {
            return Err(Refusal::InPlayFolder(path.to_owned()).into());
        }
        // Hosts and upload tools follow links. A branch may have any name.
        let walk = WalkDir::new(&real).follow_links(true).sort_by_file_name().into_iter();
        let mut entries = walk.filter_entry(|entry| entry.file_name() != ".git").flatten();
        match entries.find(is_of_play_folder) {
            Some(entry) => {
                let inside = entry.path().strip_prefix(&real).unwrap_or(entry.path());
                Err(Refusal::HoldsPlayFolder(path.join(inside)).into())
            }
            None => Ok(Self(path)),
        }
    }

    /// Old assets stay, since a tab that is open on the earlier site loads them on demand.
    pub fn publish(&self, site: &Site, force: bool) -> Result<(), Diagnostic> {
        let path = |file: &File| self.0.join(&file.path);
        let is_there = |file: &File| {
            path(file).is_file() && fs::read(path(file)).is_ok_and(|there| there == *file.content)
        };
        let changed: Vec<&File> = site.files.iter().filter(|file| !is_there(file)).collect();
        if !force && let Some(file) = changed.iter().rfind(|file| path(file).exists()) {
            return Err(Refusal::InTheWay(path(file)).into());
        }
        let replace = if force { Replace::Always } else { Replace::Never };
        for file in changed {
            if write_whole(&path(file), replace, |it| it.write_all(&file.content))? == Written::No {
                return Err(Refusal::InTheWay(path(file)).into());
            }
        }
        self.remove_withdrawn_puzzles(site)
    }

    /// Ours are known by being named after their content, which no file of the owner's is.
    fn remove_withdrawn_puzzles(&self, site: &Site) -> Result<(), Diagnostic> {
        let listed: BTreeSet<PathBuf> = site.files.iter().map(|it| self.0.join(&it.path)).collect();
        let entries = fs::read_dir(self.0.join(PUZZLES)).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()) {
            let is_ours = |text: Vec<u8>| path == self.0.join(puzzle_path(&fingerprint(&text)));
            if !listed.contains(&path) && path.is_file() && fs::read(&path).is_ok_and(is_ours) {
                fs::remove_file(&path).map_err(|error| file_error("remove", &path, &error))?;
            }
        }
        Ok(())
    }
}

/// A folder named as Eralk names it, or a puzzle or a program in one that is spelled another way.
fn is_of_play_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    if entry.file_type().is_dir() {
        return Part::ALL.iter().any(|part| part.folder() == name);
    }
    let folder = entry.path().parent().and_then(Path::file_name).unwrap_or_default();
    Part::named(&folder.to_string_lossy()).is_some_and(|part| part.name_in(&name).is_some())
}

/// Where a path leads, past links and `..`, though its last folders are not made yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for step in std::path::absolute(path)?.components() {
        match step {
            Component::ParentDir => drop(real.pop()),
            Component::Normal(name) => {
                real = real.join(name).canonicalize().unwrap_or(real.join(name))
            }
            _ => real.push(step),
        }
    }
    Ok(real)
}
