//! Keeping out of one-way traps, and leaving stoppers when there is no other way.

use super::state::{Deed, Leg, State};
use crate::budget::Budget;
use crate::route::{Flood, Router};
use crate::stops::{Pose, Stop, Stops};
use crate::tasks::Tasks;

pub struct Caution<'a> {
    tasks: &'a Tasks<'a>,
    flood: Flood<'a>,
    /// What is known about each stop, and for which state's turn.
    is_safe: Vec<(u64, bool)>,
    turn: u64,
}

impl<'a> Caution<'a> {
    pub fn new(stops: &'a Stops, tasks: &'a Tasks) -> Self {
        Self { tasks, flood: Flood::new(stops), is_safe: vec![(0, false); stops.len()], turn: 0 }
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
            let Self { tasks, flood, .. } = self;
            let is_safe = flood.leads(stop, state.pose.stop(), &state.occupied, budget) || {
                let pending = state.pending.ones().map(|number| tasks.list[number].stop);
                let mut left = pending.chain(state.stoppers.iter().copied()).chain([tasks.finish]);
                left.all(|stop| flood.has_reached(stop))
            };
            // Nothing beyond an unsafe stop reaches more than it does.
            for &known in if is_safe { std::slice::from_ref(&stop) } else { flood.reached() } {
                self.is_safe[known as usize] = (self.turn, is_safe);
            }
        }
        self.is_safe[stop as usize].1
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
        // Once the way back is lost it stays lost, so bisection finds the place.
        let last_free = way.partition_point(|visit| {
            self.flood.leads(visit.pose.stop(), state.pose.stop(), &state.occupied, budget)
        }) - 1;
        let brink = way[last_free];
        let leg = Leg { arrival: brink.pose, deed: Deed::LeaveStopper };
        (!state.occupied.contains(brink.pose.stop() as usize)).then_some((leg, brink.distance))
    }
}
