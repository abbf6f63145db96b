//! A good order for tasks that only collect, found as for a travelling salesman.
//!
//! Simulated annealing moves a stretch of the order to just after a task that is near its start, and
//! accepts ever fewer moves that lengthen the walk.
//!
//! Distances are measured with every item still in place, to serve as a stopper. See
//! [`Tasks::along`] for how such a walk is made real.

use std::ops::ControlFlow;

use eralk_core::{Heading, Random};

use super::temperature::tolerance;
use crate::budget::Budget;
use crate::model::route::Router;
use crate::model::stops::{Pose, Stop, Stops, every_heading};
use crate::model::tasks::Tasks;
use crate::work;

/// The table of distances is quadratic in the tasks.
const MOST_TASKS: usize = 1500;
/// Half of the moves take one task, a quarter up to this many, and the rest any number.
const SHORT_STRETCH: usize = 3;
/// A task is seldom best followed by any but its nearest few.
const NEIGHBOURS: usize = 8;
/// What a place that was not reached is taken to cost, beyond its distance: a stopper, there and back.
const UNREACHED: u32 = 10;

/// A task's number times four, plus the heading on arrival. The start and the finish come last.
type Arrival = usize;

pub struct Annealer<'a> {
    stops: &'a Stops,
    tasks: &'a Tasks<'a>,
    poses: Vec<Pose>,
    /// From each arrival to each.
    distances: Vec<u16>,
    /// By task, and for the start: the tasks nearest to it.
    neighbours: Vec<Vec<usize>>,
}

impl<'a> Annealer<'a> {
    /// Measures with at most `allowance` work, if the tasks are of a number to anneal.
    pub fn new(
        stops: &'a Stops,
        tasks: &'a Tasks,
        allowance: u64,
        budget: &mut Budget,
    ) -> Option<Self> {
        let count = tasks.list.len();
        if count > MOST_TASKS {
            return None;
        }
        let places =
            tasks.list.iter().map(|task| task.stop).chain([stops.start.stop(), tasks.finish]);
        let poses: Vec<Pose> = places.flat_map(every_heading).collect();
        let mut annealer =
            Self { stops, tasks, poses, distances: Vec::new(), neighbours: Vec::new() };
        let mut router = Router::new(stops);
        let most_visits = allowance / work::TOUR_VISIT / annealer.poses.len() as u64;
        for from in 0..annealer.poses.len() {
            annealer.measure_from(from, most_visits, &mut router, budget);
            if budget.is_over() {
                return None;
            }
        }
        let nearest = |from: usize| {
            let apart = |to: usize| {
                (0..16).map(|ways| annealer.distance(4 * from + ways / 4, 4 * to + ways % 4)).min()
            };
            let mut others: Vec<usize> = (0..count).filter(|&to| to != from).collect();
            others.sort_by_cached_key(|&to| apart(to));
            others.truncate(NEIGHBOURS);
            others
        };
        annealer.neighbours = (0..=count).map(nearest).collect();
        Some(annealer)
    }

    fn measure_from(
        &mut self,
        from: Arrival,
        mut visits_left: u64,
        router: &mut Router,
        budget: &mut Budget,
    ) {
        let (stops, tasks) = (self.stops, self.tasks);
        let (mut row, mut horizon) = (vec![u32::MAX; self.poses.len()], 0);
        router.search(self.poses[from], &stops.occupied, budget, |visit, _| {
            let (stop, heading) = (visit.pose.stop(), visit.pose.heading() as usize);
            let finish = (stop == tasks.finish).then_some(tasks.list.len() + 1);
            for place in tasks.at(stop).into_iter().chain(finish) {
                row[4 * place + heading] = visit.distance;
            }
            (horizon, visits_left) = (visit.distance, visits_left.saturating_sub(1));
            if visits_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // What was not reached is far off, or behind a one-way trap that a stopper must undo.
        let origin = stops.position(self.poses[from].stop());
        let guess = |pose: Pose| {
            let at = stops.position(pose.stop());
            horizon + UNREACHED + (at.row.abs_diff(origin.row) + at.col.abs_diff(origin.col)) / 2
        };
        let known_or_guess =
            |(distance, &pose)| if distance == u32::MAX { guess(pose) } else { distance };
        budget.spend(row.len() as u64);
        let row = row.into_iter().zip(&self.poses).map(known_or_guess);
        self.distances.extend(row.map(|distance| distance.min(u16::MAX.into()) as u16));
    }

    #[inline]
    fn distance(&self, from: Arrival, to: Arrival) -> i32 {
        self.distances[from * self.poses.len() + to].into()
    }

    /// The stops along a short walk past every task, after about `work` of annealing.
    pub fn walk(&self, work: u64, seed: u64, budget: &mut Budget) -> Vec<Stop> {
        let count = self.tasks.list.len();
        let first = 4 * count + Heading::North as usize;
        let arrivals =
            [first].into_iter().chain((0..count).map(|task| 4 * task)).chain([4 * count + 4]);
        let mut order = Order { arrivals: arrivals.collect(), places: (1..=count).collect() };
        let (mut random, moves) = (Random::new(seed), work / work::TOUR_MOVE);
        for done in 0..moves {
            let tolerance = tolerance(moves - done, moves, &mut random) as i32;
            let shifted = self.try_move(&mut order, tolerance, &mut random);
            budget.spend(work::TOUR_MOVE + shifted as u64 / work::SHIFTS_PER_UNIT);
            if budget.is_over() {
                break;
            }
        }
        self.trail(&order.arrivals, budget)
    }

    /// Tries moving a stretch of the order to follow a task near its start. Gives how many arrivals shifted.
    fn try_move(&self, order: &mut Order, tolerance: i32, random: &mut Random) -> usize {
        let (arrivals, count) = (&order.arrivals, order.places.len());
        let dice = random.below(u32::MAX) as usize;
        let after = random.below(count as u32 + 1) as usize;
        let near = &self.neighbours[arrivals[after] / 4];
        let first = order.places[near[dice % NEIGHBOURS % near.len()]];
        let room = if first > after { count + 1 - first } else { after - first };
        let last = first + (dice >> 8) % room.min([1, 1, SHORT_STRETCH, count][dice >> 4 & 3]);

        let in_place = first == after + 1;
        let (before, behind) =
            (arrivals[after], arrivals[if in_place { last + 1 } else { after + 1 }]);
        let taken_out = self.distance(arrivals[first - 1], arrivals[first])
            + self.distance(arrivals[last], arrivals[last + 1]);
        let gaps = if in_place {
            0
        } else {
            self.distance(arrivals[first - 1], arrivals[last + 1]) - self.distance(before, behind)
        };
        let put_in = |head: Arrival, tail: Arrival| {
            self.distance(before, head) + self.distance(tail, behind)
        };
        // A single task may also take a new heading.
        let headings = (0..4).map(|way| arrivals[first] & !3 | (way + (dice >> 6)) & 3);
        let head = if first == last {
            headings.min_by_key(|&it| put_in(it, it)).unwrap_or(0)
        } else {
            arrivals[first]
        };
        if put_in(head, if first == last { head } else { arrivals[last] }) + gaps - taken_out
            > tolerance
        {
            return 0;
        }
        order.arrivals[first] = head;
        order.shift(first, last, after)
    }

    fn trail(&self, arrivals: &[Arrival], budget: &mut Budget) -> Vec<Stop> {
        let (mut router, mut visited) = (Router::new(self.stops), Vec::new());
        for pair in arrivals.windows(2) {
            let (from, to) = (self.poses[pair[0]], self.poses[pair[1]]);
            if let Some(end) = router.find(from, &self.stops.occupied, budget, |pose| pose == to) {
                visited.extend(router.way_to(end).iter().map(|visit| visit.pose.stop()));
            }
            visited.push(to.stop());
        }
        visited
    }
}

struct Order {
    /// From the start to the finish.
    arrivals: Vec<Arrival>,
    /// By task: its index in `arrivals`.
    places: Vec<usize>,
}

impl Order {
    /// Moves the arrivals `first..=last` to just behind the one at `after`, and counts those that shift.
    fn shift(&mut self, first: usize, last: usize, after: usize) -> usize {
        let (span, by) = if first > after {
            (after + 1..last + 1, first - after - 1)
        } else {
            (first..after + 1, last + 1 - first)
        };
        self.arrivals[span.clone()].rotate_left(by);
        span.clone().for_each(|index| self.places[self.arrivals[index] / 4] = index);
        span.len()
    }
}
