//! Which cases a solver is tried on, and what its run on one comes to. `eralk grade` and the pages'
//! "Try all sizes" differ only in how they run the solver.

use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::time::Duration;

use eralk_core::{Class, Diagnostic, Instance, Recipe, judge};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How long a solver may take on one case, unless its author asks for more.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);
/// Enough to catch a solver that is right by luck, and few enough to wait for.
const SEEDS: u64 = 3;

/// An instance that can be made again.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Case {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Case {
    /// The class's ladder of sizes, smallest first, with the usual seeds.
    pub fn ladder(class: &'static Class) -> Vec<Self> {
        Self::all(Recipe::ladder(class), None)
    }

    /// Each recipe in turn, with these seeds or else the usual ones.
    pub fn all(recipes: Vec<Recipe>, seeds: Option<RangeInclusive<u64>>) -> Vec<Self> {
        let with_seeds = |recipe: Recipe| {
            let usual = if recipe.class().generator.is_random { SEEDS } else { 1 };
            seeds
                .clone()
                .unwrap_or(1..=usual)
                .map(move |seed| Self { recipe: recipe.clone(), seed })
        };
        recipes.into_iter().flat_map(with_seeds).collect()
    }

    /// The arguments with which `eralk generate` makes this instance.
    pub fn label(&self) -> String {
        match self.recipe.class().generator.is_random {
            true => format!("{} seed {}", self.recipe, self.seed),
            false => self.recipe.to_string(),
        }
    }

    /// Makes the instance.
    pub fn instance(&self) -> Instance {
        self.recipe.generate(self.seed)
    }
}

/// What a solver may print for an instance. No sensible program comes near it.
pub fn most_output_bytes(instance: &Instance) -> u64 {
    let grid = &instance.maze().grid;
    (64 << 20) + 64 * u64::from(grid.height()) * u64::from(grid.width())
}

/// How a solver's run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Ending {
    Finished,
    /// `cause` is an exit status or an exception.
    Crashed {
        cause: String,
    },
    TimedOut {
        seconds: f64,
    },
    TooMuchOutput {
        most_bytes: u64,
    },
}

/// A run in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "GradeVerdict")]
#[allow(missing_docs)]
pub enum Verdict {
    Success,
    Fail,
    Crash,
    Timeout,
    TooMuchOutput,
}

/// What a run comes to.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Judgement {
    /// Only a solver that ends well can pass, whatever it has printed.
    pub verdict: Verdict,
    /// How many it printed, if it ended well.
    pub commands: Option<u64>,
    /// Why it fails, a sentence each.
    pub reasons: Vec<String>,
    /// The warning about the first word that is no command.
    #[serde(skip)]
    pub unknown_word: Option<Diagnostic>,
}

impl Judgement {
    /// Judges a run that printed `output`. The only errors are those of reading it.
    pub fn of(instance: &Instance, ending: &Ending, output: impl Read + Send) -> io::Result<Self> {
        let (verdict, reason) = match ending {
            Ending::Finished => return Self::of_output(instance, output),
            Ending::Crashed { cause } => (Verdict::Crash, format!("the solver ended with {cause}")),
            Ending::TimedOut { seconds } => {
                (Verdict::Timeout, format!("the solver was still running after {seconds} s"))
            }
            Ending::TooMuchOutput { most_bytes } => (
                Verdict::TooMuchOutput,
                format!("the solver printed over {} MiB; is it stuck in a loop?", most_bytes >> 20),
            ),
        };
        Ok(Self { verdict, commands: None, reasons: vec![reason], unknown_word: None })
    }

    fn of_output(instance: &Instance, output: impl Read + Send) -> io::Result<Self> {
        let report = judge(instance, output)?;
        Ok(Self {
            verdict: if report.is_success() { Verdict::Success } else { Verdict::Fail },
            commands: Some(report.commands),
            reasons: report.reasons(),
            unknown_word: report.unknown_words.first.first().map(|word| word.diagnostic()),
        })
    }
}
