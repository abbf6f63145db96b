//! Turning a plan for the map into commands. It takes the nearest job first, and leaves the rest
//! to polishing.

use eralk_core::Command;
use rustc_hash::FxHashMap;

use super::map::{Map, Spot};
use super::search::Step;
use crate::budget::Budget;
use crate::route::Router;
use crate::stops::{Pose, Stop, Stops};
use crate::tasks::Change;

pub fn walk(map: &Map, plan: &[Step], stops: &Stops, budget: &mut Budget) -> Option<Vec<Command>> {
    let spots = map.places.iter().flat_map(|place| &place.spots);
    let mut counts: FxHashMap<Stop, u32> =
        spots.map(|spot| (spot.stop, spot.items.initial)).collect();
    let (mut router, mut occupied) = (Router::new(stops), stops.occupied.clone());
    let (mut program, mut pose, mut carrying) = (Vec::new(), stops.start, 0);
    for step in plan {
        let place = &map.places[step.place as usize];
        let change = |&Spot { stop, items }: &Spot| {
            let share = if step.count == place.items.wanted { items.wanted } else { items.fixed };
            let wanted = if place.is_door { step.count } else { share };
            (counts[&stop] != wanted)
                .then(|| (stop, Change { stop, initial: counts[&stop], wanted }))
        };
        let mut changes: FxHashMap<Stop, Change> = place.spots.iter().filter_map(change).collect();
        while !changes.is_empty() {
            let is_due = |pose: Pose| {
                changes.get(&pose.stop()).is_some_and(|change| change.drops() <= carrying)
            };
            let end = router.find(pose, &occupied, budget, is_due).filter(|_| !budget.is_over())?;
            let change = changes.remove(&end.pose.stop())?;
            program.extend(router.commands_to(end).chain(change.commands()));
            (pose, carrying) = (end.pose, carrying + change.collects() - change.drops());
            counts.insert(change.stop, change.wanted);
            occupied.set(change.stop as usize, change.wanted > 0);
        }
    }
    let finish = map.places[map.finish as usize].spots[0].stop;
    let end = router.find(pose, &occupied, budget, |pose| pose.stop() == finish)?;
    program.extend(router.commands_to(end));
    Some(program)
}
