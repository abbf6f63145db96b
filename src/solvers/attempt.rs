//! One run of a solver's command on one instance, judged.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use eralk_core::{Diagnostic, Instance};
use eralk_engine::grade::{Judgement, most_output_bytes};
use tempfile::NamedTempFile;

use super::child::{Limits, Solver};
use super::python;
use crate::terminal::quoted;

/// A program and its arguments, as they followed two dashes.
#[derive(Clone)]
pub struct SolverCommand(Vec<OsString>);

pub struct Attempt {
    pub judgement: Judgement,
    pub output: NamedTempFile,
    /// The end of it.
    pub stderr: String,
    pub time: Duration,
}

impl SolverCommand {
    /// `usage` is what comes before the dashes in an example.
    pub fn new(words: Vec<OsString>, usage: &str) -> Result<Self, Diagnostic> {
        if words.is_empty() {
            let python = python::command();
            let help = format!("put it after two dashes: {usage} -- {python} solvers/solver.py");
            return Err(Diagnostic::error("the solver's command is missing", Some(help)));
        }
        Ok(Self(words))
    }

    /// As a person would type it.
    pub fn typed(&self) -> String {
        self.0.iter().map(quoted).collect::<Vec<_>>().join(" ")
    }

    /// `None` once interrupted.
    pub fn attempt(
        &self,
        instance: &Instance,
        time: Duration,
        interrupt: &AtomicBool,
    ) -> Result<Option<Attempt>> {
        if interrupt.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let input = scratch_file(|file| instance.write(file))?;
        let output = NamedTempFile::new().context(NO_SCRATCH)?;
        let limits = Limits { time, output_bytes: most_output_bytes(instance), interrupt };
        let run = self.start(input)?.finish(output.reopen()?, io::sink(), &limits);
        let run = run.context("could not keep the solver's output")?;
        let Some(ending) = &run.ending else { return Ok(None) };
        let judgement = Judgement::of(instance, ending, output.as_file())?;
        Ok(Some(Attempt { judgement, output, stderr: run.stderr_tail, time: run.time }))
    }

    pub(super) fn start(&self, input: File) -> Result<Solver, Diagnostic> {
        let mut process = std::process::Command::new(&self.0[0]);
        process.args(&self.0[1..]);
        Solver::start(process, input).map_err(|error| self.cannot_start(&error))
    }

    fn cannot_start(&self, error: &io::Error) -> Diagnostic {
        let name = self.0[0].to_string_lossy();
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let python = python::command();
        let help = if name.ends_with(".py") && !name.contains(' ') {
            format!("start a script with its interpreter: -- {python} {name}")
        } else if is_missing && ["py", "python", "python3"].contains(&&*name) {
            match python::find() {
                Some(_) => format!("on this computer, Python is called {python}"),
                None => "install Python, or write your solver in `eralk play`".into(),
            }
        } else if [".c", ".cpp", ".rs"].iter().any(|ending| name.ends_with(ending)) {
            "compile it first, and give the program that comes out".into()
        } else if let Some(first) = first_line(&self.0[0]).filter(|it| it.starts_with("#!"))
            && is_missing
            && name.contains('/')
        {
            match first.ends_with("\r\n") {
                true => "it has Windows line ends, which spoil its #! line: save it with LF".into(),
                false => format!("its first line names a missing program: {}", first.trim_end()),
            }
        } else if is_missing && Path::new(&self.0[0]).is_file() && !name.contains('/') {
            format!("a program in this folder is written ./{name}")
        } else {
            "it is run directly, with no shell: give the program and each argument as separate words".into()
        };
        Diagnostic::error(format!("could not start `{name}`: {error}"), Some(help))
    }
}

fn first_line(file: &OsString) -> Option<String> {
    let mut line = String::new();
    BufReader::new(File::open(file).ok()?.take(256)).read_line(&mut line).ok()?;
    Some(line)
}

pub(super) const NO_SCRATCH: &str = "could not write a temporary file";

/// A nameless file, ready to be read.
pub(super) fn scratch_file(write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<File> {
    let make = || {
        let mut file = tempfile::tempfile()?;
        write(&mut file)?;
        file.flush()?;
        file.rewind().map(|()| file)
    };
    make().context(NO_SCRATCH)
}
