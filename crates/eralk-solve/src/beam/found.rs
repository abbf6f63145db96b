//! Turning the legs that the beam chose into commands.

use std::iter::repeat_n;

use eralk_core::Command;

use super::state::{Deed, Leg, State};
use crate::budget::Budget;
use crate::route::{Router, Visit};
use crate::stops::Stop;
use crate::tasks::Tasks;

#[derive(Default)]
pub struct Found {
    pub program: Vec<Command>,
    /// For each task done, its number and the length of the walk to it.
    pub walks: Vec<(u32, u32)>,
    /// Every stop that the robot stood on, errands aside.
    pub trail: Vec<Stop>,
}

impl Found {
    /// Spells out some legs from the initial state, and then the way to the finish.
    pub(super) fn spell(
        mut state: State,
        legs: &[Leg],
        tasks: &Tasks,
        router: &mut Router,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut found = Self::default();
        for &leg in legs {
            let walk =
                router.find(state.pose, &state.occupied, budget, |pose| pose == leg.arrival)?;
            found.follow(&router.way_to(walk));
            leg.perform(tasks, &mut found.program);
            state.advance(leg, walk.distance, tasks);
            if let Deed::Task(number) = leg.deed {
                found.walks.push((number, walk.distance));
            }
        }
        let walk = walk_to_finish(&state, tasks, router, budget)?;
        found.follow(&router.way_to(walk));
        found.program.extend(repeat_n(Command::Drop, tasks.final_drops as usize));
        Some(found)
    }

    fn follow(&mut self, way: &[Visit]) {
        self.program.extend(way.iter().skip(1).map(|visit| visit.command));
        self.trail.extend(way.iter().map(|visit| visit.pose.stop()));
    }
}

pub(super) fn walk_to_finish(
    state: &State,
    tasks: &Tasks,
    router: &mut Router,
    budget: &mut Budget,
) -> Option<Visit> {
    router.find(state.pose, &state.occupied, budget, |pose| pose.stop() == tasks.finish)
}
