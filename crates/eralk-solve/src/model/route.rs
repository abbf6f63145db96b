//! Shortest ways through the maze while its items stay where they are.

use std::ops::ControlFlow;

use eralk_core::Command;
use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::model::stops::{Pose, Stop, Stops};

/// A pose that a search reached, and how.
#[derive(Clone, Copy)]
pub struct Visit {
    pub pose: Pose,
    pub distance: u32,
    /// The command that led here; `NOP` at the origin.
    pub command: Command,
    previous: u32,
}

impl Visit {
    pub fn is_by_turning(&self) -> bool {
        matches!(self.command, Command::TurnLeft | Command::TurnRight)
    }
}

/// Breadth-first search over poses. Its memory is reused, so a short search is cheap in a huge maze.
pub struct Router<'a> {
    stops: &'a Stops,
    visits: Vec<Visit>,
    seen: Vec<bool>,
}

impl<'a> Router<'a> {
    pub fn new(stops: &'a Stops) -> Self {
        Self { stops, visits: Vec::new(), seen: vec![false; 4 * stops.len()] }
    }

    /// Shows `look` every pose in reach, nearest first, until it breaks. Gives that last visit.
    #[inline]
    pub fn search(
        &mut self,
        from: Pose,
        occupied: &FixedBitSet,
        budget: &mut Budget,
        mut look: impl FnMut(&Visit, &mut Budget) -> ControlFlow<()>,
    ) -> Option<Visit> {
        let Self { stops, visits, seen } = self;
        visits.drain(..).for_each(|visit| seen[visit.pose.index()] = false);
        visits.push(Visit { pose: from, distance: 0, command: Command::Nop, previous: 0 });
        seen[from.index()] = true;
        let (mut shown, mut index, mut work) = (0, 0, 0);
        'search: while let Some(&visit) = visits.get(index) {
            // All that is known is shown first, as a move may scan a whole line of the maze.
            while let Some(visit) = visits.get(shown) {
                if look(visit, budget).is_break() {
                    break 'search;
                }
                shown += 1;
            }
            let mut reach = |command, pose: Pose| {
                if !std::mem::replace(&mut seen[pose.index()], true) {
                    visits.push(Visit {
                        pose,
                        distance: visit.distance + 1,
                        command,
                        previous: index as u32,
                    });
                }
            };
            stops.moves(visit.pose, occupied, &mut work, &mut reach);
            visit.pose.turns().into_iter().for_each(|(command, pose)| reach(command, pose));
            index += 1;
        }
        budget.spend(work);
        visits.get(shown).copied()
    }

    /// The nearest pose that passes `test`.
    pub fn find(
        &mut self,
        from: Pose,
        occupied: &FixedBitSet,
        budget: &mut Budget,
        test: impl Fn(Pose) -> bool,
    ) -> Option<Visit> {
        let look = |visit: &Visit, _: &mut Budget| {
            if test(visit.pose) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.search(from, occupied, budget, look)
    }

    /// The nearest pose on a stop.
    pub fn find_stop(
        &mut self,
        from: Pose,
        occupied: &FixedBitSet,
        budget: &mut Budget,
        stop: Stop,
    ) -> Option<Visit> {
        self.find(from, occupied, budget, |pose| pose.stop() == stop)
    }

    /// The commands that lead to a visit of the latest search.
    pub fn commands_to(&self, end: Visit) -> impl Iterator<Item = Command> {
        self.way_to(end).into_iter().skip(1).map(|visit| visit.command)
    }

    /// The way to a visit of the latest search, from its origin on.
    pub fn way_to(&self, end: Visit) -> Vec<Visit> {
        let back =
            |visit: &Visit| (visit.distance > 0).then(|| self.visits[visit.previous as usize]);
        let mut way: Vec<Visit> = std::iter::successors(Some(end), back).collect();
        way.reverse();
        way
    }
}
