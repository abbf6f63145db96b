//! The estimate for exact search: the shortest relaxed tour of some wrong stops, then the finish.
//!
//! It picks some changed stops, each the farthest from the finish and from those picked before. For
//! every subset of them, the Held–Karp method tabulates the shortest relaxed walk through it to the
//! finish. A program must visit every stop that is still wrong, so this never overestimates.

use crate::budget::Budget;
use crate::model::stops::{Pose, Stop, Stops, every_heading};
use crate::model::tasks::Change;
use crate::proof::relaxed::{FAR, distances_to, nearest};
use crate::work;

/// The table has an entry for every set of them.
const MOST_STOPS: usize = 14;

pub struct Estimator {
    pub finish: Stop,
    /// A set of these is a bit mask.
    stops: Vec<Stop>,
    /// By pose: the distance to each of the tour's stops with each heading.
    to_stop: Vec<[u32; 4]>,
    to_finish: Vec<u32>,
    /// By set: the rest of the tour from each of its stops with each heading.
    onward: Vec<[u32; 4]>,
}

impl Estimator {
    /// Takes in as many of the changed stops as a quarter of the budget pays for, spread far apart.
    pub fn new(stops: &Stops, changes: &[Change], finish: Stop, budget: &mut Budget) -> Self {
        let work = |count: usize| {
            let (steps, searches) = ((1 << count) * count * count, 4 * count + 1);
            work::TABLE_STEP * steps as u64 + work::RELAXED_STOP * (searches * stops.len()) as u64
        };
        let most =
            (0..=MOST_STOPS).rev().find(|&count| work(count) <= budget.left() / 4).unwrap_or(0);
        let to_finish = distances_to(stops, &every_heading(finish));

        let (mut chosen, mut tables) = (Vec::new(), Vec::new());
        let mut remoteness: Vec<_> =
            changes.iter().map(|c| (nearest(&to_finish, c.stop), c.stop)).collect();
        while chosen.len() < most
            && let Some(&(1.., stop)) = remoteness.iter().max()
        {
            let table = every_heading(stop).map(|pose| distances_to(stops, &[pose]));
            for (distance, other) in &mut remoteness {
                *distance = table.iter().map(|to| nearest(to, *other)).fold(*distance, u32::min);
            }
            chosen.push(stop);
            tables.push(table);
        }
        let count = chosen.len();
        budget.spend(work(count));

        let row =
            |pose: usize| tables.iter().map(move |table| [0, 1, 2, 3].map(|way| table[way][pose]));
        let to_stop = (0..4 * stops.len()).flat_map(row).collect();
        let mut tour = Self {
            finish,
            stops: chosen,
            to_stop,
            to_finish,
            onward: vec![[FAR; 4]; count << count],
        };
        for set in 1..1u32 << count {
            for at in members(set) {
                let rest =
                    every_heading(tour.stops[at]).map(|pose| tour.shortest(pose, set ^ 1 << at));
                tour.onward[set as usize * count + at] = rest;
            }
        }
        tour
    }

    /// The stop's bit in a set, or none if the tour leaves it out.
    pub fn bit_of(&self, stop: Stop) -> u32 {
        self.stops.iter().position(|&known| known == stop).map_or(0, |at| 1 << at)
    }

    #[inline]
    pub fn shortest(&self, from: Pose, unvisited: u32) -> u32 {
        let count = self.stops.len();
        let by_way_of = |at: usize| {
            let (there, onward) = (
                self.to_stop[from.index() * count + at],
                self.onward[unvisited as usize * count + at],
            );
            (0..4).map(|way| there[way] + onward[way]).fold(FAR, u32::min)
        };
        members(unvisited).map(by_way_of).min().unwrap_or(self.to_finish[from.index()])
    }
}

fn members(set: u32) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
