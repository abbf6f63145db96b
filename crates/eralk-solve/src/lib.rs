//! Short programs for Eralk instances.
//!
//! ```
//! use eralk_core::{Class, Recipe};
//! use eralk_solve::{Answer, solve};
//!
//! let instance = Recipe::new(Class::named("spiral")?, [("n", 3)])?.generate(42);
//! let Answer::Solved { program, lower_bound } = solve(&instance) else { panic!() };
//! assert_eq!((program.len(), lower_bound), (24, 24));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver reads an instance's goal, never its class. Read its folders in this order:
//!
//! - `model`: the maze as stops, and the goal as tasks. It has a drawn example.
//! - `search`: the ways of finding short programs.
//! - `proof`: the ways of ruling out shorter ones.
//! - `schedule`: which of them run, and for how long.
//!
//! They count their work in a `budget`, and pool what they find in a `record`.

mod answer;
mod budget;
mod model;
mod proof;
mod record;
mod schedule;
mod search;
mod work;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use eralk_core::Instance;

pub use crate::answer::{Answer, Impossibility};
pub use crate::model::stops::count_stops;

/// Tells saved answers from this solver's. Raise its last number when a change alters any answer.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+3");

/// Solves with the default effort, which is counted in work, not in time: an instance gives the
/// same answer on every machine.
pub fn solve(instance: &Instance) -> Answer {
    solve_with(instance, &Effort::default())
}

/// Solves with an effort of the caller's choosing.
pub fn solve_with(instance: &Instance, effort: &Effort) -> Answer {
    schedule::solve(instance, effort)
}

/// How long to search, beyond or short of the default.
#[derive(Clone, Copy, Default)]
pub struct Effort<'a> {
    /// After the default search, go on until then, on all cores.
    pub until: Option<Instant>,
    /// Once this is set, the search ends with the best that it has.
    pub interrupt: Option<&'a AtomicBool>,
    /// Told the length of each program that is shorter than all before it.
    pub on_shorter: Option<&'a (dyn Fn(usize) + Sync)>,
}
