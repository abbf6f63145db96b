//! Corridors with no side turnings, such as the staircases of sortp. The work in one is best done
//! by walking in and back out, so a search may treat it as a single task.

use eralk_core::Heading;
use fixedbitset::FixedBitSet;

use crate::model::stops::{Stop, Stops};

#[derive(Clone)]
pub struct DeadEnd {
    /// The corridor's stops from its mouth inward. The mouth lies on a line with other ways off it.
    pub corridor: Vec<Stop>,
    /// The heading from each stop of the corridor to the next.
    pub inward: Vec<Heading>,
    /// The heading that leads away along the mouth's line, if the other one faces a wall.
    pub way_out: Option<Heading>,
}

/// Finds dead ends. A corridor that is open at both ends counts if just one opens onto items.
pub struct Survey<'a> {
    pub stops: &'a Stops,
    /// The stops that hold an item at some time.
    pub halts: FixedBitSet,
}

impl Survey<'_> {
    pub fn dead_ends(&self) -> impl Iterator<Item = DeadEnd> {
        let mouths = (0..self.stops.len() as Stop)
            .filter(|&stop| !self.stops.is_mark(stop) && !self.is_inner(stop));
        mouths.filter_map(|mouth| self.behind(mouth))
    }

    /// Follows passages from `mouth` for as long as each stop is *inner*: no mark, and with only
    /// passages off it. A corridor that opens out again counts only if something halts the robot on
    /// the mouth's line, and nothing on the far one. A *nook* is a dead end of no depth.
    fn behind(&self, mouth: Stop) -> Option<DeadEnd> {
        let first = self.ways(mouth).find(|&way| self.is_passage(mouth, way));
        let mut others = self.ways(mouth).filter(|&way| Some(way) != first);
        let way_out = others.next().filter(|_| others.next().is_none());
        let (mut corridor, mut inward, mut onward) = (vec![mouth], Vec::new(), first);
        while let Some(way) = onward {
            let next = self.stops.last(corridor[inward.len()], way);
            if !self.is_inner(next) {
                if self.sees_halt(next, way)
                    || !first.is_some_and(|first| self.sees_halt(mouth, first))
                {
                    return None;
                }
                break;
            }
            corridor.push(next);
            inward.push(way);
            onward = self.ways(next).find(|&other| other != way.reverse());
        }
        let is_nook = first.is_none() && way_out.is_some();
        (is_nook || !inward.is_empty()).then_some(DeadEnd { corridor, inward, way_out })
    }

    fn ways(&self, stop: Stop) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&way| self.stops.next(stop, way).is_some())
    }

    /// Whether this way runs from wall to wall with nothing to halt the robot in between.
    fn is_passage(&self, stop: Stop, way: Heading) -> bool {
        let halts = |&at: &Stop| self.halts(at);
        self.stops.next(stop, way.reverse()).is_none()
            && self
                .stops
                .ahead(stop, way)
                .find(halts)
                .is_none_or(|at| at == self.stops.last(stop, way))
    }

    /// Whether anything halts the robot on the line that crosses the corridor's end at `stop`.
    fn sees_halt(&self, stop: Stop, corridor: Heading) -> bool {
        let across = [corridor.left(), corridor.right()].map(|way| self.stops.ahead(stop, way));
        self.stops.is_mark(stop) || across.into_iter().flatten().any(|at| self.halts(at))
    }

    fn halts(&self, stop: Stop) -> bool {
        self.halts.contains(stop as usize) || self.stops.is_mark(stop)
    }

    fn is_inner(&self, stop: Stop) -> bool {
        !self.stops.is_mark(stop) && self.ways(stop).all(|way| self.is_passage(stop, way))
    }
}
