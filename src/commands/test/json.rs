//! The form of `eralk test --json`.

use eralk_core::{Diagnostic, Fault, Note, Place, Report, Robot, Warning};
use serde::Serialize;

use super::progress::AllWarnings;

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Json {
    Success(Run),
    Fail(Run),
    NoProgram,
    Error { message: String, file: Option<String>, line: Option<u64>, help: Option<String> },
}

#[derive(Serialize)]
pub struct Run {
    robot: Robot,
    commands: u64,
    fault_count: u64,
    warning_count: u64,
    unknown_word_count: u64,
    faults: Vec<Worded<Fault>>,
    warnings: Vec<Worded<Warning>>,
    unknown_words: Vec<Word>,
    notes: Vec<Worded<Note>>,
}

/// A finding's own fields, and its sentence beside them.
#[derive(Serialize)]
struct Worded<T> {
    #[serde(flatten)]
    finding: T,
    message: String,
}

#[derive(Serialize)]
struct Word {
    word: String,
    #[serde(flatten)]
    place: Place,
    help: String,
}

impl Json {
    pub fn judged(report: &Report, all_warnings: Option<AllWarnings>) -> Self {
        let (warnings, warning_count) = match &all_warnings {
            Some(all) => (&all.listed, all.count),
            None => (&report.warnings.first, report.warnings.count),
        };
        let words = report.unknown_words.first.iter().map(|word| Word {
            word: word.excerpt.marked().to_owned(),
            place: word.place,
            help: word.hint.to_string(),
        });
        let run = Run {
            robot: report.machine.robot(),
            commands: report.commands,
            fault_count: report.faults.count,
            warning_count,
            unknown_word_count: report.unknown_words.count,
            faults: worded(&report.faults.first),
            warnings: worded(warnings),
            unknown_words: words.collect(),
            notes: worded(&report.notes),
        };
        if report.is_success() { Self::Success(run) } else { Self::Fail(run) }
    }

    pub fn error(error: &Diagnostic) -> Self {
        let Diagnostic { cause, file, excerpt, help, .. } = error.clone();
        Self::Error { message: cause, file, line: excerpt.map(|excerpt| excerpt.line), help }
    }
}

fn worded<T: Clone + ToString>(findings: &[T]) -> Vec<Worded<T>> {
    findings
        .iter()
        .map(|finding| Worded { finding: finding.clone(), message: finding.to_string() })
        .collect()
}
