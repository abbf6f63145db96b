//! A goal as a list of things to do, each at one stop.

use std::iter::repeat_n;

use eralk_core::{Command, Edge, Grid, Heading, Pile, Position};

use crate::model::dead_end::{DeadEnd, Survey};
use crate::model::paths::Paths;
use crate::model::stops::{Stop, Stops, turns_between};

/// A stop whose pile must change.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub stop: Stop,
    pub initial: u32,
    pub wanted: u32,
}

impl Change {
    /// The changes that turn the grid's piles into `wanted`, by stop. Fails with a cell among
    /// them that is out of reach.
    pub fn towards(wanted: &[Pile], grid: &Grid, stops: &Stops) -> Result<Vec<Self>, Position> {
        let is_wanted = |at| wanted.binary_search_by_key(&at, |pile| pile.at).is_ok();
        let unwanted =
            grid.piles().filter(|pile| !is_wanted(pile.at)).map(|pile| Pile { count: 0, ..pile });
        let wrong =
            wanted.iter().copied().filter(|pile| grid.items(pile.at) != pile.count).chain(unwanted);
        let change = |Pile { at, count }| {
            stops.at(at).map(|stop| Self { stop, initial: grid.items(at), wanted: count }).ok_or(at)
        };
        let mut changes = wrong.map(change).collect::<Result<Vec<_>, _>>()?;
        changes.sort_by_key(|change| change.stop);
        Ok(changes)
    }

    /// The changes that carry the edges of a path to `finish`.
    pub fn taking(path: &[Edge], finish: Stop, stops: &Stops) -> Vec<Self> {
        let gathered = Self { stop: finish, initial: 0, wanted: path.len() as u32 };
        path.iter().map(|&edge| Self::taking_edge(edge, stops)).chain([gathered]).collect()
    }

    fn taking_edge(edge: Edge, stops: &Stops) -> Self {
        let stop = stops.at(edge.cell()).expect("the diagonal leads to every edge of a path");
        Self { stop, initial: 1, wanted: 0 }
    }

    /// Where a stop's change is, among changes that are sorted by stop.
    pub fn find(changes: &[Self], stop: Stop) -> Option<usize> {
        changes.binary_search_by_key(&stop, |change| change.stop).ok()
    }

    pub fn collects(&self) -> u32 {
        self.initial.saturating_sub(self.wanted)
    }

    pub fn drops(&self) -> u32 {
        self.wanted.saturating_sub(self.initial)
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        let command = if self.wanted > self.initial { Command::Drop } else { Command::Collect };
        repeat_n(command, self.wanted.abs_diff(self.initial) as usize)
    }
}

/// A dead end, cut off after its deepest change.
#[derive(Clone)]
pub struct Errand {
    pub dead_end: DeadEnd,
    /// One for each stop of the corridor.
    changes: Vec<Option<Change>>,
}

#[derive(Clone)]
pub struct Task {
    pub stop: Stop,
    pub collects: u32,
    pub drops: u32,
    /// Whether the stop holds items before and after.
    pub occupied: [bool; 2],
    /// Set if the stop is the mouth of a dead end, all of which the task does.
    pub errand: Option<Box<Errand>>,
}

impl Task {
    fn at(change: Change) -> Self {
        let occupied = [change.initial > 0, change.wanted > 0];
        Self {
            stop: change.stop,
            collects: change.collects(),
            drops: change.drops(),
            occupied,
            errand: None,
        }
    }

    /// How many corridor stops past the mouth the task goes.
    pub fn depth(&self) -> u32 {
        self.errand.as_ref().map_or(0, |errand| errand.dead_end.inward.len() as u32)
    }

    /// How many commands [`Self::perform`] gives, and the heading that they leave the robot with.
    #[inline]
    pub fn cost(&self, arrival: Heading) -> (u32, Heading) {
        let handling = self.collects + self.drops;
        let Some(Errand { dead_end, .. }) = self.errand.as_deref() else {
            return (handling, arrival);
        };
        let turns = |from, to| turns_between(from, to).len() as u32;
        // Each stop of depth takes a move and a turn, in and out.
        let (walk, back) = match dead_end.inward.first() {
            Some(&first) => (turns(arrival, first) + 4 * self.depth(), first.reverse()),
            None => (0, arrival),
        };
        let out = dead_end.way_out.unwrap_or(back);
        (handling + walk + turns(back, out), out)
    }

    /// The task's commands, for a robot that has arrived at its stop.
    pub fn perform(&self, arrival: Heading, program: &mut Vec<Command>) {
        let Some(Errand { dead_end, changes }) = self.errand.as_deref() else {
            program.extend(repeat_n(Command::Collect, self.collects as usize));
            return program.extend(repeat_n(Command::Drop, self.drops as usize));
        };
        // Collecting on the way in and dropping on the way out needs the least to start with.
        let mut heading = arrival;
        let mut walk = |program: &mut Vec<Command>, way: Heading| {
            program.extend(turns_between(std::mem::replace(&mut heading, way), way));
            program.push(Command::MoveToWall);
        };
        for (depth, change) in changes.iter().enumerate() {
            program.extend(repeat_n(Command::Collect, change.map_or(0, |c| c.collects()) as usize));
            if let Some(&way) = dead_end.inward.get(depth) {
                walk(program, way);
            }
        }
        for (depth, change) in changes.iter().enumerate().rev() {
            program.extend(repeat_n(Command::Drop, change.map_or(0, |c| c.drops()) as usize));
            if depth > 0 {
                walk(program, dead_end.inward[depth - 1].reverse());
            }
        }
        program.extend(turns_between(heading, self.cost(arrival).1));
    }
}

/// Everything that a goal asks for.
pub struct Tasks<'a> {
    pub list: Vec<Task>,
    /// By task: how far along the list it is, in rows or in tasks. A sweep works within a few ranks.
    pub ranks: Vec<u32>,
    /// The number of the task at each stop, or `u32::MAX`.
    by_stop: Vec<u32>,
    pub finish: Stop,
    /// Items for the finish are dropped last, which never costs a detour.
    pub final_drops: u32,
    /// Set if the tasks are alternatives, of which one path's worth must be done.
    pub paths: Option<&'a Paths>,
}

impl<'a> Tasks<'a> {
    /// The tasks for some changes, row by row from the start's side of the maze to the finish's.
    pub fn for_changes(
        changes: &[Change],
        stops: &Stops,
        finish: Stop,
        with_errands: bool,
    ) -> Self {
        let mut left: Vec<Option<Change>> = changes.iter().copied().map(Some).collect();
        let mut claim = |stop| left[Change::find(changes, stop)?].take();
        let mut halts = stops.occupied.clone();
        halts.extend(changes.iter().map(|change| change.stop as usize));
        let survey = Survey { stops, halts };
        let dead_ends = with_errands.then(|| survey.dead_ends()).into_iter().flatten();
        let mut list: Vec<Task> = dead_ends
            .filter_map(|dead_end| {
                let changes = dead_end.corridor.iter().map(|&stop| claim(stop)).collect();
                errand(dead_end, changes, stops)
            })
            .collect();
        let is_final = |change: &Change| change.stop == finish && change.drops() > 0;
        list.extend(left.into_iter().flatten().filter(|change| !is_final(change)).map(Task::at));
        list.sort_by_key(|task| task.stop);
        if stops.start.stop() > finish {
            list.reverse();
        }
        let final_drops = changes.iter().find(|change| is_final(change)).map_or(0, Change::drops);
        Self::new(list, stops, finish, final_drops, None)
    }

    pub fn for_paths(paths: &'a Paths, stops: &Stops, finish: Stop) -> Self {
        let list = paths.edges.iter().map(|&(edge, _)| Task::at(Change::taking_edge(edge, stops)));
        Self::new(list.collect(), stops, finish, paths.goal.length, Some(paths))
    }

    pub fn only_collect(&self) -> bool {
        self.list.iter().all(|task| task.drops == 0)
    }

    /// How many stops the maze has for each item that the tasks collect or drop.
    pub fn stops_per_item(&self) -> usize {
        let handled: usize =
            self.list.iter().map(|task| (task.collects + task.drops) as usize).sum();
        self.by_stop.len() / handled.max(1)
    }

    /// The same tasks in a world where collecting leaves the item in place, as a stopper.
    pub fn leaving_items(&self, stops: &Stops) -> Self {
        let list = self.list.iter().map(|task| Task { occupied: [true; 2], ..task.clone() });
        Self::new(list.collect(), stops, self.finish, self.final_drops, None)
    }

    /// The same tasks in the order of a walk's last visit to each, ranked one by one.
    ///
    /// A walk that counts on every item staying in place becomes a real one this way, since no
    /// item is taken until it has stopped the robot for the last time.
    pub fn along(&self, walk: &[Stop], stops: &Stops) -> Self {
        let mut timed: Vec<(usize, &Task)> = self.list.iter().map(|task| (0, task)).collect();
        for (time, number) in walk.iter().filter_map(|&stop| self.at(stop)).enumerate() {
            timed[number].0 = time;
        }
        timed.sort_by_key(|&(time, _)| time);
        let list = timed.into_iter().map(|(_, task)| task.clone()).collect();
        let ranks = (0..self.list.len() as u32).collect();
        Self { ranks, ..Self::new(list, stops, self.finish, self.final_drops, None) }
    }

    fn new(
        list: Vec<Task>,
        stops: &Stops,
        finish: Stop,
        final_drops: u32,
        paths: Option<&'a Paths>,
    ) -> Self {
        let mut by_stop = vec![u32::MAX; stops.len()];
        for (number, task) in list.iter().enumerate() {
            by_stop[task.stop as usize] = number as u32;
        }
        let row = |task: &Task| stops.position(task.stop).row;
        let ranks = list.iter().map(|task| row(task).abs_diff(row(&list[0]))).collect();
        Self { list, ranks, by_stop, finish, final_drops, paths }
    }

    #[inline]
    pub fn at(&self, stop: Stop) -> Option<usize> {
        Some(self.by_stop[stop as usize])
            .filter(|&number| number != u32::MAX)
            .map(|number| number as usize)
    }

    /// How many tasks a program does.
    pub fn needed(&self) -> usize {
        self.paths.map_or(self.list.len(), |paths| paths.goal.length as usize)
    }
}

fn errand(mut dead_end: DeadEnd, mut changes: Vec<Option<Change>>, stops: &Stops) -> Option<Task> {
    let depth = changes.iter().rposition(Option::is_some)?;
    changes.truncate(depth + 1);
    dead_end.corridor.truncate(depth + 1);
    dead_end.inward.truncate(depth);
    let stop = dead_end.corridor[0];
    let unchanged = [stops.occupied.contains(stop as usize); 2];
    Some(Task {
        stop,
        collects: changes.iter().flatten().map(Change::collects).sum(),
        drops: changes.iter().flatten().map(Change::drops).sum(),
        occupied: changes[0].map_or(unchanged, |change| Task::at(change).occupied),
        errand: Some(Box::new(Errand { dead_end, changes })),
    })
}
