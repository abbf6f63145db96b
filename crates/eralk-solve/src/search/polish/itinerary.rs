//! A list of calls that stays a working program while it is rearranged.

use std::ops::{ControlFlow, Range};

use eralk_core::{Command, Grid, Heading};
use rustc_hash::FxHashMap;

use super::call::{self, Call, Robot, Walk};
use crate::budget::Budget;
use crate::model::floor::Floor;
use crate::model::route::Router;
use crate::model::stops::{Pose, Stop, Stops};
use crate::work;

/// Remembered distances go stale as the items move, so only this many a call are kept.
const DISTANCES_PER_CALL: usize = 64;

pub struct Itinerary<'a> {
    stops: &'a Stops,
    router: Router<'a>,
    /// The last is on the finish.
    pub calls: Vec<Call>,
    /// By stop: the indices of its calls.
    indices: Vec<Vec<usize>>,
    /// As it is after `cursor` calls.
    floor: Floor,
    cursor: usize,
    /// How far apart two stops were at least, when last searched.
    distances: FxHashMap<(Stop, Stop), u32>,
}

/// New calls to go in place of those from `first` on: some pieces of the old, in a new order.
/// The last piece runs to the end.
pub struct Proposal {
    pub first: usize,
    pub pieces: [Range<usize>; 3],
}

impl<'a> Itinerary<'a> {
    pub fn new(program: &[Command], grid: &Grid, stops: &'a Stops) -> Option<Self> {
        let mut floor = Floor::new(grid, stops);
        let calls = call::read(&mut floor, program, stops)?;
        let mut itinerary = Self {
            stops,
            router: Router::new(stops),
            indices: vec![Vec::new(); stops.len()],
            floor,
            cursor: calls.len(),
            calls,
            distances: FxHashMap::default(),
        };
        itinerary.index(0..itinerary.cursor);
        Some(itinerary)
    }

    pub fn calls_at(&self, stop: Stop) -> &[usize] {
        &self.indices[stop as usize]
    }

    /// The robot as it sets out on a call.
    pub fn before(&self, index: usize) -> Robot {
        index.checked_sub(1).map_or(Robot::initial(self.stops), |last| self.calls[last].after)
    }

    /// Takes a proposal if it works, and costs at most `tolerance` more commands.
    pub fn consider(&mut self, proposal: &Proposal, tolerance: u32, budget: &mut Budget) {
        let Proposal { first, pieces } = proposal;
        let pieces = || pieces.iter().filter(|piece| !piece.is_empty());
        // All calls but those that follow on within a piece give up their cost.
        let gaps = pieces().map(|piece| piece.end).chain([*first]);
        let gaps = gaps.filter(|&index| index < self.calls.len());
        let left_out = gaps.filter(|index| pieces().all(|piece| piece.start != *index));
        let freed = pieces().map(|piece| piece.start).chain(left_out);
        let allowance = tolerance + freed.map(|index| self.calls[index].cost).sum::<u32>();

        let (mut from, mut guess) = (self.before(*first).pose.stop(), 0);
        for piece in pieces() {
            let to = self.calls[piece.start].change.stop;
            guess += self.distances.get(&(from, to)).copied().unwrap_or(0);
            from = self.calls[piece.end - 1].change.stop;
        }
        if guess > allowance {
            return;
        }

        self.seek(*first, budget);
        let mut trial = Vec::new();
        let end = self.try_out(proposal, allowance, &mut trial, budget);
        trial.iter().rev().for_each(|call| self.floor.put(call.change.stop, call.change.initial));
        if let Some(end) = end {
            self.replace(*first..end, trial, budget);
        }
    }

    fn seek(&mut self, index: usize, budget: &mut Budget) {
        budget.spend(self.cursor.abs_diff(index) as u64);
        for call in self.calls[index.min(self.cursor)..self.cursor].iter().rev() {
            self.floor.put(call.change.stop, call.change.initial);
        }
        for call in &self.calls[self.cursor.min(index)..index] {
            self.floor.put(call.change.stop, call.change.wanted);
        }
        self.cursor = index;
    }

    /// Makes the proposed calls until all is as it was after an old one. Gives the index after that.
    fn try_out(
        &mut self,
        Proposal { first, pieces }: &Proposal,
        mut allowance: u32,
        trial: &mut Vec<Call>,
        budget: &mut Budget,
    ) -> Option<usize> {
        let (mut robot, count) = (self.before(*first), self.calls.len());
        for (piece, index) in
            pieces.iter().flat_map(|piece| piece.clone().map(move |at| (piece, at)))
        {
            let Call { walk, change, cost, after } = self.calls[index].clone();
            let follows_on = index > piece.start;
            allowance += if follows_on { cost } else { 0 };
            let walk = if follows_on && self.still_works(&walk, robot.pose, budget) {
                walk
            } else {
                let next = self.calls[index + 1..piece.end].first();
                let onward = next.and_then(|next| next.walk.first()).map(|(_, to)| to.heading());
                self.route(robot.pose, change.stop, onward, allowance, budget)?
            };
            let call = call::make(&mut self.floor, robot, walk, change.stop, change.wanted)?;
            let left = allowance.checked_sub(call.cost);
            robot = call.after;
            trial.push(call);
            allowance = left?;
            let rejoins = index + 1 == count || piece.end == count && robot.pose == after.pose;
            if rejoins && robot.layout == after.layout {
                return Some(index + 1);
            }
        }
        None
    }

    fn still_works(&self, walk: &Walk, mut from: Pose, budget: &mut Budget) -> bool {
        let mut work = work::WALK_CHECK + work::WALK_COMMAND * walk.len() as u64;
        let works = walk.iter().all(|&(command, to)| {
            let from = std::mem::replace(&mut from, to).facing(to.heading());
            command != Command::MoveToItem
                || self.stops.after_move(from, command, &self.floor.occupied, &mut work) == to
        });
        budget.spend(work);
        works
    }

    /// The best walk to a stop for going on in a heading, if it has about `most` commands or fewer.
    fn route(
        &mut self,
        from: Pose,
        to: Stop,
        onward: Option<Heading>,
        most: u32,
        budget: &mut Budget,
    ) -> Option<Walk> {
        let is_there =
            |pose: Pose| pose.stop() == to && onward.is_none_or(|way| way == pose.heading());
        // The turns at the end are the next call's to pay for.
        let (farthest, mut nearest) = (most + 2, most + 2);
        let end = self.router.search(from, &self.floor.occupied, budget, |visit, _| {
            if visit.pose.stop() == to {
                nearest = nearest.min(visit.distance);
            }
            let is_over = is_there(visit.pose) || visit.distance > farthest;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        budget.spend(work::WALK_SEARCH);
        if self.distances.len() > DISTANCES_PER_CALL * self.calls.len() {
            self.distances.clear();
        }
        self.distances.insert((from.stop(), to), nearest);
        let way = self.router.way_to(end.filter(|end| is_there(end.pose))?);
        let moves = way[1..].iter().filter(|visit| !visit.is_by_turning());
        Some(moves.map(|visit| (visit.command, visit.pose)).collect())
    }

    fn replace(&mut self, old: Range<usize>, new: Vec<Call>, budget: &mut Budget) {
        let fewer = old.len() - new.len();
        let moved = old.start..if fewer == 0 { old.end } else { self.calls.len() };
        for index in moved.clone() {
            self.indices[self.calls[index].change.stop as usize].retain(|&other| other != index);
        }
        self.calls.splice(old, new);
        self.index(moved.start..moved.end - fewer);
        budget.spend(work::MOVED_CALL * moved.len() as u64);
    }

    fn index(&mut self, indices: Range<usize>) {
        for index in indices {
            self.indices[self.calls[index].change.stop as usize].push(index);
        }
    }
}
