use eralk_core::{Position, Report};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What the judge says of a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Verdict {
    /// Whether it solves the puzzle.
    pub success: bool,
    /// How many commands ran.
    pub commands: u64,
    /// Why it fails.
    pub reasons: Vec<Reason>,
}

/// One sentence of a verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Reason {
    /// The sentence.
    pub text: String,
    /// The cell that it is about.
    pub at: Option<Position>,
}

impl Verdict {
    /// The report in words.
    pub fn of(report: &Report) -> Self {
        // The faults' sentences come first among the reasons.
        let mut cells = report.faults.first.iter().map(|fault| fault.at());
        let reasons = report.reasons().into_iter().map(|text| Reason { text, at: cells.next() });
        Self { success: report.is_success(), commands: report.commands, reasons: reasons.collect() }
    }
}

/// How far a player has got with a puzzle, as every list of puzzles says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// There is no program, or it has no word in it and does not solve the puzzle.
    Untried,
    /// The program does not solve it.
    Failing,
    /// The program solves it.
    Solved,
    /// The puzzle or its program cannot be read.
    Broken,
}

impl Progress {
    /// Given the report on its program, if it has one.
    pub fn of(report: Option<&Report>) -> Self {
        match report {
            Some(report) if report.is_success() => Self::Solved,
            Some(report) if report.commands + report.unknown_words.count > 0 => Self::Failing,
            _ => Self::Untried,
        }
    }
}
