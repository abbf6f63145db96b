use eralk_core::Heading;
use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::model::stops::{Pose, Stop, Stops};

/// Search over stops alone, for when only reach matters and not distance. It can go on in stages.
pub struct Flood<'a> {
    stops: &'a Stops,
    reached: Vec<Stop>,
    /// How many of those have been spread from.
    done: usize,
    seen: Vec<bool>,
}

impl<'a> Flood<'a> {
    pub fn new(stops: &'a Stops) -> Self {
        Self { stops, reached: Vec::new(), done: 0, seen: vec![false; stops.len()] }
    }

    pub fn restart(&mut self, from: Stop) {
        self.reached.drain(..).for_each(|stop| self.seen[stop as usize] = false);
        self.reached.push(from);
        (self.done, self.seen[from as usize]) = (0, true);
    }

    /// Spreads over the stops that are `open` until `size` are done. Says whether no more are left.
    pub fn spread(
        &mut self,
        size: usize,
        occupied: &FixedBitSet,
        open: impl Fn(Stop) -> bool,
        budget: &mut Budget,
    ) -> bool {
        let Self { stops, reached, done, seen } = self;
        let mut work = 0;
        while *done < size
            && let Some(&stop) = reached.get(*done)
        {
            for heading in Heading::ALL {
                stops.moves(Pose::new(stop, heading), occupied, &mut work, |_, pose| {
                    if open(pose.stop())
                        && !std::mem::replace(&mut seen[pose.stop() as usize], true)
                    {
                        reached.push(pose.stop());
                    }
                });
            }
            *done += 1;
        }
        budget.spend(work);
        *done == reached.len()
    }

    pub fn reached(&self) -> &[Stop] {
        &self.reached
    }

    pub fn has_reached(&self, stop: Stop) -> bool {
        self.seen[stop as usize]
    }
}
