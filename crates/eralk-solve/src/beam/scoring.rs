//! How the beam compares states that have done different tasks.
//!
//! A score is the length so far, less a credit for each task done: what that task usually costs.
//! Without credits the beam would do all the cheap tasks first and pay for the rest at the end.

use eralk_core::Heading;

use super::state::{Deed, State};
use crate::stops::Stops;
use crate::tasks::Tasks;

/// Scores are in this many parts of a command.
pub const UNIT: i64 = 64;

#[derive(Clone)]
pub struct Scoring {
    /// By kind: the usual length of the walk to a task.
    walks: Vec<i64>,
    /// By task: its kind. The alternatives for one step of a path are of one kind.
    kinds: Vec<u32>,
    /// By task: whether the robot can go straight on from it to the next task in the list.
    is_linked: Vec<bool>,
    /// The penalty for each separate run of linked tasks that is left.
    run_penalty: i64,
    longest_walk: i64,
}

impl Scoring {
    pub fn new(tasks: &Tasks, stops: &Stops, run_penalty: u32) -> Self {
        let kinds: Vec<u32> = match tasks.paths {
            Some(paths) => paths.edges.iter().map(|&(_, step)| step).collect(),
            None => (0..tasks.list.len() as u32).collect(),
        };
        let walk =
            |number: usize| if tasks.list[number].errand.is_some() { 2 * UNIT } else { UNIT };
        let in_a_row = |number: usize| {
            let [a, b] = [&tasks.list[number], tasks.list.get(number + 1)?];
            let same_row = stops.last(a.stop, Heading::East) == stops.last(b.stop, Heading::East);
            Some(same_row && tasks.paths.is_none() && a.errand.is_none() && b.errand.is_none())
        };
        let walks: Vec<i64> = (0..tasks.needed()).map(walk).collect();
        Self {
            longest_walk: walks.iter().copied().max().unwrap_or(0),
            walks,
            kinds,
            is_linked: (0..tasks.list.len()).map(|number| in_a_row(number) == Some(true)).collect(),
            run_penalty: i64::from(run_penalty) * UNIT,
        }
    }

    /// The credit for a deed, and the part of it to hold back until the next leg has been walked.
    #[inline]
    pub fn credit(&self, deed: Deed, state: &State, tasks: &Tasks) -> (i64, i64) {
        let number = match deed {
            Deed::Task(number) => number as usize,
            Deed::LeaveStopper => return (-4 * UNIT, 0),
            Deed::FetchStopper => return (4 * UNIT, 0),
        };
        let task = &tasks.list[number];
        let fixed =
            i64::from(task.collects + task.drops) * UNIT + self.walks[self.kinds[number] as usize];
        if task.errand.is_some() {
            // The move out of the mouth belongs to the errand, but is walked in the next leg.
            return (fixed + i64::from(4 * task.depth() + 3) * UNIT, UNIT);
        }
        let before = number > 0 && self.is_linked[number - 1] && state.pending.contains(number - 1);
        let after = self.is_linked[number] && state.pending.contains(number + 1);
        (fixed + self.run_penalty * (1 - i64::from(before) - i64::from(after)), 0)
    }

    /// No deed's credit exceeds its own commands by more than this.
    pub fn greatest_gain(&self) -> i64 {
        self.longest_walk + self.run_penalty
    }

    /// Moves each task's usual walk `percent` of the way to what it took in a finished program.
    pub fn learn(&mut self, walks: &[(u32, u32)], percent: i64) {
        for &(number, distance) in walks {
            let usual = &mut self.walks[self.kinds[number as usize] as usize];
            *usual += (i64::from(distance) * UNIT - *usual) * percent / 100;
        }
        self.longest_walk = self.walks.iter().copied().max().unwrap_or(0);
    }
}
