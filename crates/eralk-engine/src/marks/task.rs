use std::collections::{HashMap, HashSet};

use eralk_core::Instance;

use crate::course::Course;
use crate::names::{Part, composed};

/// A column of the grid: a puzzle, or a solver task.
#[derive(Clone, Debug)]
pub struct Task {
    /// Its key in a pupil's results.
    pub name: String,
    /// Empty if the course gives none.
    pub title: String,
    /// A puzzle is its own only case.
    pub cases: Vec<Case>,
}

/// One of the teacher's mazes.
#[derive(Clone, Debug)]
pub struct Case {
    /// That of its files.
    pub name: String,
    /// The maze.
    pub instance: Instance,
    /// Without it, a working program has one star.
    pub par: Option<usize>,
}

impl Task {
    /// The course's lessons, and then the puzzles that it does not list. A lesson is left out if
    /// one of its mazes is missing, since the others alone would pass work that is not done.
    pub fn all(course: Option<&Course>, mut puzzles: Vec<Case>) -> Vec<Self> {
        puzzles.iter_mut().for_each(|case| case.name = composed(&case.name));
        let by_name: HashMap<_, _> = puzzles.iter().map(|case| (&case.name, case)).collect();
        let mut tasks = Vec::new();
        let mut used = HashSet::new();
        for lesson in course.into_iter().flat_map(Course::lessons) {
            let names: Vec<_> = lesson.puzzle_names().iter().map(|name| composed(name)).collect();
            let cases = names.iter().map(|name| by_name.get(name).copied().cloned());
            if let Some(cases) = cases.collect() {
                tasks.push(Self {
                    name: composed(&lesson.name),
                    title: lesson.title.clone(),
                    cases,
                });
                used.extend(names);
            }
        }
        let taken: HashSet<String> = tasks.iter().map(|task| task.name.clone()).collect();
        for case in puzzles.into_iter().filter(|case| used.insert(case.name.clone())) {
            // A solver task may have the name of a maze that is none of its cases.
            let is_taken = taken.contains(&case.name);
            let name = if is_taken { Part::Inputs.path(&case.name) } else { case.name.clone() };
            tasks.push(Self { name, title: String::new(), cases: vec![case] });
        }
        tasks
    }

    /// That of all its cases together, if each has one.
    pub fn par(&self) -> Option<usize> {
        self.cases.iter().map(|case| case.par).sum()
    }
}
