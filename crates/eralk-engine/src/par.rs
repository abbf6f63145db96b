//! What the built-in solver says of a puzzle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How short a program can be, as far as the solver knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Par {
    /// The length of its program, if it found one.
    pub commands: Option<usize>,
    /// What it knows, as `eralk solve` says it.
    pub summary: String,
}

/// A par, and the program that meets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[allow(missing_docs)]
pub struct Solution {
    pub par: Par,
    pub program: Option<String>,
    /// Whether it is proved that there is no program.
    #[serde(skip)]
    pub is_impossible: bool,
}

#[cfg(feature = "solver")]
impl Solution {
    /// Par is worked out unasked, so it must not take more than about a gibibyte.
    const MOST_STOPS: usize = 4_000_000;

    /// Solves with the default effort.
    pub fn of(instance: &eralk_core::Instance) -> Self {
        if eralk_solve::count_stops(instance.maze()) > Self::MOST_STOPS {
            let summary = "too large to work out here; use eralk solve".into();
            return Self {
                par: Par { commands: None, summary },
                program: None,
                is_impossible: false,
            };
        }
        let answer = eralk_solve::solve(instance);
        let par = Par { commands: answer.program().map(<[_]>::len), summary: answer.to_string() };
        let is_impossible = matches!(answer, eralk_solve::Answer::Impossible(_));
        Self { par, program: answer.program().map(crate::program_text), is_impossible }
    }
}
