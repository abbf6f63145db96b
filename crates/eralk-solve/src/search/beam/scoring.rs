//! How the beam compares states that have done different tasks.
//!
//! A score is the length so far, less a credit for each task done: what that task usually costs.
//! Without credits the beam would do all the cheap tasks first and pay for the rest at the end.

use eralk_core::Heading;

use super::state::{Deed, State};
use crate::model::stops::Stops;
use crate::model::tasks::{Task, Tasks};

/// Scores are in this many parts of a command.
pub const UNIT: i64 = 64;

/// The commands that leaving a stopper usually comes to, with the fetching.
const STOPPER: i64 = 4;
/// What an errand usually takes at its mouth: two turns, and the move out.
const MOUTH: u32 = 3;

pub struct Scoring {
    /// By task: whether the robot can go straight on from it to the next task in the list.
    is_linked: Vec<bool>,
    /// The penalty for each separate run of linked tasks that is left.
    run_penalty: i64,
    longest_walk: i64,
}

impl Scoring {
    pub fn new(tasks: &Tasks, stops: &Stops, run_penalty: u32) -> Self {
        let in_a_row = |number: usize| {
            let [a, b] = [&tasks.list[number], tasks.list.get(number + 1)?];
            let same_row = stops.last(a.stop, Heading::East) == stops.last(b.stop, Heading::East);
            Some(same_row && tasks.paths.is_none() && a.errand.is_none() && b.errand.is_none())
        };
        Self {
            longest_walk: tasks.list.iter().map(usual_walk).max().unwrap_or(0),
            is_linked: (0..tasks.list.len()).map(|number| in_a_row(number) == Some(true)).collect(),
            run_penalty: i64::from(run_penalty) * UNIT,
        }
    }

    /// The credit for a deed, and the part of it to hold back until the next leg has been walked.
    #[inline]
    pub fn credit(&self, deed: Deed, state: &State, tasks: &Tasks) -> (i64, i64) {
        let number = match deed {
            Deed::Task(number) => number as usize,
            Deed::LeaveStopper => return (-STOPPER * UNIT, 0),
            Deed::FetchStopper => return (STOPPER * UNIT, 0),
        };
        let task = &tasks.list[number];
        let fixed = i64::from(task.collects + task.drops) * UNIT + usual_walk(task);
        if task.errand.is_some() {
            // The move out of the mouth belongs to the errand, but is walked in the next leg.
            return (fixed + i64::from(4 * task.depth() + MOUTH) * UNIT, UNIT);
        }
        let before = number > 0 && self.is_linked[number - 1] && state.pending.contains(number - 1);
        let after = self.is_linked[number] && state.pending.contains(number + 1);
        (fixed + self.run_penalty * (1 - i64::from(before) - i64::from(after)), 0)
    }

    /// The most by which a task's credit usually exceeds its own commands. Fetching a stopper, or an
    /// errand, can gain more, so a search that is cut off by this may miss those.
    pub fn usual_gain(&self) -> i64 {
        self.longest_walk + self.run_penalty
    }
}

/// A move, and before an errand a turn as well.
fn usual_walk(task: &Task) -> i64 {
    if task.errand.is_some() { 2 * UNIT } else { UNIT }
}
