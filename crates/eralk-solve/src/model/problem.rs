//! A maze's stops, and the work that its goal asks for on them.

use eralk_core::{Command, Grid, Instance, ItemGoal, Position};

use super::paths::Paths;
use super::route::Router;
use super::stops::{Pose, Stop, Stops};
use super::tasks::{Change, Tasks};
use crate::budget::Budget;

/// Past this many stops, tables over all of them take longer to build than a search has.
const HUGE: usize = 200_000;

pub enum Demand {
    Changes(Vec<Change>),
    /// The edges of any one of these paths, as a matrix asks.
    OnePath(Paths),
}

pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub stops: Stops,
    pub finish: Stop,
    pub demand: Demand,
}

impl<'a> Problem<'a> {
    /// Fails with a cell that the goal needs and the robot cannot stop on.
    pub fn new(instance: &'a Instance) -> Result<Self, Position> {
        let (grid, goal, stops) =
            (&instance.maze().grid, instance.goal(), Stops::new(instance.maze()));
        let finish = stops.at(goal.finish).ok_or(goal.finish)?;
        let demand = match &goal.items {
            ItemGoal::Anywhere => Demand::Changes(Vec::new()),
            ItemGoal::Exactly(wanted) => Demand::Changes(Change::towards(wanted, grid, &stops)?),
            ItemGoal::ShortestPath(goal) => Demand::OnePath(Paths::new(grid, *goal)),
        };
        Ok(Self { grid, stops, finish, demand })
    }

    pub fn moves_no_item(&self) -> bool {
        matches!(&self.demand, Demand::Changes(changes) if changes.is_empty())
    }

    /// With `with_errands`, all the work in a dead end is one task.
    pub fn tasks(&self, with_errands: bool) -> Tasks<'_> {
        match &self.demand {
            Demand::Changes(changes) => {
                Tasks::for_changes(changes, &self.stops, self.finish, with_errands)
            }
            Demand::OnePath(paths) => Tasks::for_paths(paths, &self.stops, self.finish),
        }
    }

    /// The shortest way to the finish that moves no item.
    ///
    /// If no item needs moving, this is optimal: to move one the robot must stand on its cell, and
    /// turning there at once is quicker than coming back later to be stopped by it, or not to be.
    pub fn plain_walk(&self, budget: &mut Budget) -> Option<(Vec<Command>, Pose)> {
        let mut router = Router::new(&self.stops);
        let end = router.find_stop(self.stops.start, &self.stops.occupied, budget, self.finish)?;
        Some((router.commands_to(end).collect(), end.pose))
    }

    /// Whether it is too large for rooms, polishing and A*.
    pub fn is_huge(&self) -> bool {
        self.stops.len() > HUGE
    }
}
