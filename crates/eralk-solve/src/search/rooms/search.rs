//! Best-first search over the robot's place on the map and the items in each place.
//!
//! Until its last visit a place need hold no more than its fixed items, or a door one stopper:
//! anything else serves as well in the inventory. So few counts are tried, and yet a search that
//! runs out of states proves that no program exists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::agenda::Agenda;
use super::map::{Exit, Map, Place};
use crate::budget::Budget;
use crate::search::scramble::scramble;
use crate::work;

/// What a state takes, tables and their slack included.
const STATE_BYTES: usize = 300;
/// The delay for a step that does not lead to the front, and for one that cannot be undone.
const DETOUR: u32 = 4;
const RISK: u32 = 1000;
/// Each earlier state with the same outline sets a state back by this many places of the agenda.
const ALIKE: i64 = 10;

/// The robot goes to a place, and leaves so many items there.
pub struct Step {
    pub place: u32,
    pub count: u32,
}

pub enum Outcome {
    Plan(Vec<Step>),
    Impossible,
    OutOfBudget,
}

/// What a place holds.
#[derive(Clone, Copy, PartialEq)]
struct Stock {
    count: u32,
    /// At first a room may hold the wanted count on the wrong cells.
    is_right: bool,
}

impl Stock {
    fn initial(place: &Place) -> Self {
        let is_right = place.spots.iter().all(|spot| spot.items.initial == spot.items.wanted);
        Self { count: place.items.initial, is_right }
    }

    /// Wide enough that no two states will share a hash, which a proof relies on.
    fn hash(self, place: u32) -> u128 {
        let name = u64::from(place) << 33 | u64::from(self.count) << 1 | u64::from(self.is_right);
        u128::from(scramble(name)) << 64 | u128::from(scramble(!name))
    }
}

#[derive(Clone, Copy)]
struct State {
    parent: u32,
    /// The place's stock before and after the step.
    stocks: [Stock; 2],
    hash: u128,
    /// How many places are not right.
    wrong: u32,
    /// For the steps since the front last advanced.
    delay: u32,
    outline: Outline,
}

/// States with the same outline differ only in details, so each new one waits behind the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Outline {
    place: u32,
    carrying: u32,
    /// The rank in the agenda of the first place that is not right.
    front: u32,
    /// How many places are in reach. It never grows.
    reach: u32,
    /// Whether the robot cannot turn straight back, so that `reach` is still to be counted.
    is_risky: bool,
}

/// The least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    setback: i64,
    delay: u32,
    state: u32,
}

struct Search<'a> {
    map: &'a Map,
    seed: u64,
    agenda: Agenda,
    states: Vec<State>,
    /// The state that `stocks` describes.
    current: u32,
    stocks: Vec<Stock>,
    seen: FxHashSet<(u32, u128)>,
    outlines: FxHashMap<Outline, i64>,
    waiting: BinaryHeap<Reverse<Turn>>,
}

/// Looks for a plan with about `work`, and in `memory` bytes.
pub fn search(map: &Map, seed: u64, work: u64, memory: usize, budget: &mut Budget) -> Outcome {
    let end = budget.spent() + work;
    let mut search = Search::new(map, seed);
    search.enter(map.start, false, budget);
    while let Some(Reverse(Turn { state: number, .. })) = search.waiting.pop() {
        let State { wrong, outline, .. } = search.states[number as usize];
        if (wrong, outline.carrying, outline.place) == (0, 0, map.finish) {
            return Outcome::Plan(search.plan(number));
        } else if budget.is_over()
            || budget.spent() > end
            || search.states.len() > memory / STATE_BYTES
        {
            return Outcome::OutOfBudget;
        }
        search.go_to(number, budget);
        if outline.is_risky {
            search.weigh_risk(budget);
        } else {
            search.expand(budget);
        }
    }
    Outcome::Impossible
}

impl<'a> Search<'a> {
    fn new(map: &'a Map, seed: u64) -> Self {
        let stocks: Vec<Stock> = map.places.iter().map(Stock::initial).collect();
        let outline =
            Outline { place: map.start, carrying: 0, front: 0, reach: u32::MAX, is_risky: false };
        let first = State {
            parent: 0,
            stocks: [stocks[map.start as usize]; 2],
            hash: 0,
            wrong: stocks.iter().filter(|stock| !stock.is_right).count() as u32,
            delay: 0,
            outline,
        };
        Self {
            map,
            seed,
            agenda: Agenda::new(map, seed),
            states: vec![first],
            current: 0,
            stocks,
            seen: FxHashSet::default(),
            outlines: FxHashMap::default(),
            waiting: BinaryHeap::new(),
        }
    }

    fn is_open(&self, exit: Exit) -> bool {
        !exit.needs_stopper || self.stocks[exit.to as usize].count > 0
    }

    /// Undoes and redoes steps until `stocks` describes a state.
    fn go_to(&mut self, number: u32, budget: &mut Budget) {
        let (mut from, mut to, mut redo) = (self.current, number, Vec::new());
        while from != to {
            budget.spend(work::PLAN_STEP);
            // A state's ancestors have lower numbers.
            let state = &self.states[from.max(to) as usize];
            if from > to {
                self.stocks[state.outline.place as usize] = state.stocks[0];
                from = state.parent;
            } else {
                redo.push(state);
                to = state.parent;
            }
        }
        for state in redo.into_iter().rev() {
            self.stocks[state.outline.place as usize] = state.stocks[1];
        }
        self.current = number;
    }

    fn expand(&mut self, budget: &mut Budget) {
        let (places, here) = (&self.map.places, self.states[self.current as usize].outline.place);
        for &exit in &places[here as usize].exits {
            if self.is_open(exit) {
                let onward = &places[exit.to as usize].exits;
                budget.spend(work::DOOR + onward.len() as u64 / 2);
                let can_return = onward.iter().any(|&back| back.to == here && self.is_open(back));
                self.enter(exit.to, !can_return, budget);
            }
        }
    }

    /// Adds a state for each count that is worth leaving in a place.
    fn enter(&mut self, place: u32, is_risky: bool, budget: &mut Budget) {
        let (parent, before) = (self.states[self.current as usize], self.stocks[place as usize]);
        let Place { items, is_door, .. } = self.map.places[place as usize];
        let is_direct = self.agenda.leads_to(parent.outline.place, place, parent.outline.front);
        for count in [items.wanted, items.fixed].into_iter().chain(is_door.then_some(1)) {
            let after = Stock { count, is_right: count == items.wanted };
            let hash = parent.hash ^ before.hash(place) ^ after.hash(place);
            budget.spend(work::RESTOCK);
            if let Some(carrying) = (parent.outline.carrying + before.count).checked_sub(count)
                && self.seen.insert((place, hash))
            {
                budget.spend(work::ROOM_STATE);
                let front = self.front_after(place, after.is_right, budget);
                let detour = DETOUR + scramble(self.seed ^ hash as u64) as u32 % 2;
                let delay = parent.delay.saturating_add(if is_direct { 0 } else { detour });
                self.states.push(State {
                    parent: self.current,
                    stocks: [before, after],
                    hash,
                    wrong: parent.wrong + u32::from(before.is_right) - u32::from(after.is_right),
                    delay: if front > parent.outline.front { 0 } else { delay },
                    outline: Outline { place, carrying, front, is_risky, ..parent.outline },
                });
                self.enqueue(self.states.len() as u32 - 1);
            }
        }
    }

    fn front_after(&self, place: u32, is_right: bool, budget: &mut Budget) -> u32 {
        let front = self.states[self.current as usize].outline.front;
        let from = if is_right { front } else { front.min(self.agenda.ranks[place as usize]) };
        let is_done = |&&other: &&u32| {
            if other == place { is_right } else { self.stocks[other as usize].is_right }
        };
        let done = self.agenda.places[from as usize..].iter().take_while(is_done).count();
        budget.spend(done as u64);
        from + done as u32
    }

    fn enqueue(&mut self, state: u32) {
        let State { outline, delay, .. } = self.states[state as usize];
        let alike = self.outlines.entry(outline).or_insert(0);
        let turn = Turn { setback: *alike * ALIKE - i64::from(outline.front), delay, state };
        *alike += 1;
        self.waiting.push(Reverse(turn));
    }

    /// Lets the current state wait again, if the finish and every wrong place are still in reach.
    fn weigh_risk(&mut self, budget: &mut Budget) {
        let mut state = self.states[self.current as usize];
        let door = self.states[state.parent as usize].outline.place;
        if let Some(reached) = self.cut_off(state.outline.place, door, budget) {
            let wrong = reached.iter().filter(|&&place| !self.stocks[place as usize].is_right);
            if wrong.count() < state.wrong as usize || !reached.contains(&self.map.finish) {
                return;
            }
            state.outline.reach = reached.len() as u32;
            // A step that advanced the front keeps its lead.
            state.delay = state.delay.saturating_add(if state.delay > 0 { RISK } else { 0 });
        }
        state.outline.is_risky = false;
        self.states[self.current as usize] = state;
        self.enqueue(self.current);
    }

    /// The places in reach of a room, unless there is a way round to the door that led into it.
    fn cut_off(&self, room: u32, door: u32, budget: &mut Budget) -> Option<Vec<u32>> {
        let mut seen = FixedBitSet::with_capacity(self.map.places.len());
        seen.insert(room as usize);
        budget.spend(work::ROOM_FLOOD + seen.len() as u64 / work::BITS_PER_UNIT);
        let (mut reached, mut done) = (vec![room], 0);
        while let Some(&place) = reached.get(done) {
            let exits = &self.map.places[place as usize].exits;
            budget.spend(work::FLOODED * (1 + exits.len() as u64));
            let onward = exits.iter().filter(|&&exit| self.is_open(exit)).map(|exit| exit.to);
            reached.extend(onward.filter(|&to| !seen.put(to as usize)));
            if seen.contains(door as usize) {
                return None;
            }
            done += 1;
        }
        Some(reached)
    }

    /// The steps to a state that change something.
    fn plan(&self, last: u32) -> Vec<Step> {
        let (mut plan, mut number) = (Vec::new(), last);
        while number != 0 {
            let State { parent, stocks: [before, after], outline, .. } =
                self.states[number as usize];
            if before != after {
                plan.push(Step { place: outline.place, count: after.count });
            }
            number = parent;
        }
        plan.reverse();
        plan
    }
}
