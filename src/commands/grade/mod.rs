//! `eralk grade`: run a solver on many instances.

mod case;
mod evidence;
mod results;

use std::ffi::OsString;
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use eralk_core::{Class, Diagnostic, Recipe};
use eralk_engine::grade::{Case, TIME_LIMIT, Verdict};
use eralk_folder::{Folder, Workspace};
use rayon::prelude::*;

use self::case::{Graded, Grader};
use self::evidence::Evidence;
use super::Status;
use crate::solvers::SolverCommand;
use crate::terminal::{progress_bar, say, show};
use crate::{interrupt, settings};

#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "eralk grade [OPTIONS] CLASS [KEY VALUE]... -- COMMAND...",
    after_help = "Examples:\n  \
    eralk grade spiral -- python3 solvers/solver.py\n  \
    eralk grade sortp n 20 --seeds 100 -- ./solver\n\n\
    This is not a sandbox: the solver can do anything that you can."
)]
pub struct Args {
    /// The problem class
    class: String,
    /// The parameters of the instances [default: a ladder of sizes]
    #[arg(value_name = "KEY VALUE")]
    words: Vec<String>,
    /// Instances of each size, from seeds 1 to N [default: 3, or 1 if the class has no randomness]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000))]
    seeds: Option<u64>,
    /// Only this seed
    #[arg(long, value_name = "N", conflicts_with = "seeds")]
    seed: Option<u64>,
    /// Stop at the first case that fails
    #[arg(long)]
    fail_fast: bool,
    /// How long the solver may take on one instance [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = crate::values::seconds)]
    timeout: Option<Duration>,
    /// Do not work out par, the length of Eralk's own solution
    #[arg(long)]
    no_par: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// The solver, which reads an instance on standard input and prints commands
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let usage = format!("eralk grade {}", self.class);
        let command = SolverCommand::new(self.command.clone(), &usage)?;
        let cases = self.cases()?;
        let interrupt = interrupt::catch()?;
        let grader = Grader {
            command: &command,
            timeout: self.timeout.unwrap_or(TIME_LIMIT),
            wants_par: !self.no_par,
            interrupt,
        };
        let bar = progress_bar(cases.len() as u64, "{bar:30} {pos}/{len} cases  {elapsed}");
        bar.enable_steady_tick(Duration::from_millis(200));

        // Cases come smallest first, and only the smallest failure's files are kept.
        let smallest: Mutex<Option<(usize, Evidence)>> = Mutex::new(None);
        let is_unwanted = |number: usize| {
            let smallest = smallest.lock().expect("no grading thread panics");
            self.fail_fast && smallest.as_ref().is_some_and(|known| known.0 < number)
        };
        let grade = |(number, case): (usize, &Case)| {
            let Some((graded, evidence)) = grader.grade(case)? else { return Ok(None) };
            let mut smallest = smallest.lock().expect("no grading thread panics");
            if let Some(evidence) = evidence
                && smallest.as_ref().is_none_or(|known| number < known.0)
            {
                *smallest = Some((number, evidence));
            }
            bar.inc(1);
            Ok(Some((number, graded)))
        };
        let is_next = |(number, _): &(usize, &Case)| {
            !is_unwanted(*number) && !interrupt.load(Ordering::Relaxed)
        };
        let in_turn = cases.iter().enumerate().take_while(is_next);
        let graded: Result<Vec<_>> = in_turn.par_bridge().map(grade).collect();
        bar.finish_and_clear();
        let mut graded: Vec<_> = graded?.into_iter().flatten().collect();
        graded.retain(|(number, _)| !is_unwanted(*number));
        graded.sort_by_key(|(number, _)| *number);
        let mut graded: Vec<Graded> = graded.into_iter().map(|(_, graded)| graded).collect();
        if interrupt.load(Ordering::Relaxed) {
            say(format!("interrupted after {} of {} cases", graded.len(), cases.len()));
            return Ok(Status::CouldNotRun);
        }

        graded.iter().find_map(|case| case.unknown_word.as_ref()).inspect(|word| show(word));
        let passed = cases.iter().zip(&graded).filter(|(_, it)| it.verdict == Verdict::Success);
        evidence::drop_passed(passed.map(|(case, _)| case));
        compare_with_best(&mut graded);
        let smallest = smallest.into_inner().expect("no grading thread panics");
        let failure = smallest.map(|(number, evidence)| evidence.save(&cases[number], &command));
        let results = results::Results::new(graded, cases.len(), failure);
        Status::of(results.all_passed()).once_printed(results.print(self.json))
    }

    fn cases(&self) -> Result<Vec<Case>, Diagnostic> {
        let class = Class::named(&self.class)?;
        let recipes = match settings::pairs(class, &self.words)? {
            settings if settings.is_empty() => Recipe::ladder(class),
            settings => vec![Recipe::new(class, settings)?],
        };
        let seeds = self.seed.map(|seed| seed..=seed).or(self.seeds.map(|last| 1..=last));
        Ok(Case::all(recipes, seeds))
    }
}

/// In a folder that cannot be written to, there is nothing to compare with.
fn compare_with_best(graded: &mut [Graded]) {
    let passed = graded.iter().filter(|it| it.verdict == Verdict::Success);
    let lengths = passed.filter_map(|it| Some((it.case.clone(), it.commands?))).collect();
    let Ok(workspace) = Workspace::open(Folder::default()) else { return };
    let before = workspace.add_records(lengths).unwrap_or_default();
    graded.iter_mut().for_each(|it| it.best_before = before.get(&it.case).copied());
}
