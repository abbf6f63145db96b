//! One cell of the grid.

use eralk_core::judge;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Case, HandedIn, Task};
use crate::{Progress, stars};

/// As `eralk test` says it of a folder's puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum MarkVerdict {
    Success,
    Fail,
    #[default]
    NoProgram,
}

/// How well something was done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Score {
    /// Whether it works.
    pub verdict: MarkVerdict,
    /// How many ran.
    pub commands: u64,
    /// None unless it works.
    pub stars: u8,
}

/// A task is solved when every case is. Its commands are added up, and so is its par.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct TaskMark {
    #[serde(flatten)]
    pub mark: Score,
    pub cases: Vec<CaseMark>,
}

/// For the program in `Outputs/`, or for the shortest working one in its history if that is better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct CaseMark {
    pub name: String,
    #[serde(flatten)]
    pub mark: Score,
    pub from_history: bool,
}

impl Score {
    fn new(verdict: MarkVerdict, commands: u64, par: Option<usize>) -> Self {
        let stars = if verdict == MarkVerdict::Success { stars(commands, par) } else { 0 };
        Self { verdict, commands, stars }
    }

    fn of(case: &Case, program: &[u8]) -> Self {
        let report = judge(&case.instance, program).expect("reading from memory cannot fail");
        let verdict = match Progress::of(Some(&report)) {
            Progress::Solved => MarkVerdict::Success,
            Progress::Untried => MarkVerdict::NoProgram,
            Progress::Failing | Progress::Broken => MarkVerdict::Fail,
        };
        Self::new(verdict, report.commands, case.par)
    }

    fn beats(self, other: Self) -> bool {
        self.verdict == MarkVerdict::Success
            && (other.verdict != MarkVerdict::Success || self.commands < other.commands)
    }
}

impl TaskMark {
    pub(super) fn of(task: &Task, work: &HandedIn) -> Self {
        let cases: Vec<CaseMark> = task.cases.iter().map(|case| judged(case, work).0).collect();
        let all_are = |verdict: &MarkVerdict| cases.iter().all(|it| it.mark.verdict == *verdict);
        let verdict = [MarkVerdict::NoProgram, MarkVerdict::Success].into_iter().find(all_are);
        let commands = cases.iter().map(|case| case.mark.commands).sum();
        Self { mark: Score::new(verdict.unwrap_or(MarkVerdict::Fail), commands, task.par()), cases }
    }
}

/// A case's mark, and the program that it is for.
pub(super) fn judged<'a>(case: &Case, work: &'a HandedIn) -> (CaseMark, Option<&'a [u8]>) {
    let mut best =
        CaseMark { name: case.name.clone(), mark: Score::default(), from_history: false };
    let Some(texts) = work.programs.get(&case.name) else { return (best, None) };
    let mut program = texts.present.as_deref();
    best.mark = program.map(|text| Score::of(case, text)).unwrap_or_default();
    for text in &texts.earlier {
        let mark = Score::of(case, text);
        if mark.beats(best.mark) {
            best.mark = mark;
            best.from_history = true;
            program = Some(text);
        }
    }
    (best, program)
}
