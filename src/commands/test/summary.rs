//! `eralk test` with no name: every pair in the folder, as a table.

use std::io::Write;

use anyhow::Result;
use console::Alignment::{Left, Right};
use eralk_core::{Diagnostic, Report};
use eralk_engine::Progress;
use eralk_folder::{Folder, skipped_file};
use serde::Serialize;

use super::json::Json;
use super::{Args, verdict};
use crate::commands::Status;
use crate::source::Source;
use crate::terminal::style::{BAD, GOOD, QUIET};
use crate::terminal::table::Table;
use crate::terminal::{print_json, show};

#[derive(Serialize)]
struct Entry {
    name: String,
    #[serde(flatten)]
    result: Json,
    #[serde(skip)]
    progress: Progress,
    #[serde(skip)]
    commands: Option<u64>,
}

impl Entry {
    fn judged(name: &str, report: Option<Report>) -> Self {
        let progress = Progress::of(report.as_ref());
        let report = report.filter(|_| progress != Progress::Untried);
        Self {
            name: name.to_owned(),
            result: report.as_ref().map_or(Json::NoProgram, |report| Json::judged(report, None)),
            progress,
            commands: report.map(|report| report.commands),
        }
    }

    fn broken(name: &str, error: &Diagnostic) -> Self {
        let result = Json::error(error);
        Self { name: name.to_owned(), result, progress: Progress::Broken, commands: None }
    }

    fn status(&self) -> Status {
        match self.progress {
            Progress::Untried | Progress::Solved => Status::Success,
            Progress::Failing => Status::Failure,
            Progress::Broken => Status::CouldNotRun,
        }
    }
}

pub fn judge_folder(args: &Args) -> Result<Status> {
    let folder = Folder::default();
    let mut survey = folder.survey();
    match folder.course() {
        Ok(Some(file)) => file.course.sort(&mut survey.names, String::as_str),
        Ok(None) => {}
        Err(mistake) => show(&mistake.into_warning()),
    }
    for unused in &survey.unused {
        show(&skipped_file(&folder, unused).into_warning());
    }
    let judged = survey.names.iter().map(|name| (name, judge_puzzle(&folder, name)));
    let skipped =
        survey.skipped_puzzles.iter().map(|it| (&it.path, Err(skipped_file(&folder, it))));
    let entry = |(name, report): (&String, _)| match report {
        Ok(report) => Entry::judged(name, report),
        Err(error) => {
            show(&error);
            Entry::broken(name, &error)
        }
    };
    let entries: Vec<Entry> = judged.chain(skipped).map(entry).collect();
    let Some(status) = entries.iter().map(Entry::status).max() else {
        let help = "run this in a folder with Inputs/NAME.in files; `eralk init` makes one";
        return Err(
            args.refusal(Diagnostic::error("there are no instances here", Some(help.into())))
        );
    };

    let out = &mut anstream::stdout().lock();
    let solved = entries.iter().filter(|entry| entry.progress == Progress::Solved).count();
    let total = format!("{solved} of {} solved", entries.len());
    status.once_printed(if args.json {
        print_json(&entries)
    } else if args.quiet {
        writeln!(out, "{total}")
    } else {
        let advice = if status == Status::Failure {
            "; `eralk test NAME` says why a program fails"
        } else {
            ""
        };
        table(&entries).write(out).and_then(|()| writeln!(out, "\n{total}{advice}"))
    })
}

fn judge_puzzle(folder: &Folder, name: &str) -> Result<Option<Report>, Diagnostic> {
    let report = folder.judge(name, &folder.read_puzzle(name)?)?;
    if let Some(report) = &report {
        verdict::warn_of_unknown_words(report, &Source::File(folder.program(name)));
    }
    Ok(report)
}

fn table(entries: &[Entry]) -> Table {
    let mut table = Table::new(&[("instance", Left), ("verdict", Left), ("commands", Right)]);
    for entry in entries {
        let (verdict, style) = match entry.progress {
            Progress::Untried => ("no program yet", QUIET),
            Progress::Failing => ("FAIL", BAD),
            Progress::Solved => ("SUCCESS", GOOD),
            Progress::Broken => ("could not run", BAD),
        };
        let commands = entry.commands.map(|count| count.to_string()).unwrap_or_default();
        table.push(&[entry.name.clone(), verdict.into(), commands], 1, style);
    }
    table
}
