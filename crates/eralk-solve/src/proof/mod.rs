//! Lengths that no program is below. Each allows for items dropped anywhere as stoppers.
//!
//! `bound` counts the commands that every program must contain, which is quick on any maze and
//! exact on corridors. `exact` is A* over whole states, which settles small instances either way,
//! guided by `estimate`. Both measure distances as `relaxed` does, so that they never overcount.

mod bound;
mod estimate;
mod exact;
mod relaxed;

use eralk_core::{Command, Edge};

use self::exact::{Exact, Proof};
use crate::budget::Budget;
use crate::model::problem::{Demand, Problem};
use crate::model::tasks::{Change, Tasks};

/// A* tries each shortest path of a matrix in turn. With more, its budget ends among the first.
const MOST_PATHS: usize = 200;

pub fn counted_bound(problem: &Problem, tasks: &Tasks) -> usize {
    match &problem.demand {
        Demand::Changes(changes) => bound::lower_bound(changes, tasks, &problem.stops),
        Demand::OnePath(paths) => paths.lower_bound(),
    }
}

/// Whether the items can lie in so few ways that A* has a fair chance.
pub fn has_few_states(problem: &Problem) -> bool {
    /// Far more than it could visit, since the estimate rules out nearly all.
    const FEW: u128 = 1 << 80;
    let (stops, items) = (problem.stops.len() as u128, u128::from(problem.grid.total_items()));
    let (fewer, more) = (stops.min(items), stops.max(items));
    let choose =
        |ways: u128, taken: u128| Some(ways * (more + taken) / taken).filter(|&it| it < FEW);
    (1..=fewer).try_fold(1, choose).is_some()
}

/// Searches all programs shorter than `limit`. Gives the best found, and a length that none is below.
pub fn search_exactly(
    problem: &Problem,
    mut limit: usize,
    budget: &mut Budget,
) -> (Option<Vec<Command>>, usize) {
    let Problem { grid, stops, finish, demand } = problem;
    let taking = |path: &Vec<Edge>| Change::taking(path, *finish, stops);
    let goals = match demand {
        Demand::Changes(changes) => vec![changes.clone()],
        Demand::OnePath(paths) => match paths.list(MOST_PATHS) {
            Some(paths) => paths.iter().map(taking).collect(),
            None => return (None, 0),
        },
    };
    let mut best = None;
    for (number, changes) in goals.iter().enumerate() {
        match Exact::new(grid, stops, changes, *finish, budget).search(limit, budget) {
            Proof::Shortest(program) => (limit, best) = (program.len(), Some(program)),
            Proof::NoneShorter => {}
            Proof::AtLeast(length) if number + 1 == goals.len() => return (best, length),
            Proof::AtLeast(_) => return (best, 0),
        }
    }
    (best, limit)
}
