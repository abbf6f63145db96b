//! Turning a plan for the map into commands. It takes the nearest job first, and leaves the rest
//! to polishing.

use eralk_core::{Command, Grid};
use rustc_hash::FxHashMap;

use super::map::{Map, Spot};
use super::search::Step;
use crate::budget::Budget;
use crate::model::floor::Floor;
use crate::model::route::Router;
use crate::model::stops::{Pose, Stop, Stops};
use crate::model::tasks::Change;

pub fn walk(
    map: &Map,
    plan: &[Step],
    grid: &Grid,
    stops: &Stops,
    budget: &mut Budget,
) -> Option<Vec<Command>> {
    let (mut router, mut floor) = (Router::new(stops), Floor::new(grid, stops));
    let (mut program, mut pose, mut carrying) = (Vec::new(), stops.start, 0);
    for step in plan {
        let place = &map.places[step.place as usize];
        let change = |&Spot { stop, items }: &Spot| {
            let share = if step.count == place.items.wanted { items.wanted } else { items.fixed };
            let wanted = if place.is_door { step.count } else { share };
            (floor.count(stop) != wanted).then(|| (stop, floor.change(stop, wanted)))
        };
        let mut changes: FxHashMap<Stop, Change> = place.spots.iter().filter_map(change).collect();
        while !changes.is_empty() {
            let is_due = |pose: Pose| {
                changes.get(&pose.stop()).is_some_and(|change| change.drops() <= carrying)
            };
            let end =
                router.find(pose, &floor.occupied, budget, is_due).filter(|_| !budget.is_over())?;
            let change = changes.remove(&end.pose.stop())?;
            program.extend(router.commands_to(end).chain(change.commands()));
            (pose, carrying) = (end.pose, carrying + change.collects() - change.drops());
            floor.put(change.stop, change.wanted);
        }
    }
    let finish = map.places[map.finish as usize].spots[0].stop;
    let end = router.find_stop(pose, &floor.occupied, budget, finish)?;
    program.extend(router.commands_to(end));
    Some(program)
}
