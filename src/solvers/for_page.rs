//! Running a solver for the playground's page: Python under the tracer, or any command without it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use eralk_engine::Failure;
use eralk_engine::grade::Ending;
use eralk_folder::PYTHON_MODULE;
use eralk_server::{Job, Reports, Runner, RunnerOffer};
use serde_json::{Value, json};

use super::attempt::{NO_SCRATCH, SolverCommand, scratch_file};
use super::child::{Limits, Solver};
use super::python;

/// A solver's own folder is searched first, so its `eralk.py` is the one that counts.
const TRACER: [(&str, &str); 4] = [
    ("eralk_tracer.py", include_str!("tracer/eralk_tracer.py")),
    ("eralk_variables.py", include_str!("tracer/eralk_variables.py")),
    ("eralk_mistakes.py", include_str!("tracer/eralk_mistakes.py")),
    ("eralk.py", PYTHON_MODULE),
];
/// The tracer stops a solver by itself. This is for one that is stuck outside Python's code.
const TRACERS_GRACE: Duration = Duration::from_secs(1);
const MOST_LOG_BYTES: usize = 1 << 20;
// The tracer's places for what has no line.
const LOG: i32 = -1;
const NOWHERE: i32 = -2;

pub struct PageRunner {
    /// The play folder.
    pub root: PathBuf,
    pub command: Option<SolverCommand>,
}

impl Runner for PageRunner {
    fn offer(&self) -> RunnerOffer {
        let command = self.command.as_ref().map(SolverCommand::typed);
        RunnerOffer { has_python: python::find().is_some(), command }
    }

    fn run(&self, job: &Job, reports: Reports, is_cancelled: &AtomicBool) {
        // The page takes the first ending that it is told of, which is the tracer's if it got to one.
        let last = match self.perform(job, &reports, is_cancelled) {
            Ok(ending) => json!({ "ending": ending }),
            Err(error) => {
                json!({ "failure": Failure::from(crate::terminal::diagnostic_of(error)) })
            }
        };
        reports(line_of(&last));
    }
}

impl PageRunner {
    fn perform(&self, job: &Job, to: &Reports, interrupt: &AtomicBool) -> Result<Option<Ending>> {
        let input = scratch_file(|file| file.write_all(job.maze.as_bytes()))?;
        let time = Duration::from_secs_f64(job.seconds);
        let log = Relay::new(to, Some(LOG), MOST_LOG_BYTES);
        let Some(file) = &job.file else {
            let command = self.command.as_ref().context("`eralk play` was given no command")?;
            let limits = Limits { time, output_bytes: job.most_bytes, interrupt };
            let output = Relay::new(to, Some(NOWHERE), usize::MAX);
            return Ok(command.start(input)?.finish(output, log, &limits)?.ending);
        };
        let scratch = tempfile::tempdir().context(NO_SCRATCH)?;
        let solver = Solver::start(self.tracer(job, file, scratch.path())?, input);
        let limits = Limits { time: time + TRACERS_GRACE, output_bytes: u64::MAX, interrupt };
        let output = Relay::new(to, None, usize::MAX);
        let run = solver.context("could not start Python")?.finish(output, log, &limits)?;
        Ok(run.ending.map(|ending| match ending {
            Ending::TimedOut { .. } => Ending::TimedOut { seconds: job.seconds },
            other => other,
        }))
    }

    fn tracer(&self, job: &Job, file: &str, scratch: &Path) -> Result<Command> {
        let python = python::find().context("this computer has no Python")?;
        let mut request = serde_json::to_value(job)?;
        request["file"] = format!("{}/{file}", eralk_engine::names::solver::FOLDER).into();
        let request = request.to_string();
        for (name, text) in TRACER.into_iter().chain([("request.json", request.as_str())]) {
            std::fs::write(scratch.join(name), text).context(NO_SCRATCH)?;
        }
        let mut process = Command::new(&python.executable);
        process.arg("-B").args([scratch.join(TRACER[0].0), scratch.join("request.json")]);
        // A second run must go through a set in the same order.
        process.current_dir(&self.root).env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
        Ok(process)
    }
}

fn line_of(report: &Value) -> Vec<u8> {
    format!("{report}\n").into_bytes()
}

/// Passes on one of a process's streams.
struct Relay {
    to: Reports,
    /// Where to say that its text was printed. The tracer's stream is reports already.
    place: Option<i32>,
    /// What comes past this is dropped.
    room: usize,
    /// The start of a line, or of a character.
    pending: Vec<u8>,
}

impl Relay {
    fn new(to: &Reports, place: Option<i32>, room: usize) -> Self {
        Self { to: to.clone(), place, room, pending: Vec::new() }
    }

    fn pass_on(&mut self, rest: &[u8]) {
        let mut bytes = std::mem::take(&mut self.pending);
        bytes.extend(rest);
        (self.to)(match self.place {
            Some(place) => {
                line_of(&json!({ "texts": [String::from_utf8_lossy(&bytes)], "places": [place] }))
            }
            None => bytes,
        });
    }
}

impl Write for Relay {
    fn write(&mut self, offered: &[u8]) -> io::Result<usize> {
        let bytes = &offered[..offered.len().min(self.room)];
        self.room -= bytes.len();
        let is_end =
            |byte: &u8| if self.place.is_some() { byte.is_ascii() } else { *byte == b'\n' };
        let (whole, rest) = bytes.split_at(bytes.iter().rposition(is_end).map_or(0, |at| at + 1));
        if !whole.is_empty() {
            self.pass_on(whole);
        }
        self.pending.extend(rest);
        Ok(offered.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if self.place.is_some() && !self.pending.is_empty() {
            self.pass_on(&[]);
        }
    }
}
