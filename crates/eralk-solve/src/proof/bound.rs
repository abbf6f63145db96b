//! Lower bounds that are quick to count, on a maze of any size.

use eralk_core::Heading;
use fixedbitset::FixedBitSet;

use crate::model::stops::{Stop, Stops};
use crate::model::tasks::{Change, Tasks};
use crate::proof::relaxed::{distances, nearest};

/// No program makes these changes in fewer commands.
pub fn lower_bound(changes: &[Change], tasks: &Tasks, stops: &Stops) -> usize {
    let handling: usize = changes.iter().map(|c| (c.collects() + c.drops()) as usize).sum();
    handling + along_the_way(changes, tasks.finish, stops).max(in_dead_ends(changes, tasks, stops))
}

/// One move must end on each changed stop, and the other commands must still lead to the finish.
fn along_the_way(changes: &[Change], finish: Stop, stops: &Stops) -> usize {
    let mut is_changed = FixedBitSet::with_capacity(stops.len());
    is_changed.extend(changes.iter().map(|change| change.stop as usize));
    is_changed.remove(stops.start.stop() as usize);
    let distances = distances(stops, &[stops.start], |stop| is_changed.contains(stop as usize));
    is_changed.count_ones(..) + nearest(&distances, finish) as usize
}

/// Draws a zone round the deepest stop of each errand, and counts the turns made in it and the
/// moves that end in it. The zones do not overlap, so the counts add up, along with one move for
/// each changed stop outside them.
fn in_dead_ends(changes: &[Change], tasks: &Tasks, stops: &Stops) -> usize {
    let mut claimed = FixedBitSet::with_capacity(stops.len());
    claimed.extend([stops.start.stop() as usize, tasks.finish as usize]);
    let mut zone = FixedBitSet::with_capacity(stops.len());
    let mut total = 0;
    for task in &tasks.list {
        let Some(&deepest) =
            task.errand.as_ref().and_then(|errand| errand.dead_end.corridor.last())
        else {
            continue;
        };
        if claimed.put(deepest as usize) {
            continue;
        }
        let is_corner = |way: Heading| {
            stops.next(deepest, way).is_none() || stops.next(deepest, way.reverse()).is_none()
        };
        total += 1 + usize::from(is_corner(Heading::North) && is_corner(Heading::East));
        // Each ring of the zone is one move farther out. Crossing it takes a move and a turn each way.
        let mut ring = vec![deepest];
        let mut members = ring.clone();
        zone.insert(deepest as usize);
        for _ in 0..task.depth() {
            ring = ring
                .iter()
                .flat_map(|&stop| Heading::ALL.map(|way| stops.ahead(stop, way)))
                .flatten()
                .filter(|&stop| !zone.put(stop as usize))
                .collect();
            members.extend(&ring);
            if ring.iter().any(|&stop| claimed.contains(stop as usize)) {
                break;
            }
            claimed.extend(ring.iter().map(|&stop| stop as usize));
            total += 4;
        }
        members.into_iter().for_each(|stop| zone.remove(stop as usize));
    }
    total + changes.iter().filter(|change| !claimed.contains(change.stop as usize)).count()
}
