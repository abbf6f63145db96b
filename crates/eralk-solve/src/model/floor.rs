use eralk_core::Grid;
use fixedbitset::FixedBitSet;

use crate::model::stops::{Stop, Stops};
use crate::model::tasks::Change;

/// The items on each stop.
pub struct Floor {
    counts: Vec<u32>,
    pub occupied: FixedBitSet,
}

impl Floor {
    pub fn new(grid: &Grid, stops: &Stops) -> Self {
        let counts = (0..stops.len() as Stop).map(|stop| grid.items(stops.position(stop)));
        Self { counts: counts.collect(), occupied: stops.occupied.clone() }
    }

    pub fn put(&mut self, stop: Stop, count: u32) {
        self.counts[stop as usize] = count;
        self.occupied.set(stop as usize, count > 0);
    }

    /// The change that would leave `wanted` items on a stop.
    pub fn change(&self, stop: Stop, wanted: u32) -> Change {
        Change { stop, initial: self.count(stop), wanted }
    }

    pub fn count(&self, stop: Stop) -> u32 {
        self.counts[stop as usize]
    }
}
