//! Turning the legs that the beam chose into commands.

use std::iter::repeat_n;

use eralk_core::Command;

use super::state::{Leg, State};
use crate::budget::Budget;
use crate::model::route::{Router, Visit};
use crate::model::stops::Stop;
use crate::model::tasks::Tasks;

#[derive(Default)]
pub struct Found {
    pub program: Vec<Command>,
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
    router.find_stop(state.pose, &state.occupied, budget, tasks.finish)
}
