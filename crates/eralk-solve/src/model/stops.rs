//! The cells on which the robot can ever stand, and the lines of sight between them.
//!
//! A dropped item can only stop the robot where it has stood before, so stoppers add no cell here.

use crate::work;
use eralk_core::{Command, Heading, Maze, Position};
use fixedbitset::FixedBitSet;

/// A stop's number. Stops are numbered in reading order.
pub type Stop = u32;

/// A stop and a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose(u32);

impl Pose {
    pub fn new(stop: Stop, heading: Heading) -> Self {
        Self(stop * 4 + heading as u32)
    }

    pub fn stop(self) -> Stop {
        self.0 / 4
    }

    pub fn heading(self) -> Heading {
        Heading::ALL[self.0 as usize % 4]
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn facing(self, heading: Heading) -> Self {
        Self::new(self.stop(), heading)
    }

    pub fn turns(self) -> [(Command, Self); 2] {
        let heading = self.heading();
        [
            (Command::TurnLeft, self.facing(heading.left())),
            (Command::TurnRight, self.facing(heading.right())),
        ]
    }
}

pub fn every_heading(stop: Stop) -> [Pose; 4] {
    Heading::ALL.map(|heading| Pose::new(stop, heading))
}

/// The fewest turns from one heading to another.
pub fn turns_between(from: Heading, to: Heading) -> &'static [Command] {
    match (to as usize + 4 - from as usize) % 4 {
        0 => &[],
        1 => &[Command::TurnRight],
        2 => &[Command::TurnLeft, Command::TurnLeft],
        _ => &[Command::TurnLeft],
    }
}

/// For each heading, the next stop and the last one before the wall. At a wall both are the stop itself.
#[derive(Clone, Copy)]
struct Sight {
    next: [Stop; 4],
    last: [Stop; 4],
}

pub struct Stops {
    positions: Vec<Position>,
    sights: Vec<Sight>,
    pub start: Pose,
    /// `E`, unless it is out of reach.
    end: Option<Stop>,
    /// The stops that hold items at first.
    pub occupied: FixedBitSet,
}

impl Stops {
    pub fn new(maze: &Maze) -> Self {
        let (grid, reachable) = (&maze.grid, reachable_cells(maze));
        let positions: Vec<Position> = reachable.ones().map(|index| grid.position(index)).collect();
        let find = |at| positions.binary_search(&at).ok().map(|stop| stop as Stop);
        let start = find(maze.start).expect("the robot stands on S");
        let mut occupied = FixedBitSet::with_capacity(positions.len());
        for (stop, &at) in positions.iter().enumerate() {
            occupied.set(stop, grid.items(at) > 0);
        }
        let (start, end) = (Pose::new(start, Heading::North), find(maze.end));
        Self { sights: sights(maze, &positions), positions, start, end, occupied }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn at(&self, position: Position) -> Option<Stop> {
        self.positions.binary_search(&position).ok().map(|stop| stop as Stop)
    }

    pub fn position(&self, stop: Stop) -> Position {
        self.positions[stop as usize]
    }

    /// Whether it is `S` or `E`, which a move can end on with no item there.
    pub fn is_mark(&self, stop: Stop) -> bool {
        stop == self.start.stop() || Some(stop) == self.end
    }

    /// The next stop in line, whether or not anything would halt the robot there now.
    #[inline]
    pub fn next(&self, stop: Stop, heading: Heading) -> Option<Stop> {
        Some(self.sights[stop as usize].next[heading as usize]).filter(|&next| next != stop)
    }

    /// The stops ahead, nearest first.
    pub fn ahead(&self, stop: Stop, heading: Heading) -> impl Iterator<Item = Stop> {
        std::iter::successors(self.next(stop, heading), move |&at| self.next(at, heading))
    }

    /// Where `MOVE_TO_WALL` ends.
    #[inline]
    pub fn last(&self, stop: Stop, heading: Heading) -> Stop {
        self.sights[stop as usize].last[heading as usize]
    }

    /// Where `MOVE_TO_ITEM` ends. Adds the stops passed to `work`.
    #[inline]
    pub fn next_item(
        &self,
        mut stop: Stop,
        heading: Heading,
        occupied: &FixedBitSet,
        work: &mut u64,
    ) -> Stop {
        while let Some(next) = self.next(stop, heading) {
            stop = next;
            *work += 1;
            if occupied.contains(stop as usize) {
                break;
            }
        }
        stop
    }

    /// Where a move ends.
    #[inline]
    pub fn after_move(
        &self,
        from: Pose,
        command: Command,
        occupied: &FixedBitSet,
        work: &mut u64,
    ) -> Pose {
        let mut end = Pose::new(self.last(from.stop(), from.heading()), from.heading());
        self.moves(from, occupied, work, |other, pose| {
            if other == command {
                end = pose;
            }
        });
        end
    }

    /// Calls `visit` for each different place that one move can take the robot to.
    #[inline]
    pub fn moves(
        &self,
        from: Pose,
        occupied: &FixedBitSet,
        work: &mut u64,
        mut visit: impl FnMut(Command, Pose),
    ) {
        let (stop, heading) = (from.stop(), from.heading());
        let last = self.last(stop, heading);
        *work += work::MOVES;
        if last == stop {
            return;
        }
        visit(Command::MoveToWall, Pose::new(last, heading));
        let item = self.next_item(stop, heading, occupied, work);
        if item != last {
            visit(Command::MoveToItem, Pose::new(item, heading));
        }
        let marks =
            [(Command::MoveToStart, Some(self.start.stop())), (Command::MoveToEnd, self.end)];
        for (command, mark) in marks {
            let is_between = |&mark: &Stop| stop.min(last) < mark && mark < stop.max(last);
            if let Some(mark) = mark.filter(is_between)
                && self.last(mark, heading) == last
            {
                visit(command, Pose::new(mark, heading));
            }
        }
    }
}

/// How many cells the robot can stop on. Solving takes up to about 300 bytes for each.
pub fn count_stops(maze: &Maze) -> usize {
    reachable_cells(maze).count_ones(..)
}

/// Spreads from `S` along rows and columns. Each stretch between two walls is scanned once.
fn reachable_cells(maze: &Maze) -> FixedBitSet {
    let grid = &maze.grid;
    let index = |at| grid.index(at);
    let mut reachable = FixedBitSet::with_capacity(grid.height() as usize * grid.width() as usize);
    let mut scanned = [reachable.clone(), reachable.clone()];
    reachable.insert(index(maze.start));
    let mut waiting = vec![maze.start];
    while let Some(from) = waiting.pop() {
        for (scanned, axis) in scanned.iter_mut().zip([Heading::East, Heading::South]) {
            if scanned.put(index(from)) {
                continue;
            }
            for heading in [axis, axis.reverse()] {
                let mut at = from.ahead(heading, 1);
                while !grid.is_wall(at) {
                    let next = at.ahead(heading, 1);
                    let halts = grid.is_wall(next) || grid.items(at) > 0 || at == maze.end;
                    scanned.insert(index(at));
                    if halts && !reachable.put(index(at)) {
                        waiting.push(at);
                    }
                    at = next;
                }
            }
        }
    }
    reachable
}

fn sights(maze: &Maze, positions: &[Position]) -> Vec<Sight> {
    let alone = |stop| Sight { next: [stop; 4], last: [stop; 4] };
    let mut sights: Vec<Sight> = (0..positions.len() as Stop).map(alone).collect();
    // A stretch has a stop at each end, so a stop with no wall ahead sees the next one in its line.
    let mut latest_in_column = vec![0; maze.grid.width() as usize + 1];
    for (stop, &at) in positions.iter().enumerate() {
        let above = std::mem::replace(&mut latest_in_column[at.col as usize], stop);
        for (back, earlier) in [(Heading::North, above), (Heading::West, stop.wrapping_sub(1))] {
            if !maze.grid.is_wall(at.ahead(back, 1)) {
                sights[stop].next[back as usize] = earlier as Stop;
                sights[stop].last[back as usize] = sights[earlier].last[back as usize];
                sights[earlier].next[back.reverse() as usize] = stop as Stop;
            }
        }
    }
    for stop in (0..sights.len()).rev() {
        for onward in [Heading::East as usize, Heading::South as usize] {
            sights[stop].last[onward] = sights[sights[stop].next[onward] as usize].last[onward];
        }
    }
    sights
}
