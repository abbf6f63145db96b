//! An instance in the solver's terms.

use eralk_core::{Command, Edge, Grid, Heading, Instance, ItemGoal, Position};

use crate::bound;
use crate::branches::Branches;
use crate::budget::Budget;
use crate::exact::{Exact, Proof};
use crate::paths::Paths;
use crate::rooms::Map;
use crate::route::Router;
use crate::stops::{Pose, Stop, Stops};
use crate::tasks::{Change, Tasks};

/// Exact search tries each shortest path of a matrix in turn, if there are at most this many.
const MOST_PATHS: usize = 200;

enum Work {
    Changes(Vec<Change>),
    OnePath(Paths),
}

pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub stops: Stops,
    pub finish: Stop,
    work: Work,
}

impl<'a> Problem<'a> {
    /// Fails with a cell that the goal needs and the robot cannot stop on.
    pub fn new(instance: &'a Instance) -> Result<Self, Position> {
        let (grid, goal, stops) =
            (&instance.maze().grid, instance.goal(), Stops::new(instance.maze()));
        let finish = stops.at(goal.finish).ok_or(goal.finish)?;
        let work = match &goal.items {
            ItemGoal::Anywhere => Work::Changes(Vec::new()),
            ItemGoal::Exactly(wanted) => Work::Changes(Change::towards(wanted, grid, &stops)?),
            ItemGoal::ShortestPath(goal) => Work::OnePath(Paths::new(grid, *goal)),
        };
        Ok(Self { grid, stops, finish, work })
    }

    pub fn moves_no_item(&self) -> bool {
        matches!(&self.work, Work::Changes(changes) if changes.is_empty())
    }

    /// With `with_errands`, all the work in a dead end is one task.
    pub fn tasks(&self, with_errands: bool) -> Tasks<'_> {
        match &self.work {
            Work::Changes(changes) => {
                Tasks::for_changes(changes, &self.stops, self.finish, with_errands)
            }
            Work::OnePath(paths) => Tasks::for_paths(paths, &self.stops, self.finish),
        }
    }

    /// The shortest way to the finish that moves no item.
    ///
    /// If no item needs moving, this is optimal: to move one the robot must stand on its cell, and
    /// turning there at once is quicker than coming back later to be stopped by it, or not to be.
    pub fn plain_walk(&self, budget: &mut Budget) -> Option<(Vec<Command>, Pose)> {
        let mut router = Router::new(&self.stops);
        let end = router.find(self.stops.start, &self.stops.occupied, budget, |pose| {
            pose.stop() == self.finish
        })?;
        Some((router.commands_to(end).collect(), end.pose))
    }

    /// For a goal that only gathers: the shorter of going row by row and column by column.
    pub fn gather_by_lines(&self, budget: &mut Budget) -> Option<Vec<Command>> {
        let Work::Changes(changes) = &self.work else { return None };
        let walk = self.plain_walk(budget)?;
        [Heading::East, Heading::South]
            .into_iter()
            .filter_map(|along| {
                Branches::new(&self.stops, changes, walk.clone(), along).gather(budget)
            })
            .min_by_key(Vec::len)
    }

    pub fn lower_bound(&self, tasks: &Tasks) -> usize {
        match &self.work {
            Work::Changes(changes) => bound::lower_bound(changes, tasks, &self.stops),
            Work::OnePath(paths) => paths.lower_bound(),
        }
    }

    /// Whether it is too large for rooms, polishing and A*, which start with tables over all stops.
    pub fn is_huge(&self) -> bool {
        self.stops.len() > 200_000
    }

    /// The maze as rooms and doors, unless it is huge or a matrix, which has no traps.
    pub fn map(&self) -> Option<Map> {
        let Work::Changes(changes) = &self.work else { return None };
        (!self.is_huge()).then(|| Map::new(self.grid, &self.stops, changes, self.finish))
    }

    /// Whether the items can lie in so few ways that exact search has a fair chance.
    pub fn has_few_states(&self) -> bool {
        let (stops, items) = (self.stops.len() as u128, u128::from(self.grid.total_items()));
        let (fewer, more) = (stops.min(items), stops.max(items));
        let choose = |ways: u128, taken: u128| {
            Some(ways * (more + taken) / taken).filter(|&ways| ways < 1 << 80)
        };
        (1..=fewer).try_fold(1, choose).is_some()
    }

    /// Searches all programs shorter than `limit`. Gives the best found, and a length that none is below.
    pub fn search_exactly(
        &self,
        mut limit: usize,
        budget: &mut Budget,
    ) -> (Option<Vec<Command>>, usize) {
        let taking = |path: &Vec<Edge>| Change::taking(path, self.finish, &self.stops);
        let goals = match &self.work {
            Work::Changes(changes) => vec![changes.clone()],
            Work::OnePath(paths) => match paths.list(MOST_PATHS) {
                Some(paths) => paths.iter().map(taking).collect(),
                None => return (None, 0),
            },
        };
        let mut best = None;
        for (number, changes) in goals.iter().enumerate() {
            match Exact::new(self.grid, &self.stops, changes, self.finish, budget)
                .search(limit, budget)
            {
                Proof::Shortest(program) => (limit, best) = (program.len(), Some(program)),
                Proof::NoneShorter => {}
                Proof::AtLeast(length) if number + 1 == goals.len() => return (best, length),
                Proof::AtLeast(_) => return (best, 0),
            }
        }
        (best, limit)
    }
}
