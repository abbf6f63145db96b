//! Keeping out of one-way traps, and leaving stoppers when there is no other way.

use super::flood::Flood;
use super::state::{Deed, Leg, State};
use crate::budget::Budget;
use crate::model::route::Router;
use crate::model::stops::{Pose, Stop, Stops};
use crate::model::tasks::Tasks;

/// In stops. From most stops the way back is within this many.
const FIRST_FLOOD: usize = 8;
/// What would be lost is usually a small pocket, so its flood gets less.
const KEPT_PER_LOST: usize = 4;

pub struct Caution<'a> {
    tasks: &'a Tasks<'a>,
    /// What the robot could reach from a stop that it might go to.
    kept: Flood<'a>,
    /// What it can reach now and, as far as `kept` has spread, could not from there.
    lost: Flood<'a>,
    /// What is known about each stop, and for which state's turn.
    is_safe: Vec<(u64, bool)>,
    turn: u64,
}

impl<'a> Caution<'a> {
    pub fn new(stops: &'a Stops, tasks: &'a Tasks) -> Self {
        Self {
            tasks,
            kept: Flood::new(stops),
            lost: Flood::new(stops),
            is_safe: vec![(0, false); stops.len()],
            turn: 0,
        }
    }

    /// Forgets what was found for the previous state.
    pub fn next_state(&mut self) {
        self.turn += 1;
    }

    /// Whether all that is left to do stays in reach from `stop`, as it is from the robot now.
    ///
    /// What the robot does there changes nothing: a stop need not halt a robot that stands on it.
    pub fn is_safe(&mut self, state: &State, stop: Stop, budget: &mut Budget) -> bool {
        if self.is_safe[stop as usize].0 != self.turn {
            let is_safe = self.loses_no_work(state, stop, budget);
            // Nothing beyond an unsafe stop reaches more than it does.
            for &known in if is_safe { std::slice::from_ref(&stop) } else { self.kept.reached() } {
                self.is_safe[known as usize] = (self.turn, is_safe);
            }
        }
        self.is_safe[stop as usize].1
    }

    /// Floods ever farther, so that the usual yes costs little however large the maze is.
    fn loses_no_work(&mut self, state: &State, stop: Stop, budget: &mut Budget) -> bool {
        let Self { tasks, kept, lost, .. } = self;
        let has_work = |&stop: &Stop| {
            let is_pending = tasks.at(stop).is_some_and(|number| state.pending.contains(number));
            is_pending || stop == tasks.finish || state.stoppers.contains(&stop)
        };
        let (here, mut size) = (state.pose.stop(), FIRST_FLOOD);
        kept.restart(stop);
        loop {
            let is_whole = kept.spread(size, &state.occupied, |_| true, budget);
            if kept.has_reached(here) {
                return true;
            }
            lost.restart(here);
            let is_small = lost.spread(
                size / KEPT_PER_LOST,
                &state.occupied,
                |stop| !kept.has_reached(stop),
                budget,
            );
            if lost.reached().iter().any(has_work) {
                if is_whole {
                    return false;
                }
            } else if is_small {
                return true;
            }
            size *= 2;
        }
    }

    /// The leg that leaves a stopper just before the point of no return on the way to the nearest
    /// target, and its distance; if that way has such a point.
    pub fn stopper(
        &mut self,
        state: &State,
        is_target: impl Fn(Pose) -> bool,
        router: &mut Router,
        budget: &mut Budget,
    ) -> Option<(Leg, u32)> {
        if state.carrying == 0 {
            return None;
        }
        let target = router.find(state.pose, &state.occupied, budget, is_target)?;
        if self.is_safe(state, target.pose.stop(), budget) {
            return None;
        }
        let way = router.way_to(target);
        // Once some work is out of reach it stays so, so bisection finds the place.
        let last_free =
            way.partition_point(|visit| self.is_safe(state, visit.pose.stop(), budget)) - 1;
        let brink = way[last_free];
        let leg = Leg { arrival: brink.pose, deed: Deed::LeaveStopper };
        (!state.occupied.contains(brink.pose.stop() as usize)).then_some((leg, brink.distance))
    }
}
