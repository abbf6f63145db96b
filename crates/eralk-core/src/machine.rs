use serde::Serialize;

use crate::grid::WALL;
use crate::obstacles::Obstacles;
use crate::{Command, Grid, Heading, Maze, Position};

/// Where the robot is, and what it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Robot {
    /// The cell it stands on.
    pub position: Position,
    /// The way it faces.
    pub heading: Heading,
    /// The number of items in its inventory.
    pub carrying: u32,
}

impl Robot {
    /// As every run begins: facing north, and carrying nothing.
    pub fn at(position: Position) -> Self {
        Self { position, heading: Heading::North, carrying: 0 }
    }
}

/// How a command went. No outcome stops a program or changes its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The command did what its name says.
    Done,
    /// A move met a wall before the item, `S` or `E` that it aimed for.
    StoppedShort,
    /// `COLLECT` on a cell with no item.
    NothingToCollect,
    /// `DROP` with an empty inventory.
    NothingToDrop,
}

impl Outcome {
    /// Whether a `COLLECT` or a `DROP` did nothing. Only these are warned of by default.
    #[inline]
    pub fn is_idle(self) -> bool {
        matches!(self, Self::NothingToCollect | Self::NothingToDrop)
    }
}

/// The robot in its maze: the one interpreter of commands.
///
/// A command takes time at most logarithmic in the distance that it moves.
#[derive(Clone, Debug)]
pub struct Machine {
    robot: Robot,
    grid: Grid,
    start: Position,
    end: Position,
    walls: Obstacles,
    walls_and_items: Obstacles,
}

impl Machine {
    /// The robot on `S`, facing north, carrying nothing. The maze must be an
    /// [`Instance`](crate::Instance)'s: in one with an open border, a move panics.
    pub fn new(maze: &Maze) -> Self {
        Self::starting_at(maze, maze.start)
    }

    /// Like [`Self::new`], with the robot on another open cell.
    pub fn starting_at(maze: &Maze, position: Position) -> Self {
        Self {
            robot: Robot::at(position),
            grid: maze.grid.clone(),
            start: maze.start,
            end: maze.end,
            walls: Obstacles::new(&maze.grid, |cells| cells.simd_eq(WALL)),
            walls_and_items: Obstacles::new(&maze.grid, |cells| !cells.simd_eq(0)),
        }
    }

    /// The robot now.
    #[inline]
    pub fn robot(&self) -> Robot {
        self.robot
    }

    /// The walls, and the items as they lie now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Runs one command.
    #[inline(always)]
    pub fn step(&mut self, command: Command) -> Outcome {
        match command {
            Command::TurnLeft => self.robot.heading = self.robot.heading.left(),
            Command::TurnRight => self.robot.heading = self.robot.heading.right(),
            Command::Collect => return self.collect(),
            Command::Drop => return self.drop(),
            Command::MoveToWall => return self.advance((self.steps_to_wall(), Outcome::Done)),
            Command::MoveToItem => return self.advance(self.way_to_item()),
            Command::MoveToStart => return self.advance(self.way_to_mark(self.start)),
            Command::MoveToEnd => return self.advance(self.way_to_mark(self.end)),
            Command::Nop => {}
        }
        Outcome::Done
    }

    /// How many cells forward a command would take the robot, without running it.
    pub fn steps_of(&self, command: Command) -> u32 {
        match command {
            Command::MoveToWall => self.steps_to_wall(),
            Command::MoveToItem => self.way_to_item().0,
            Command::MoveToStart => self.way_to_mark(self.start).0,
            Command::MoveToEnd => self.way_to_mark(self.end).0,
            _ => 0,
        }
    }

    /// Runs the commands in order.
    pub fn run(&mut self, commands: &[Command]) {
        for &command in commands {
            self.step(command);
        }
    }

    #[inline(always)]
    fn collect(&mut self) -> Outcome {
        let index = self.grid.index(self.robot.position);
        let here = self.grid.items_by_index(index);
        if here == 0 {
            return Outcome::NothingToCollect;
        }
        self.grid.set_items_by_index(index, here - 1);
        self.robot.carrying += 1;
        if here == 1 {
            self.walls_and_items.remove(self.robot.position);
        }
        Outcome::Done
    }

    #[inline(always)]
    fn drop(&mut self) -> Outcome {
        if self.robot.carrying == 0 {
            return Outcome::NothingToDrop;
        }
        let index = self.grid.index(self.robot.position);
        self.grid.set_items_by_index(index, self.grid.items_by_index(index) + 1);
        self.robot.carrying -= 1;
        self.walls_and_items.insert(self.robot.position);
        Outcome::Done
    }

    #[inline(always)]
    fn way_to_item(&self) -> (u32, Outcome) {
        let Robot { position, heading, .. } = self.robot;
        let to_obstacle = self.walls_and_items.distance(position, heading);
        let is_wall = self.grid.is_wall(position.ahead(heading, to_obstacle));
        if is_wall {
            (to_obstacle - 1, Outcome::StoppedShort)
        } else {
            (to_obstacle, Outcome::Done)
        }
    }

    #[inline(always)]
    fn way_to_mark(&self, mark: Position) -> (u32, Outcome) {
        let Robot { position, heading, .. } = self.robot;
        let to_wall = self.steps_to_wall();
        let to_mark = position.row.abs_diff(mark.row) + position.col.abs_diff(mark.col);
        let reaches = (to_mark <= to_wall) & (position.ahead(heading, to_mark) == mark);
        if reaches { (to_mark, Outcome::Done) } else { (to_wall, Outcome::StoppedShort) }
    }

    #[inline(always)]
    fn steps_to_wall(&self) -> u32 {
        self.walls.distance(self.robot.position, self.robot.heading) - 1
    }

    #[inline(always)]
    fn advance(&mut self, (steps, outcome): (u32, Outcome)) -> Outcome {
        self.robot.position = self.robot.position.ahead(self.robot.heading, steps);
        outcome
    }
}
