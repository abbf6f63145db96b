use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Seek};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use eralk_core::{Diagnostic, Instance, Recipe, judge};
use serde::Serialize;
use tempfile::NamedTempFile;

use super::child::{Ending, Limits, Solver};
use super::evidence::Evidence;

pub struct Case {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Case {
    /// The arguments with which `eralk generate` makes this instance.
    pub fn label(&self) -> String {
        match self.recipe.class().generator.is_random {
            true => format!("{} seed {}", self.recipe, self.seed),
            false => self.recipe.to_string(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Success,
    Fail,
    Crash,
    Timeout,
    TooMuchOutput,
}

#[derive(Serialize)]
pub struct Graded {
    pub case: String,
    parameters: BTreeMap<&'static str, u32>,
    seed: u64,
    pub verdict: Verdict,
    pub commands: Option<u64>,
    pub par: Option<usize>,
    pub seconds: f64,
    #[serde(skip)]
    pub unknown_word: Option<Diagnostic>,
}

pub struct Grader<'a> {
    pub command: &'a [OsString],
    pub timeout: Duration,
    pub wants_par: bool,
    pub interrupt: &'a AtomicBool,
}

impl Grader<'_> {
    /// The result and, for a failure, what to show for it. `None` once interrupted.
    pub fn grade(&self, case: &Case) -> Result<Option<(Graded, Option<Evidence>)>> {
        if self.interrupt.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let instance = case.recipe.generate(case.seed);
        let scratch = || -> io::Result<_> {
            let mut input = tempfile::tempfile()?;
            instance.write(&mut input)?;
            input.rewind()?;
            Ok((input, NamedTempFile::new()?))
        };
        let (input, output) = scratch().context("could not write a temporary file")?;
        let cells = u64::from(instance.maze().grid.height() * instance.maze().grid.width());
        let limits = Limits {
            time: self.timeout,
            output_bytes: (64 << 20) + 64 * cells,
            interrupt: self.interrupt,
        };
        let solver =
            Solver::start(self.command, input).map_err(|error| self.cannot_start(&error))?;
        let run = solver
            .finish(output.reopen()?, &limits)
            .context("could not keep the solver's output")?;

        let mut unknown_word = None;
        let (verdict, commands, reasons) = match run.ending {
            Ending::Interrupted => return Ok(None),
            Ending::TimedOut => {
                let reason =
                    format!("the solver was still running after {} s", self.timeout.as_secs_f64());
                (Verdict::Timeout, None, vec![reason])
            }
            Ending::TooMuchOutput => {
                let reason = format!(
                    "the solver printed over {} MiB; is it stuck in a loop?",
                    limits.output_bytes >> 20
                );
                (Verdict::TooMuchOutput, None, vec![reason])
            }
            Ending::Exited(status) if !status.success() => {
                (Verdict::Crash, None, vec![format!("the solver ended with {status}")])
            }
            Ending::Exited(_) => {
                let report = judge(&instance, output.as_file())?;
                let word = report.unknown_words.first.first();
                unknown_word = word.map(|word| {
                    word.diagnostic().in_file(format!("the output for {}", case.label()))
                });
                let verdict = if report.is_success() { Verdict::Success } else { Verdict::Fail };
                (verdict, Some(report.commands), report.reasons())
            }
        };
        let graded = Graded {
            case: case.label(),
            parameters: case.recipe.settings().collect(),
            seed: case.seed,
            verdict,
            commands,
            par: self.wants_par.then(|| self.par(&instance)).flatten(),
            seconds: run.time.as_secs_f64(),
            unknown_word,
        };
        let evidence = (verdict != Verdict::Success).then_some(Evidence {
            verdict,
            reasons,
            stderr: run.stderr_tail,
            instance,
            output,
        });
        Ok(Some((graded, evidence)))
    }

    #[cfg(feature = "solver")]
    fn par(&self, instance: &Instance) -> Option<usize> {
        let effort = eralk_solve::Effort { interrupt: Some(self.interrupt), ..Default::default() };
        eralk_solve::solve_with(instance, &effort).program().map(<[_]>::len)
    }

    #[cfg(not(feature = "solver"))]
    fn par(&self, _: &Instance) -> Option<usize> {
        None
    }

    fn cannot_start(&self, error: &io::Error) -> Diagnostic {
        let name = self.command[0].to_string_lossy();
        let help = if name.ends_with(".py") && !name.contains(' ') {
            format!("start a script with its interpreter: -- python3 {name}")
        } else if [".c", ".cpp", ".rs"].iter().any(|ending| name.ends_with(ending)) {
            "compile it first, and give the program that comes out".into()
        } else if std::path::Path::new(&self.command[0]).is_file()
            && error.kind() == io::ErrorKind::NotFound
        {
            format!("a program in this folder is written ./{name}")
        } else {
            "it is run directly, with no shell: give the program and each argument as separate words".into()
        };
        Diagnostic::error(format!("could not start `{name}`: {error}"), Some(help))
    }
}
