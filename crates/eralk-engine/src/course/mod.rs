//! `course.toml`, which puts a play folder's puzzles into chapters and gives them words.

mod error;
mod read;
mod rewrite;

use std::collections::{HashMap, HashSet};

use eralk_core::{Class, Command, Instance};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::read::{CourseFile, read};
pub use self::rewrite::rewrite;
use crate::grade::Case;
use crate::names::composed;

/// The file's name, at the top of a play folder.
pub const FILE: &str = "course.toml";
/// The version of the file's format.
pub const FORMAT: i64 = 1;
/// Some thousands of puzzles with their texts.
pub const MOST_BYTES: usize = 2 << 20;
/// Telling which chapter became which compares each with each.
const MOST_CHAPTERS: usize = 500;

/// What a `course.toml` says. A text that the file leaves out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct Course {
    pub title: String,
    /// Whether pupils may see par's program.
    pub show_solutions: bool,
    pub chapters: Vec<Chapter>,
}

/// Puzzles under one heading.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct Chapter {
    pub title: String,
    /// Markdown.
    pub text: String,
    pub puzzles: Vec<Lesson>,
}

/// A puzzle to solve by hand or, with `class` or `cases`, a task for a solver.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct Lesson {
    /// No other lesson has it. For a puzzle, it is that of `Inputs/NAME.in`.
    pub name: String,
    pub title: String,
    /// Markdown.
    pub text: String,
    /// To show one at a time.
    pub hints: Vec<String>,
    /// The only buttons to offer.
    pub commands: Option<Vec<Command>>,
    /// The command that it introduces.
    pub teaches: Option<Command>,
    /// The class whose ladder of sizes a solver must pass.
    pub class: Option<String>,
    /// The puzzles in `Inputs/` that a solver must pass.
    pub cases: Vec<String>,
    /// The Python that a solver task starts from.
    pub code: String,
}

impl Course {
    /// Those of all chapters, in order.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.puzzles)
    }

    /// Puts puzzles into the course's order. Those that it does not list go last, as they were.
    pub fn sort<T>(&self, puzzles: &mut [T], name_of: impl Fn(&T) -> &str) {
        let mut places = HashMap::new();
        for (place, name) in self.lessons().flat_map(Lesson::puzzle_names).enumerate() {
            places.entry(composed(&name)).or_insert(place);
        }
        let place = |puzzle: &T| places.get(&composed(name_of(puzzle))).copied();
        puzzles.sort_by_cached_key(|puzzle| place(puzzle).unwrap_or(usize::MAX));
    }

    /// Adds the cases that `class` stands for, but for those that have a maze already.
    pub fn add_ladders(&self, mazes: &mut Vec<(String, Instance)>) {
        let mut names: HashSet<String> = mazes.iter().map(|(name, _)| name.clone()).collect();
        let ladders = self.lessons().flat_map(Lesson::ladder);
        let missing = ladders.filter(|(name, _)| names.insert(name.clone()));
        mazes.extend(missing.map(|(name, case)| (name, case.instance())));
    }

    /// Writes each name's accents as these files' names have them. [`read`] composes them, and
    /// macOS may not.
    pub fn spell_like(&mut self, files: &[String]) {
        let spellings: HashMap<_, _> = files.iter().map(|name| (composed(name), name)).collect();
        for lesson in self.chapters.iter_mut().flat_map(|chapter| &mut chapter.puzzles) {
            for name in lesson.cases.iter_mut().chain([&mut lesson.name]) {
                if let Some(spelling) = spellings.get(name) {
                    name.clone_from(spelling);
                }
            }
        }
    }
}

impl Lesson {
    /// Whether it is a task for a solver.
    pub fn is_solver_task(&self) -> bool {
        self.class.is_some() || !self.cases.is_empty()
    }

    /// The names of a solver task's cases, the ladder's first. A puzzle to solve by hand has none.
    pub fn cases(&self) -> Vec<String> {
        self.ladder().into_iter().map(|(name, _)| name).chain(self.cases.clone()).collect()
    }

    /// The names of the instances that it needs: its cases, or else its own.
    pub fn puzzle_names(&self) -> Vec<String> {
        if self.is_solver_task() { self.cases() } else { vec![self.name.clone()] }
    }

    /// The cases that `class` stands for, for a folder that has no files of their names.
    pub fn ladder(&self) -> Vec<(String, Case)> {
        let class = self.class.as_deref().and_then(|name| Class::named(name).ok());
        class.map(crate::ladder).unwrap_or_default()
    }
}

/// Of the files at the top of a play folder, the course. Notepad may have added `.txt` to its name.
pub fn file_among<'a>(files: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let is_course = |file: &&str| {
        let file = file.to_ascii_lowercase();
        file.strip_suffix(".txt").unwrap_or(&file) == FILE
    };
    files.into_iter().filter(is_course).min_by_key(|&file| (file != FILE, file.len(), file))
}
