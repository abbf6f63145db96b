//! What a site is made of. Of a play folder it takes only mazes, written out afresh.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::{Context, Result};
use eralk_core::{Diagnostic, Instance, Severity};
use eralk_engine::names::Part;
use eralk_engine::site::{SiteManifest, SitePuzzle};
use eralk_folder::{Folder, skipped_file};

use super::error::Refusal;
use crate::terminal::show;

/// The folder of a site that holds its puzzles.
pub const PUZZLES: &str = "puzzles";
const BUILT_PAGE: &str = "site.html";

pub struct Site {
    /// Each comes after those that it refers to, so a site that is half written still works.
    pub files: Vec<File>,
}

pub struct File {
    pub path: String,
    pub content: Cow<'static, [u8]>,
}

impl Site {
    pub fn of(puzzles: &[(String, Instance)]) -> Result<Self> {
        let mut site = Self { files: Vec::new() };
        let mut page = None;
        for (path, content) in eralk_server::page_files() {
            if path.starts_with("assets/") {
                site.add(path, content);
            } else if path == BUILT_PAGE {
                page = Some(content);
            }
        }
        // Without it, GitHub Pages runs the files through Jekyll, which leaves some out.
        site.add(".nojekyll", Vec::new());

        let has_solver = cfg!(feature = "solver");
        let mut manifest = SiteManifest {
            format: SiteManifest::FORMAT,
            has_solver,
            course: None,
            puzzles: Vec::new(),
        };
        let mut names = BTreeSet::new();
        for (name, instance) in puzzles {
            let (entry, text) = SitePuzzle::of(name, instance);
            if !names.insert(entry.name.clone()) {
                return Err(Diagnostic::from(Refusal::SameName(entry.name)).into());
            }
            site.add(puzzle_path(&entry.maze_version), text.into_bytes());
            manifest.puzzles.push(entry);
        }
        site.add("site.json", serde_json::to_vec(&manifest)?);
        site.add("index.html", page.context("this eralk was built without the site's page")?);
        Ok(site)
    }

    fn add(&mut self, path: impl Into<String>, content: impl Into<Cow<'static, [u8]>>) {
        self.files.push(File { path: path.into(), content: content.into() });
    }
}

pub fn puzzle_path(fingerprint: &str) -> String {
    format!("{PUZZLES}/{fingerprint}.in")
}

/// All the folder's puzzles, or none: a missing one would be noticed first by a pupil.
pub fn puzzles_of(folder: &Folder) -> Result<Vec<(String, Instance)>, Diagnostic> {
    let survey = folder.survey();
    for unused in &survey.unused {
        if unused.path.split('/').next().and_then(Part::named) == Some(Part::Inputs) {
            show(&Diagnostic { severity: Severity::Warning, ..skipped_file(folder, unused) });
        }
    }
    let mut puzzles = Vec::new();
    let mut errors = Vec::new();
    for name in survey.names {
        match folder.read_puzzle(&name) {
            Ok(instance) => puzzles.push((name, instance)),
            Err(error) => errors.push(error),
        }
    }
    errors.extend(survey.skipped_puzzles.iter().map(|skipped| skipped_file(folder, skipped)));
    errors.iter().for_each(show);
    if !errors.is_empty() {
        Err(Refusal::BadPuzzles(errors.len() as u64).into())
    } else if puzzles.is_empty() {
        Err(Refusal::NoPuzzles(folder.root().to_owned()).into())
    } else {
        Ok(puzzles)
    }
}
