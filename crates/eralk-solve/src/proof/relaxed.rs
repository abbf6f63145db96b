//! Distances for a robot that may halt on any stop in line, as if a stopper lay on every one.
//! No real program does better, whatever it drops, so these distances give true lower bounds.

use std::collections::VecDeque;

use crate::model::stops::{Pose, Stop, Stops, every_heading};

pub const FAR: u32 = u32::MAX / 4;

/// The commands needed from any of `origins` to each pose. Halting on an `is_free` stop costs nothing.
pub fn distances(stops: &Stops, origins: &[Pose], is_free: impl Fn(Stop) -> bool) -> Vec<u32> {
    let mut standing = vec![FAR; 4 * stops.len()];
    let mut sliding = standing.clone();
    let mut queue: VecDeque<_> = origins.iter().map(|&pose| (pose, false, 0)).collect();
    while let Some((pose, is_sliding, distance)) = queue.pop_front() {
        let known = &mut if is_sliding { &mut sliding } else { &mut standing }[pose.index()];
        if *known != FAR {
            continue;
        }
        *known = distance;
        if let Some(next) = stops.next(pose.stop(), pose.heading()) {
            queue.push_front((Pose::new(next, pose.heading()), true, distance));
        }
        if !is_sliding {
            queue.extend(pose.turns().map(|(_, turned)| (turned, false, distance + 1)));
        } else if is_free(pose.stop()) {
            queue.push_front((pose, false, distance));
        } else {
            queue.push_back((pose, false, distance + 1));
        }
    }
    standing
}

/// The commands needed from each pose to any of `targets`.
pub fn distances_to(stops: &Stops, targets: &[Pose]) -> Vec<u32> {
    // Every relaxed move can be undone by the same move facing the other way.
    let about_turn = |pose: Pose| pose.facing(pose.heading().reverse());
    let origins: Vec<Pose> = targets.iter().copied().map(about_turn).collect();
    let from_targets = distances(stops, &origins, |_| false);
    let poses = (0..stops.len() as Stop).flat_map(every_heading);
    poses.map(|pose| from_targets[about_turn(pose).index()]).collect()
}

/// The least of a stop's distances, whatever the heading.
pub fn nearest(distances: &[u32], stop: Stop) -> u32 {
    every_heading(stop).map(|pose| distances[pose.index()]).into_iter().fold(FAR, u32::min)
}
