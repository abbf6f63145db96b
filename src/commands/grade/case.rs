use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Seek};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use eralk_core::{Diagnostic, Instance};
use eralk_engine::grade::{Case, Judgement, Verdict, most_output_bytes};
use serde::Serialize;
use tempfile::NamedTempFile;

use super::evidence::Evidence;
use crate::child::{Limits, Solver};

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
        let instance = case.instance();
        let scratch = || -> io::Result<_> {
            let mut input = tempfile::tempfile()?;
            instance.write(&mut input)?;
            input.rewind()?;
            Ok((input, NamedTempFile::new()?))
        };
        let (input, output) = scratch().context("could not write a temporary file")?;
        let limits = Limits {
            time: self.timeout,
            output_bytes: most_output_bytes(&instance),
            interrupt: self.interrupt,
        };
        let solver =
            Solver::start(self.command, input).map_err(|error| self.cannot_start(&error))?;
        let run = solver
            .finish(output.reopen()?, io::sink(), &limits)
            .context("could not keep the solver's output")?;

        let Some(ending) = &run.ending else { return Ok(None) };
        let Judgement { verdict, commands, reasons, unknown_word } =
            Judgement::of(&instance, ending, output.as_file())?;
        let unknown_word =
            unknown_word.map(|word| word.in_file(format!("the output for {}", case.label())));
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
