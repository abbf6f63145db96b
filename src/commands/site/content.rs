//! What a site is made of. Of a play folder it takes only the mazes and the course, written out afresh.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::{Context, Result};
use eralk_core::Diagnostic;
use eralk_engine::Par;
use eralk_engine::site::{SiteManifest, SitePuzzle};
use eralk_server::Pyodide;

use super::error::Refusal;
use crate::puzzles::Puzzles;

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
    /// `pars` are in the order of the mazes.
    pub fn of(puzzles: &Puzzles, pars: Vec<Option<Par>>, pyodide: Pyodide) -> Result<Self> {
        let mut site = Self { files: Vec::new() };
        let mut page = None;
        for (path, content) in eralk_server::page_files() {
            if path.starts_with("assets/") {
                site.add(path, content);
            } else if path == BUILT_PAGE {
                page = Some(content);
            }
        }
        pyodide.0.into_iter().for_each(|(path, content)| site.add(path, content));
        // Without it, GitHub Pages runs the files through Jekyll, which leaves some out.
        site.add(".nojekyll", Vec::new());

        let has_solver = cfg!(feature = "solver");
        let mut manifest = SiteManifest {
            format: SiteManifest::FORMAT,
            has_solver,
            course: puzzles.course().cloned(),
            puzzles: Vec::new(),
        };
        let mut names = BTreeSet::new();
        for ((name, instance), par) in puzzles.mazes.iter().zip(pars) {
            let (entry, text) = SitePuzzle::of(name, instance, par);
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
