//! The order in which to put the places right: from the far ends towards the finish, so that no
//! door loses its stopper while there is work behind it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::map::Map;
use crate::search::scramble::scramble;

/// A way through a door that must end up empty counts as this many others, since it needs a stopper.
const EMPTY_DOOR: u64 = 1000;
/// Enough chance to swap ways of nearly equal length, so that each seed has its own order.
const JITTER: u64 = 4;

pub struct Agenda {
    pub places: Vec<u32>,
    /// By place: its index in `places`.
    pub ranks: Vec<u32>,
    /// By place: the next on its way to the finish.
    parents: Vec<Option<u32>>,
    /// By place: how many lie behind it.
    behind: Vec<u32>,
}

impl Agenda {
    /// Each place comes after all that lie behind it, and the start's branch comes first.
    pub fn new(map: &Map, seed: u64) -> Self {
        let parents = tree(map, seed);
        let mut children = vec![Vec::new(); map.places.len()];
        for (place, parent) in (0..).zip(&parents) {
            parent.iter().for_each(|&parent| children[parent as usize].push(place));
        }
        let mut branch = map.start;
        while let Some(parent) = parents[branch as usize] {
            children[parent as usize].sort_by_key(|&child| child != branch);
            branch = parent;
        }
        let (mut waiting, mut places) = (vec![map.finish], Vec::new());
        while let Some(place) = waiting.pop() {
            places.push(place);
            waiting.extend(&children[place as usize]);
        }
        places.reverse();
        let (mut ranks, mut behind) = (vec![0; map.places.len()], vec![0; map.places.len()]);
        for (rank, &place) in (0..).zip(&places) {
            ranks[place as usize] = rank;
            if let Some(parent) = parents[place as usize] {
                behind[parent as usize] += 1 + behind[place as usize];
            }
        }
        Self { places, ranks, parents, behind }
    }

    /// Whether a step is the next on the usual way to the place of some rank, or else to the finish.
    pub fn leads_to(&self, from: u32, to: u32, rank: u32) -> bool {
        let guards = |place: u32| {
            let own = self.ranks[place as usize];
            (own - self.behind[place as usize]..=own).contains(&rank)
        };
        if guards(from) {
            guards(to) && self.parents[to as usize] == Some(from)
        } else {
            self.parents[from as usize] == Some(to)
        }
    }
}

/// The cheapest ways to the finish. The seed decides near ties.
fn tree(map: &Map, seed: u64) -> Vec<Option<u32>> {
    let mut parents = vec![None; map.places.len()];
    let mut is_reached = vec![false; map.places.len()];
    let mut waiting = BinaryHeap::from([Reverse((0, map.finish, None))]);
    while let Some(Reverse((cost, number, parent))) = waiting.pop() {
        if std::mem::replace(&mut is_reached[number as usize], true) {
            continue;
        }
        parents[number as usize] = parent;
        let place = &map.places[number as usize];
        let cost = cost + if place.is_door && place.items.wanted == 0 { EMPTY_DOOR } else { 1 };
        for exit in &place.exits {
            let jitter = scramble(seed << 32 ^ u64::from(exit.to)) % JITTER;
            waiting.push(Reverse((cost + jitter, exit.to, Some(number))));
        }
    }
    parents
}
