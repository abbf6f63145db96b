//! Gathering line by line, in time that grows only with the number of stops.
//!
//! The robot runs to the end of a line and collects on its way back. Before it takes an item, it
//! clears each new line that is one move across from there, and comes back by that item. So it
//! makes no move that it cannot undo, and strands nothing.

use eralk_core::{Command, Heading};
use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::model::problem::{Demand, Problem};
use crate::model::stops::{Pose, Stop, Stops, turns_between};
use crate::model::tasks::Change;
use crate::work;

/// For a goal that only gathers: the shorter of going row by row and column by column.
pub fn gather(problem: &Problem, budget: &mut Budget) -> Option<Vec<Command>> {
    let Demand::Changes(changes) = &problem.demand else { return None };
    let walk = problem.plain_walk(budget)?;
    let going = |along| Lines::new(&problem.stops, changes, walk.clone(), along).gather(budget);
    [Heading::East, Heading::South].into_iter().filter_map(going).min_by_key(Vec::len)
}

#[derive(Clone, Copy)]
enum Step {
    Go(Stop),
    /// Clears the line through a stop, and that stop last.
    Line(Stop),
    /// Clears the new lines on both sides of a stop, and then the stop.
    Visit(Stop),
    Branch(Stop, Heading),
    Collect(Stop),
    BeginDetour,
    /// Takes the detour back if it collected nothing.
    EndDetour,
}

struct Lines<'a> {
    stops: &'a Stops,
    /// Sorted by stop.
    changes: &'a [Change],
    /// The lines run this way and back.
    along: Heading,
    /// The lines that have been entered, each by its last stop.
    entered: FixedBitSet,
    /// What is left to do, the next step last.
    steps: Vec<Step>,
    /// The length, pose and number of piles taken at the start of each open detour.
    detours: Vec<(usize, Pose, usize)>,
    occupied: FixedBitSet,
    pose: Pose,
    taken: usize,
    program: Vec<Command>,
}

impl<'a> Lines<'a> {
    /// For a robot that `program` has brought to the finish, and changes that only bring items there.
    fn new(
        stops: &'a Stops,
        changes: &'a [Change],
        (program, pose): (Vec<Command>, Pose),
        along: Heading,
    ) -> Self {
        Self {
            stops,
            changes,
            along,
            entered: FixedBitSet::with_capacity(stops.len()),
            steps: vec![Step::Go(pose.stop()), Step::Line(pose.stop())],
            detours: Vec::new(),
            occupied: stops.occupied.clone(),
            pose,
            taken: 0,
            program,
        }
    }

    /// The whole program, unless some item lies past a move that cannot be undone.
    fn gather(mut self, budget: &mut Budget) -> Option<Vec<Command>> {
        while let Some(step) = self.steps.pop() {
            budget.spend(work::LINE_STEP);
            if budget.is_over() {
                return None;
            }
            match step {
                Step::Go(stop) => self.go(stop)?,
                Step::Line(entry) => self.enter_line(entry),
                Step::Visit(stop) => {
                    let across = [self.along.left(), self.along.right()];
                    self.steps.push(Step::Collect(stop));
                    self.steps.extend(across.map(|way| Step::Branch(stop, way)));
                }
                Step::Branch(stop, way) => self.branch(stop, way),
                Step::Collect(stop) => self.collect(stop)?,
                Step::BeginDetour => self.detours.push((self.program.len(), self.pose, self.taken)),
                Step::EndDetour => {
                    let (length, pose, taken) = self.detours.pop()?;
                    if taken == self.taken {
                        self.program.truncate(length);
                        self.pose = pose;
                    }
                }
            }
        }
        let drops = || self.changes.iter().filter(|change| change.drops() > 0);
        self.program.extend(drops().flat_map(Change::commands));
        (self.taken + drops().count() == self.changes.len()).then_some(self.program)
    }

    fn enter_line(&mut self, entry: Stop) {
        self.entered.insert(self.stops.last(entry, self.along) as usize);
        self.steps.push(Step::Visit(entry));
        for side in [self.along, self.along.reverse()] {
            self.steps.push(Step::EndDetour);
            for stop in self.stops.ahead(entry, side) {
                if self.halts(stop, side) {
                    self.steps.push(Step::Visit(stop));
                }
            }
            self.steps.extend([Step::Go(self.stops.last(entry, side)), Step::BeginDetour]);
        }
    }

    fn branch(&mut self, from: Stop, way: Heading) {
        let entry = self.stops.next_item(from, way, &self.stops.occupied, &mut 0);
        let is_new = !self.entered.contains(self.stops.last(entry, self.along) as usize);
        let leads_back = self.halts(from, way.reverse())
            && (self.halts(entry, self.along) || self.halts(entry, self.along.reverse()));
        if is_new && leads_back {
            let (there, back) = (Step::Go(entry), Step::Go(from));
            let detour = [Step::BeginDetour, back, there, Step::Line(entry), there, back];
            self.steps.push(Step::EndDetour);
            self.steps.extend(detour.into_iter().rev());
        }
    }

    /// Whether a move this way can end on the stop, while it still has its items.
    fn halts(&self, stop: Stop, way: Heading) -> bool {
        self.stops.occupied.contains(stop as usize)
            || self.stops.next(stop, way).is_none()
            || self.stops.is_mark(stop)
    }

    fn collect(&mut self, stop: Stop) -> Option<()> {
        let found = Change::find(self.changes, stop).map(|at| self.changes[at]);
        if let Some(change) = found.filter(|it| it.collects() > 0) {
            self.go(stop)?;
            self.program.extend(change.commands());
            self.occupied.set(stop as usize, change.wanted > 0);
            self.taken += 1;
        }
        Some(())
    }

    /// Goes straight to a stop in the robot's row or column, by the longest moves that fit.
    fn go(&mut self, to: Stop) -> Option<()> {
        while self.pose.stop() != to {
            let from = self.pose.stop();
            let is_in_row = self.stops.position(from).row == self.stops.position(to).row;
            let onward = if is_in_row { Heading::East } else { Heading::South };
            let way = if to > from { onward } else { onward.reverse() };
            let mut best: Option<(Command, Pose)> = None;
            let length = |pose: Pose| pose.stop().abs_diff(from);
            self.stops.moves(self.pose.facing(way), &self.occupied, &mut 0, |command, pose| {
                let longest = best.map_or(0, |best| length(best.1));
                if (longest + 1..=to.abs_diff(from)).contains(&length(pose)) {
                    best = Some((command, pose));
                }
            });
            let (command, pose) = best?;
            self.program.extend(turns_between(self.pose.heading(), way));
            self.program.push(command);
            self.pose = pose;
        }
        Some(())
    }
}
