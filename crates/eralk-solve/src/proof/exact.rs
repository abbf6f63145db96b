//! A* over whole states: the pose and every item. It may drop items anywhere, so what it proves
//! holds for all programs.

use std::rc::Rc;

use eralk_core::{Command, Grid};
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::estimate::Estimator;
use crate::budget::Budget;
use crate::model::stops::{Pose, Stop, Stops};
use crate::model::tasks::Change;
use crate::work;

pub enum Proof {
    Shortest(Vec<Command>),
    /// No program is shorter than the limit given; with no limit, none exists.
    NoneShorter,
    /// The budget ran out, with every length below this ruled out.
    AtLeast(usize),
}

/// Where the items lie: by stop, how many more each holds than at first.
type Difference = Rc<[(Stop, i32)]>;

struct Layout {
    difference: Difference,
    carrying: i32,
    /// The collects and drops still needed.
    owed: u32,
    /// Which of the estimator's stops are still wrong.
    unvisited: u32,
}

#[derive(Clone, Copy)]
struct State {
    layout: u32,
    pose: Pose,
    length: u32,
    previous: u32,
    command: Command,
}

pub struct Exact<'a> {
    grid: &'a Grid,
    stops: &'a Stops,
    changes: &'a [Change],
    estimator: Estimator,
    limit: usize,
    layouts: Vec<Layout>,
    layout_numbers: FxHashMap<Difference, u32>,
    states: Vec<State>,
    shortest: FxHashMap<(u32, Pose), u32>,
    /// The collects and drops owed at first, below which no estimate falls.
    least: usize,
    /// The states waiting, by how far their estimate exceeds that.
    waiting: Vec<Vec<u32>>,
}

impl<'a> Exact<'a> {
    pub fn new(
        grid: &'a Grid,
        stops: &'a Stops,
        changes: &'a [Change],
        finish: Stop,
        budget: &mut Budget,
    ) -> Self {
        Self {
            grid,
            stops,
            changes,
            estimator: Estimator::new(stops, changes, finish, budget),
            limit: usize::MAX,
            layouts: Vec::new(),
            layout_numbers: FxHashMap::default(),
            states: Vec::new(),
            shortest: FxHashMap::default(),
            least: 0,
            waiting: Vec::new(),
        }
    }

    /// Looks for the shortest program, if that has fewer than `limit` commands.
    pub fn search(mut self, limit: usize, budget: &mut Budget) -> Proof {
        self.limit = limit;
        let (layout, pose) = (self.layout(Vec::new(), budget), self.stops.start);
        self.least = self.layouts[0].owed as usize;
        self.reach(
            State { layout, pose, length: 0, previous: 0, command: Command::Nop },
            0,
            budget,
        );
        let mut occupied = self.stops.occupied.clone();
        let mut estimate = self.least;
        while let Some(waiting) = self.waiting.get_mut(estimate - self.least) {
            let Some(number) = waiting.pop() else {
                estimate += 1;
                continue;
            };
            let State { layout, pose, length, .. } = self.states[number as usize];
            if self.layouts[layout as usize].owed == 0 && pose.stop() == self.estimator.finish {
                return Proof::Shortest(self.program(number));
            } else if budget.is_over() {
                return Proof::AtLeast(estimate);
            } else if self.shortest[&(layout, pose)] == length {
                self.expand(number, estimate, &mut occupied, budget);
            }
        }
        Proof::NoneShorter
    }

    fn expand(
        &mut self,
        number: u32,
        estimate: usize,
        occupied: &mut FixedBitSet,
        budget: &mut Budget,
    ) {
        let state = self.states[number as usize];
        let Layout { difference, carrying, .. } = &self.layouts[state.layout as usize];
        let (difference, carrying, here) = (difference.clone(), *carrying, state.pose.stop());
        for &(stop, more) in difference.iter() {
            occupied
                .set(stop as usize, self.grid.items(self.stops.position(stop)) as i32 + more > 0);
        }
        let has_item = occupied.contains(here as usize);

        let after = |command, layout, pose| State {
            layout,
            pose,
            length: state.length + 1,
            previous: number,
            command,
        };
        let mut work = work::PILE * difference.len() as u64;
        let stops = self.stops;
        let mut go =
            |command, pose| self.reach(after(command, state.layout, pose), estimate, budget);
        state.pose.turns().into_iter().for_each(|(command, pose)| go(command, pose));
        stops.moves(state.pose, occupied, &mut work, go);
        budget.spend(work);

        for (command, more, is_possible) in
            [(Command::Collect, -1, has_item), (Command::Drop, 1, carrying > 0)]
        {
            if is_possible {
                let layout = self.layout(changed(&difference, here, more), budget);
                self.reach(after(command, layout, state.pose), estimate, budget);
            }
        }
        for &(stop, _) in difference.iter() {
            occupied.set(stop as usize, stops.occupied.contains(stop as usize));
        }
    }

    /// Queues a state, under no lower an estimate than its parent's, which holds for it too.
    fn reach(&mut self, state: State, floor: usize, budget: &mut Budget) {
        budget.spend(work::LOOKUP);
        let known = self.shortest.get(&(state.layout, state.pose));
        if known.is_some_and(|&length| length <= state.length) {
            return;
        }
        let layout = &self.layouts[state.layout as usize];
        let travel = self.estimator.shortest(state.pose, layout.unvisited);
        let estimate = floor.max((state.length + layout.owed + travel) as usize);
        budget.spend(work::EXACT_STATE);
        if estimate < self.limit {
            self.shortest.insert((state.layout, state.pose), state.length);
            self.waiting.resize_with(self.waiting.len().max(estimate - self.least + 1), Vec::new);
            self.waiting[estimate - self.least].push(self.states.len() as u32);
            self.states.push(state);
        }
    }

    fn layout(&mut self, difference: Vec<(Stop, i32)>, budget: &mut Budget) -> u32 {
        budget.spend(work::LAYOUT_LOOKUP + work::PILE * difference.len() as u64);
        if let Some(&number) = self.layout_numbers.get(difference.as_slice()) {
            return number;
        }
        budget.spend(
            work::NEW_LAYOUT + work::LOOKUP * (difference.len() + self.changes.len()) as u64,
        );
        let more_at = |stop| {
            difference.binary_search_by_key(&stop, |entry| entry.0).map_or(0, |at| difference[at].1)
        };
        let mut owed: u32 = difference.iter().map(|entry| entry.1.unsigned_abs()).sum();
        let mut unvisited = 0;
        for change in self.changes {
            let (more, needed) =
                (more_at(change.stop), change.wanted as i32 - change.initial as i32);
            owed = owed - more.unsigned_abs() + more.abs_diff(needed);
            if more != needed {
                unvisited |= self.estimator.bit_of(change.stop);
            }
        }
        let carrying = -difference.iter().map(|entry| entry.1).sum::<i32>();
        let (difference, number) = (Difference::from(difference), self.layouts.len() as u32);
        self.layout_numbers.insert(difference.clone(), number);
        self.layouts.push(Layout { difference, carrying, owed, unvisited });
        number
    }

    fn program(&self, last: u32) -> Vec<Command> {
        let back = std::iter::successors(Some(self.states[last as usize]), |state| {
            Some(self.states[state.previous as usize])
        });
        let mut program: Vec<Command> =
            back.take_while(|state| state.length > 0).map(|state| state.command).collect();
        program.reverse();
        program
    }
}

fn changed(difference: &[(Stop, i32)], stop: Stop, more: i32) -> Vec<(Stop, i32)> {
    let mut changed = difference.to_vec();
    match changed.binary_search_by_key(&stop, |entry| entry.0) {
        Ok(at) if changed[at].1 + more == 0 => drop(changed.remove(at)),
        Ok(at) => changed[at].1 += more,
        Err(at) => changed.insert(at, (stop, more)),
    }
    changed
}
