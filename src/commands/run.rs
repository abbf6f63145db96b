//! `eralk run`: run a solver on the folder's own puzzles, and save its programs.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use console::Alignment::{Left, Right};
use eralk_core::{Diagnostic, Instance};
use eralk_engine::grade::{TIME_LIMIT, Verdict};
use eralk_folder::{Folder, Kept, Workspace, skipped_file};
use rayon::prelude::*;
use serde::Serialize;

use super::Status;
use crate::interrupt;
use crate::solvers::{Attempt, SolverCommand};
use crate::source::instance_name;
use crate::terminal::style::{BAD, GOOD, HEADING};
use crate::terminal::table::Table;
use crate::terminal::verdicts::{verdict_name, write_stderr};
use crate::terminal::{harmless, print_json, progress_bar, say, show};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    eralk run -- python3 solvers/mine.py             every puzzle\n  \
    eralk run comb_n3 comb_n10 -- ./solver           only these\n\n\
    A saved program that works is replaced only by a shorter one that works.\n\
    This is not a sandbox: the solver can do anything that you can.")]
pub struct Args {
    /// Mazes in Inputs/, or solver tasks of the course [default: every puzzle]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// How long the solver may take on one puzzle [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = crate::values::seconds)]
    timeout: Option<Duration>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// The solver, which reads an instance on standard input and prints commands
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Serialize)]
struct Ran {
    name: String,
    verdict: Verdict,
    commands: Option<u64>,
    reasons: Vec<String>,
    stderr: String,
    /// Whether the puzzle's program is now the solver's.
    saved: bool,
    /// The length of the working program that was saved before, if there was one.
    before: Option<u64>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let command = SolverCommand::new(self.command.clone(), "eralk run")?;
        let workspace = Workspace::open(Folder::default())?;
        let (puzzles, errors) = self.puzzles(workspace.folder())?;
        let interrupt = interrupt::catch()?;
        let bar = progress_bar(puzzles.len() as u64, "{bar:30} {pos}/{len} puzzles  {elapsed}");
        let run = |(name, instance): &(String, Instance)| {
            let ran = self.run_one(&command, &workspace, name, instance, interrupt);
            bar.inc(1);
            ran
        };
        let all: Result<Vec<_>> = puzzles.par_iter().with_max_len(1).map(run).collect();
        bar.finish_and_clear();
        let all: Vec<Ran> = all?.into_iter().flatten().collect();
        let printing = if self.json { print_json(&all) } else { print(&all) };
        errors.iter().for_each(show);
        if interrupt.load(Ordering::Relaxed) {
            say(format!("interrupted after {} of {} puzzles", all.len(), puzzles.len()));
            return Ok(Status::CouldNotRun);
        }
        let status = Status::of(all.iter().all(|ran| ran.verdict == Verdict::Success));
        if errors.is_empty() { status } else { Status::CouldNotRun }.once_printed(printing)
    }

    /// The puzzles asked for, and an error for each that cannot be had.
    fn puzzles(&self, folder: &Folder) -> Result<(Mazes, Vec<Diagnostic>), Diagnostic> {
        let (mut names, mut errors) = (Vec::new(), Vec::new());
        if self.names.is_empty() {
            let survey = folder.survey();
            errors.extend(survey.skipped_puzzles.iter().map(|it| skipped_file(folder, it)));
            names = survey.names;
        }
        let course = folder.course().ok().flatten().map(|file| file.course).unwrap_or_default();
        for given in &self.names {
            let name = instance_name(given.as_ref()).unwrap_or(given);
            eralk_engine::names::check(name)?;
            let task = course.lessons().find(|lesson| lesson.name == name);
            for name in task.map_or_else(|| vec![name.to_owned()], |task| task.puzzle_names()) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        let mut puzzles = Vec::new();
        for name in names {
            match folder.read_puzzle(&name) {
                Ok(instance) => puzzles.push((name, instance)),
                Err(error) => errors.push(error),
            }
        }
        if puzzles.is_empty() {
            let help = Some("run this in a play folder, which `eralk init` makes".into());
            let none = || Diagnostic::error("there are no puzzles in Inputs/", help);
            return Err(errors.into_iter().next().unwrap_or_else(none));
        }
        Ok((puzzles, errors))
    }

    fn run_one(
        &self,
        command: &SolverCommand,
        workspace: &Workspace,
        name: &str,
        instance: &Instance,
        interrupt: &AtomicBool,
    ) -> Result<Option<Ran>> {
        let attempt = command.attempt(instance, self.timeout.unwrap_or(TIME_LIMIT), interrupt)?;
        let Some(Attempt { judgement, output, stderr, .. }) = attempt else { return Ok(None) };
        let old = workspace.folder().judge(name, instance)?;
        let before = old.filter(|old| old.is_success()).map(|old| old.commands);
        let works = judgement.verdict == Verdict::Success;
        // A solver that did not end well has no count, and what it printed is no program.
        let saved = judgement.commands.is_some_and(|commands| match before {
            Some(before) => works && commands < before,
            None => works || commands > 0,
        });
        if saved {
            let program = std::fs::read(output.path())?;
            let kept = workspace.replace_program(name, &program).map_err(Diagnostic::from)?;
            if matches!(kept, Kept::TooLong) {
                say(format!("{}: the old program was too long for its history", harmless(name)));
            }
        }
        Ok(Some(Ran {
            name: name.to_owned(),
            verdict: judgement.verdict,
            commands: judgement.commands,
            reasons: judgement.reasons,
            stderr,
            saved,
            before,
        }))
    }
}

type Mazes = Vec<(String, Instance)>;

fn print(all: &[Ran]) -> io::Result<()> {
    let out = &mut anstream::stdout().lock();
    let mut table =
        Table::new(&[("puzzle", Left), ("verdict", Left), ("commands", Right), ("program", Left)]);
    for ran in all {
        let program = match (ran.saved, ran.before) {
            (true, None) => "saved".into(),
            (true, Some(before)) => format!("saved, in place of {before}"),
            (false, Some(before)) => format!("kept yours, of {before}"),
            (false, None) => "not saved".into(),
        };
        let commands = ran.commands.map_or("-".into(), |count| count.to_string());
        let row = [harmless(&ran.name), verdict_name(ran.verdict).into(), commands, program];
        table.push(&row, 1, if ran.verdict == Verdict::Success { GOOD } else { BAD });
    }
    table.write(out)?;
    let failed: Vec<&Ran> = all.iter().filter(|ran| ran.verdict != Verdict::Success).collect();
    writeln!(out, "\n{} of {} solved", all.len() - failed.len(), all.len())?;
    let Some(first) = failed.first() else { return Ok(()) };
    writeln!(out, "\n{HEADING}The first that fails: {}{HEADING:#}", harmless(&first.name))?;
    first.reasons.iter().try_for_each(|reason| writeln!(out, "  {reason}"))?;
    write_stderr(&first.stderr, out)
}
