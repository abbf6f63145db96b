use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use eralk_core::{Diagnostic, Instance};
use eralk_engine::grade::{Case, Judgement, Verdict};
use serde::Serialize;

use super::evidence::Evidence;
use crate::solvers::{Attempt, SolverCommand};

#[derive(Serialize)]
pub struct Graded {
    pub case: String,
    parameters: BTreeMap<&'static str, u32>,
    seed: u64,
    pub verdict: Verdict,
    pub commands: Option<u64>,
    pub par: Option<usize>,
    /// The fewest commands that any solver has passed this case in, in this folder, before now.
    pub best_before: Option<u64>,
    pub seconds: f64,
    #[serde(skip)]
    pub unknown_word: Option<Diagnostic>,
}

pub struct Grader<'a> {
    pub command: &'a SolverCommand,
    pub timeout: Duration,
    pub wants_par: bool,
    pub interrupt: &'a AtomicBool,
}

impl Grader<'_> {
    /// The result and, for a failure, what to show for it. `None` once interrupted.
    pub fn grade(&self, case: &Case) -> Result<Option<(Graded, Option<Evidence>)>> {
        let instance = case.instance();
        let attempt = self.command.attempt(&instance, self.timeout, self.interrupt)?;
        let Some(Attempt { judgement, output, stderr, time }) = attempt else { return Ok(None) };
        let Judgement { verdict, commands, reasons, unknown_word } = judgement;
        let unknown_word =
            unknown_word.map(|word| word.in_file(format!("the output for {}", case.label())));
        let graded = Graded {
            case: case.label(),
            parameters: case.recipe.settings().collect(),
            seed: case.seed,
            verdict,
            commands,
            par: self.wants_par.then(|| self.par(&instance)).flatten(),
            best_before: None,
            seconds: time.as_secs_f64(),
            unknown_word,
        };
        let evidence = (verdict != Verdict::Success).then_some(Evidence {
            verdict,
            reasons,
            stderr,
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
}
