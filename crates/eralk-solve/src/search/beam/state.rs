use eralk_core::Command;
use fixedbitset::FixedBitSet;

use crate::model::stops::{Pose, Stop, Stops};
use crate::model::tasks::Tasks;
use crate::search::scramble::scramble;
use crate::work;

/// What the robot does on arriving somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Task(u32),
    /// Drops an item, so as to be able to come back from a one-way trap.
    LeaveStopper,
    FetchStopper,
}

/// A walk to a pose, and what is done there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leg {
    pub arrival: Pose,
    pub deed: Deed,
}

/// The maze and the robot after some legs.
#[derive(Clone)]
pub struct State {
    pub pose: Pose,
    pub length: u32,
    pub carrying: u32,
    pub occupied: FixedBitSet,
    pub pending: FixedBitSet,
    /// The lowest pending task, or the number of tasks.
    pub first_pending: usize,
    pub stoppers: Vec<Stop>,
    /// How many of the latest stoppers have not served yet. Fetching those would go in circles.
    unused_stoppers: usize,
    /// The same for all states that have done the same deeds.
    pub hash: u64,
}

impl State {
    pub fn initial(stops: &Stops, tasks: &Tasks) -> Self {
        let mut pending = FixedBitSet::with_capacity(tasks.list.len());
        pending.insert_range(..);
        Self {
            pose: stops.start,
            length: 0,
            carrying: 0,
            occupied: stops.occupied.clone(),
            pending,
            first_pending: 0,
            stoppers: Vec::new(),
            unused_stoppers: 0,
            hash: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.first_pending == self.pending.len() && self.stoppers.is_empty()
    }

    /// The work of copying this state.
    pub fn size(&self) -> u64 {
        work::STATE_COPY + (self.occupied.len() + self.pending.len()) as u64 / work::BITS_PER_UNIT
    }

    /// What could be done at a stop now.
    #[inline]
    pub fn deed_at(&self, stop: Stop, tasks: &Tasks) -> Option<Deed> {
        let is_affordable = |&number: &usize| {
            let task = &tasks.list[number];
            self.pending.contains(number) && self.carrying + task.collects >= task.drops
        };
        match tasks.at(stop).filter(is_affordable) {
            Some(number) => Some(Deed::Task(number as u32)),
            None => {
                let used = &self.stoppers[..self.stoppers.len() - self.unused_stoppers];
                used.contains(&stop).then_some(Deed::FetchStopper)
            }
        }
    }

    /// The length, pose and hash after a leg whose walk takes `distance` commands.
    #[inline]
    pub fn preview(&self, leg: Leg, distance: u32, tasks: &Tasks) -> (u32, Pose, u64) {
        let ((cost, heading), name) = match leg.deed {
            Deed::Task(number) => {
                (tasks.list[number as usize].cost(leg.arrival.heading()), 2 * u64::from(number))
            }
            _ => ((1, leg.arrival.heading()), 2 * u64::from(leg.arrival.stop()) + 1),
        };
        (self.length + distance + cost, leg.arrival.facing(heading), self.hash ^ scramble(name))
    }

    pub fn advance(&mut self, leg: Leg, distance: u32, tasks: &Tasks) {
        let stop = leg.arrival.stop();
        (self.length, self.pose, self.hash) = self.preview(leg, distance, tasks);
        self.unused_stoppers =
            if leg.deed == Deed::LeaveStopper { self.unused_stoppers + 1 } else { 0 };
        match leg.deed {
            Deed::Task(number) => self.finish_task(number as usize, tasks),
            Deed::LeaveStopper => {
                self.carrying -= 1;
                self.stoppers.push(stop);
            }
            Deed::FetchStopper => {
                self.carrying += 1;
                self.stoppers.retain(|&stopper| stopper != stop);
            }
        }
        let own_items = |number: usize| {
            tasks.list[number].occupied[usize::from(!self.pending.contains(number))]
        };
        let is_occupied = self.stoppers.contains(&stop) || tasks.at(stop).is_some_and(own_items);
        self.occupied.set(stop as usize, is_occupied);
    }

    fn finish_task(&mut self, number: usize, tasks: &Tasks) {
        let task = &tasks.list[number];
        self.carrying = self.carrying + task.collects - task.drops;
        self.pending.remove(number);
        if let Some(paths) = tasks.paths {
            paths.keep_compatible(number, &mut self.pending);
        }
        while self.first_pending < self.pending.len() && !self.pending.contains(self.first_pending)
        {
            self.first_pending += 1;
        }
    }
}

impl Leg {
    pub fn perform(self, tasks: &Tasks, program: &mut Vec<Command>) {
        match self.deed {
            Deed::Task(number) => {
                tasks.list[number as usize].perform(self.arrival.heading(), program)
            }
            Deed::LeaveStopper => program.push(Command::Drop),
            Deed::FetchStopper => program.push(Command::Collect),
        }
    }
}
