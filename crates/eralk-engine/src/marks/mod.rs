//! The grid of pupils against puzzles.
//!
//! Only programs are taken from what a pupil hands in, and they are run on the teacher's mazes.
//!
//! ```
//! use eralk_engine::archive::{Work, WorkPuzzle, pack};
//! use eralk_engine::marks::{Case, Marker, Task};
//!
//! let instance = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n".parse()?;
//! let marker = Marker::new(Task::all(None, vec![Case { name: "a".into(), instance, par: Some(2) }]));
//!
//! let program = Some("TURN_RIGHT MOVE_TO_END".into());
//! let puzzles = vec![WorkPuzzle { name: "a".into(), program, ..Default::default() }];
//! let zip = pack(&Work { puzzles, ..Default::default() }, Default::default())?;
//!
//! let marks = marker.mark("Ada.zip", marker.unpack(&zip).as_ref());
//! assert_eq!((marks.pupil.as_str(), marks.results["a"].mark.stars), ("Ada", 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod csv;
mod handed_in;
mod mark;
mod roster;
mod task;

use std::collections::BTreeMap;

use eralk_core::Diagnostic;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::handed_in::{Files, HandedIn};
pub use self::mark::{CaseMark, MarkVerdict, Score, TaskMark};
use self::roster::pupil_of;
pub use self::roster::roster;
pub use self::task::{Case, Task};
use crate::archive::Entries;
use crate::read_text;

/// One row of the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PupilMarks {
    /// After [`roster`], no other row has this name.
    pub pupil: String,
    /// For every task, by its name.
    pub results: BTreeMap<String, TaskMark>,
    /// The zip or the folder that was marked.
    pub source: String,
    /// Why it could not be read at all. Its results then say nothing of the pupil.
    pub error: Option<String>,
    /// What was left out of it, and whether it was handed in twice.
    pub notes: Vec<String>,
    /// Of all its programs, to know a copy by.
    pub fingerprint: String,
}

impl PupilMarks {
    /// How many tasks are solved.
    pub fn solved(&self) -> usize {
        self.results.values().filter(|it| it.mark.verdict == MarkVerdict::Success).count()
    }

    /// The stars of all tasks.
    pub fn stars(&self) -> u64 {
        self.results.values().map(|it| u64::from(it.mark.stars)).sum()
    }
}

/// Marks pupils' work on a teacher's tasks.
pub struct Marker {
    tasks: Vec<Task>,
}

impl Marker {
    /// The tasks are the grid's columns, and no two have the same name.
    pub fn new(tasks: Vec<Task>) -> Self {
        Self { tasks }
    }

    /// In the grid's order.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// Unpacks from a zip only the programs that are for these tasks.
    pub fn unpack(&self, zip: &[u8]) -> Result<HandedIn, Diagnostic> {
        Ok(self.gather(Entries::open(zip)?))
    }

    /// The same, for files that are kept some other way.
    pub fn gather(&self, files: impl Files) -> HandedIn {
        HandedIn::gather(files, self.cases().map(|case| case.name.as_str()).collect())
    }

    /// The row for the zip or folder at the path `source`, which names the pupil.
    pub fn mark(&self, source: &str, work: Result<&HandedIn, &Diagnostic>) -> PupilMarks {
        let nothing = HandedIn::default();
        let readable = work.unwrap_or(&nothing);
        let result = |task: &Task| (task.name.clone(), TaskMark::of(task, readable));
        let in_words = |error: &Diagnostic| match &error.help {
            Some(help) => format!("{}; {help}", error.cause),
            None => error.cause.clone(),
        };
        PupilMarks {
            pupil: pupil_of(source),
            results: self.tasks.iter().map(result).collect(),
            source: source.to_owned(),
            error: work.err().map(in_words),
            notes: readable.notes.clone(),
            fingerprint: readable.fingerprint(),
        }
    }

    /// The program that a case's mark is for, to replay.
    pub fn marked_program(&self, work: &HandedIn, case: &str) -> Option<String> {
        let case = self.cases().find(|it| it.name == case)?;
        read_text(mark::judged(case, work).1?).ok()
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.tasks.iter().flat_map(|task| &task.cases)
    }
}
