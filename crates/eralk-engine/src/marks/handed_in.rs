//! Picking the programs out of a pupil's files.

use std::collections::{BTreeMap, BTreeSet};

use eralk_core::wording::counted;

use crate::archive::{Entries, in_history, is_history_text};
use crate::fingerprint;
use crate::names::{Contents, Part, Skipped};

/// More would bury what is said of the other pupils.
const MOST_NOTES: usize = 10;
const MOST_NAMES_IN_A_NOTE: usize = 3;

/// The files of a pupil's play folder.
pub trait Files {
    /// From the play folder, with `/` between their parts and with their accents composed.
    fn paths(&self) -> Vec<String>;
    /// The content of those that can be read, by path.
    fn take(&mut self, paths: Vec<String>) -> BTreeMap<String, Vec<u8>>;
    /// Those that could not be.
    fn skipped(self) -> Vec<Skipped>;
}

impl Files for Entries<'_> {
    fn paths(&self) -> Vec<String> {
        Entries::paths(self).map(str::to_owned).collect()
    }

    fn take(&mut self, paths: Vec<String>) -> BTreeMap<String, Vec<u8>> {
        Entries::take(self, paths)
    }

    fn skipped(self) -> Vec<Skipped> {
        self.skipped
    }
}

/// A pupil's programs for the teacher's mazes.
#[derive(Debug, Default)]
pub struct HandedIn {
    pub(super) programs: BTreeMap<String, Texts>,
    pub(super) notes: Vec<String>,
}

#[derive(Debug, Default)]
pub(super) struct Texts {
    pub present: Option<Vec<u8>>,
    /// Every other text in the history's folder. Its index is not read, so it can hide nothing.
    pub earlier: Vec<Vec<u8>>,
}

impl HandedIn {
    pub(super) fn gather(mut files: impl Files, names: BTreeSet<&str>) -> Self {
        let paths = files.paths();
        // The teacher's mazes stand in for the pupil's, even in telling what a program is for.
        let mazes: Vec<String> = names.iter().map(|name| Part::Inputs.path(name)).collect();
        let is_program =
            |path: &&String| path.split('/').next().and_then(Part::named) == Some(Part::Outputs);
        let sorted = mazes.iter().chain(paths.iter().filter(is_program));
        let contents = Contents::of(sorted.map(|path| path.as_bytes()), |_| Vec::new());

        // These come before any history, in case a limit is reached.
        let present = contents.puzzles.values().filter_map(|it| it.program.clone());
        let mut present = files.take(present.collect());
        let mut programs: BTreeMap<String, Texts> = BTreeMap::new();
        for (name, puzzle) in contents.puzzles {
            programs.entry(name).or_default().present =
                puzzle.program.and_then(|path| present.remove(&path));
        }
        let is_earlier = |path: &String| {
            in_history(path)
                .is_some_and(|(name, file)| names.contains(name) && is_history_text(file))
        };
        for (path, text) in files.take(paths.into_iter().filter(is_earlier).collect()) {
            let texts = in_history(&path).and_then(|(name, _)| programs.get_mut(name));
            if let Some(texts) = texts.filter(|texts| texts.present.as_ref() != Some(&text)) {
                texts.earlier.push(text);
            }
        }
        let skipped = [files.skipped(), contents.strays].concat();
        Self { programs, notes: notes(&skipped, &contents.lone_programs) }
    }

    pub(super) fn fingerprint(&self) -> String {
        let mut parts = String::new();
        for (name, Texts { present, earlier }) in &self.programs {
            parts += name;
            parts.extend(present.iter().chain(earlier).map(|text| fingerprint(text)));
        }
        fingerprint(parts.as_bytes())
    }
}

fn notes(skipped: &[Skipped], lone_programs: &BTreeMap<String, String>) -> Vec<String> {
    let note = |Skipped { path, cause }: &Skipped| format!("{path} is skipped: {cause}");
    let mut notes: Vec<String> = skipped.iter().take(MOST_NOTES).map(note).collect();
    if skipped.len() > MOST_NOTES {
        notes.push(format!("and {}", counted((skipped.len() - MOST_NOTES) as u64, "more file")));
    }
    if !lone_programs.is_empty() {
        let first = lone_programs.values().take(MOST_NAMES_IN_A_NOTE).map(String::as_str);
        let more = (lone_programs.len() > MOST_NAMES_IN_A_NOTE).then_some("…");
        notes.push(format!(
            "you have no puzzle for {}: {}",
            counted(lone_programs.len() as u64, "program"),
            first.chain(more).collect::<Vec<_>>().join(", ")
        ));
    }
    notes
}
