use std::collections::{BTreeMap, BTreeSet};

use eralk_core::Diagnostic;

use super::entries::Entries;
use super::error::Omission;
use super::{RESULTS, Work, WorkPuzzle, text_path, true_to};
use crate::course;
use crate::history::{self, History, Version};
use crate::names::{self, Contents, Part, is_litter, solver};

/// Reads the play folder in a zip, however deep it lies. A file that cannot be had is skipped.
pub fn unpack(zip: &[u8]) -> Result<Work, Diagnostic> {
    let mut entries = Entries::open(zip)?;
    // What a stray file holds would only change the wording of why it is skipped.
    let contents = Contents::of(entries.paths().map(str::as_bytes), |_| Vec::new());
    let results =
        entries.paths().find(|path| path.eq_ignore_ascii_case(RESULTS)).map(str::to_owned);
    let course = course::file_among(entries.paths()).map(str::to_owned);
    let mazes = contents.puzzles.iter().map(|(name, files)| (name, &files.maze));
    let programs =
        contents.puzzles.iter().filter_map(|(name, files)| Some((name, files.program.as_ref()?)));
    let solvers: Vec<String> =
        entries.paths().filter(|path| solver::is_solver(path)).map(str::to_owned).collect();
    let programs = programs.chain(&contents.lone_programs).chain(solvers.iter().zip(&solvers));

    // These come before any history, in case the limit is reached.
    let wanted = mazes.clone().chain(programs.clone()).map(|(_, path)| path);
    let mut files = entries.take(wanted.chain(&course).chain(&results).cloned());
    let mut puzzles: BTreeMap<String, WorkPuzzle> = BTreeMap::new();
    for (name, path) in mazes {
        puzzles.entry(name.clone()).or_default().maze = files.remove(path);
    }
    for (name, path) in programs {
        puzzles.entry(name.clone()).or_default().program = files.remove(path);
    }
    for (name, history) in histories(&mut entries) {
        puzzles.entry(name).or_default().history = history;
    }
    puzzles.retain(|_, puzzle| *puzzle != WorkPuzzle::default());

    skip_the_rest(&mut entries);
    let mut skipped = [entries.skipped, contents.skipped_puzzles, contents.strays].concat();
    skipped.sort();
    skipped.dedup();
    Ok(Work {
        puzzles: puzzles.into_iter().map(|(name, puzzle)| WorkPuzzle { name, ..puzzle }).collect(),
        course: course.and_then(|path| files.remove(&path)),
        results: results.and_then(|path| files.remove(&path)),
        skipped,
    })
}

/// The puzzle's name and the file's, if this is a file of a history.
pub fn in_history(path: &str) -> Option<(&str, &str)> {
    path.strip_prefix(history::FOLDER)?.strip_prefix('/')?.rsplit_once('/')
}

pub fn is_history_text(file: &str) -> bool {
    file.ends_with(history::TEXT_ENDING) && !is_litter(file)
}

type Texts = Vec<(Version, Vec<u8>)>;

fn histories(entries: &mut Entries) -> Vec<(String, Texts)> {
    let name_of_index = |path: &str| {
        let (name, file) = in_history(path)?;
        (file == history::INDEX && names::check_program(name).is_ok()).then(|| name.to_owned())
    };
    let paths = entries.paths().filter(|path| name_of_index(path).is_some());
    let mut indexes = Vec::new();
    for (path, json) in entries.take(paths.map(str::to_owned).collect::<Vec<_>>()) {
        match (name_of_index(&path), serde_json::from_slice::<History>(&json)) {
            (Some(name), Ok(index)) if index.format == history::FORMAT => {
                indexes.push((name, index))
            }
            _ => entries.skip(&path, Omission::UnknownHistory),
        }
    }

    let listed = indexes.iter().flat_map(|(name, index)| {
        index.versions.iter().map(move |version| text_path(name, version))
    });
    let mut texts = entries.take(listed);
    let with_texts = |(name, index): (String, History)| {
        let mut ids = BTreeSet::new();
        let with_text = |version: &Version| {
            let text = texts.remove(&text_path(&name, version))?;
            let version = true_to(&text, version);
            ids.insert(version.id.clone()).then_some((version, text))
        };
        let history = index.versions.iter().filter_map(with_text).collect();
        (name, history)
    };
    indexes.into_iter().map(with_texts).collect()
}

/// Names what is left, but for what [`Contents`] has sorted.
fn skip_the_rest(entries: &mut Entries) {
    for path in entries.paths().map(str::to_owned).collect::<Vec<_>>() {
        let is_sorted = path.split_once('/').is_some_and(|(top, _)| Part::named(top).is_some());
        match in_history(&path) {
            Some((_, file)) if is_history_text(file) => {
                entries.skip(&path, Omission::Unlisted);
            }
            None if !is_sorted && path != solver::MODULE => entries.skip_foreign(&path),
            _ => {}
        }
    }
}
