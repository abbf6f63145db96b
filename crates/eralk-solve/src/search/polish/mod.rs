//! Shortens a working program by simulated annealing, whatever stoppers it relies on.
//!
//! The program is read as calls (`call`). This module proposes other orders for them, and leaving
//! some out. `itinerary` finds the walks that a proposal needs, and takes it if it is good enough.

mod call;
mod itinerary;

use std::ops::ControlFlow;

use eralk_core::{Command, Grid, Heading, Random};
use rustc_hash::FxHashMap;

use self::itinerary::{Itinerary, Proposal};
use super::temperature::tolerance;
use crate::budget::Budget;
use crate::model::route::Router;
use crate::model::stops::{Pose, Stop, Stops};
use crate::work;

/// A call is seldom best followed by any but the nearest few.
const NEIGHBOURS: usize = 8;
/// A proposal's kind is drawn by lot. A new walk has one lot, and each way of dropping calls has two.
/// Swaps gain the most, and have the rest.
const LOTS: u32 = 50;
const DROP_LOTS: u32 = 2;
/// Half of the swaps move no more calls than this, since short stretches fit in most often.
const SHORT_STRETCH: u32 = 3;

/// The shortest form of the program that about `work` finds.
pub fn polish(
    mut program: Vec<Command>,
    grid: &Grid,
    stops: &Stops,
    work: u64,
    seed: u64,
    budget: &mut Budget,
) -> Vec<Command> {
    let end = budget.spent() + work;
    let Some(mut itinerary) = Itinerary::new(&program, grid, stops) else { return program };
    let neighbours = neighbours(&itinerary, stops, budget);
    let mut proposer = Proposer { neighbours, random: Random::new(seed) };
    let is_over = |budget: &mut Budget| budget.is_over() || budget.spent() >= end;
    while itinerary.calls.len() > 1 && !is_over(budget) {
        let mut index = 0;
        while index + 1 < itinerary.calls.len() && !is_over(budget) {
            let tolerance = tolerance(end - budget.spent(), work, &mut proposer.random);
            budget.spend(work::PROPOSAL);
            if let Some(proposal) = proposer.propose(&itinerary, index) {
                itinerary.consider(&proposal, tolerance, budget);
            }
            index += 1;
        }
        if itinerary.calls.iter().map(|call| call.cost as usize).sum::<usize>() < program.len() {
            program = call::spell(&itinerary.calls);
            budget.spend(program.len() as u64);
        }
    }
    program
}

/// For the start and each stop that is called at, the nearest of the latter.
fn neighbours(
    itinerary: &Itinerary,
    stops: &Stops,
    budget: &mut Budget,
) -> FxHashMap<Stop, Vec<Stop>> {
    let called = || itinerary.calls.iter().map(|call| call.change.stop);
    let (mut router, mut halts) = (Router::new(stops), stops.occupied.clone());
    halts.extend(called().map(|stop| stop as usize));
    let mut neighbours = FxHashMap::<Stop, Vec<Stop>>::default();
    for stop in called().chain([stops.start.stop()]) {
        let near = neighbours.entry(stop).or_default();
        router.search(Pose::new(stop, Heading::North), &halts, budget, |visit, budget| {
            if near.len() == NEIGHBOURS || budget.is_over() {
                return ControlFlow::Break(());
            }
            let at = visit.pose.stop();
            if !itinerary.calls_at(at).is_empty() && !near.contains(&at) {
                near.push(at);
            }
            ControlFlow::Continue(())
        });
    }
    neighbours
}

struct Proposer {
    neighbours: FxHashMap<Stop, Vec<Stop>>,
    random: Random,
}

impl Proposer {
    /// A change at a call other than the last.
    fn propose(&mut self, itinerary: &Itinerary, first: usize) -> Option<Proposal> {
        let count = itinerary.calls.len();
        let here = itinerary.calls_at(itinerary.calls[first].change.stop);
        let next_here = || here.iter().copied().filter(|&index| index > first).min();
        let pieces = match self.random.below(LOTS) {
            // The same calls, with a new walk to one.
            0 => [0..0, 0..0, first..count],
            // One call fewer at a stop that has others.
            lot if lot <= DROP_LOTS && here.len() > 1 => [0..0, 0..0, first + 1..count],
            // Neither leaving a stopper nor fetching it, or neither borrowing nor bringing back.
            lot if (DROP_LOTS + 1..=2 * DROP_LOTS).contains(&lot) => {
                let again = next_here().filter(|&again| again + 1 < count)?;
                [0..0, first + 1..again, again + 1..count]
            }
            lot => return self.swap(itinerary, first, lot % 2 == 0),
        };
        Some(Proposal { first, pieces })
    }

    /// Lets two stretches change places, so that a call near the robot takes the place of call `a`.
    fn swap(&mut self, itinerary: &Itinerary, a: usize, is_short: bool) -> Option<Proposal> {
        let b = self.call_near(itinerary, a)?;
        let c = if is_short {
            b + 1 + self.random.below(SHORT_STRETCH) as usize
        } else {
            self.call_near(itinerary, b)?
        };
        let rotations = [[a, b, c], [b, c, a], [c, a, b]];
        let count = itinerary.calls.len();
        let [a, b, c] = rotations.into_iter().find(|&[a, b, c]| a < b && b < c && c < count)?;
        Some(Proposal { first: a, pieces: [b..c, a..b, c..count] })
    }

    /// Some call near to where the robot sets out on another.
    fn call_near(&mut self, itinerary: &Itinerary, index: usize) -> Option<usize> {
        let near = &self.neighbours[&itinerary.before(index).pose.stop()];
        let calls = itinerary.calls_at(*near.get(self.random.below(near.len() as u32) as usize)?);
        calls.get(self.random.below(calls.len() as u32) as usize).copied()
    }
}
