//! Where each move would stop. A page asks this of the one step that it shows, which spares every
//! trace four more numbers a step.

use eralk_core::{Command, Grid, Machine, Maze, Position};
use serde::Serialize;
use ts_rs::TS;

const MOVES: [Command; 4] =
    [Command::MoveToWall, Command::MoveToItem, Command::MoveToStart, Command::MoveToEnd];

/// The straight line from the robot to the next wall.
pub struct Sight<'a> {
    /// The items on each cell, from the robot's own.
    pub items: &'a [u32],
    /// How many cells ahead `S` lies, if it is on the line.
    pub start: Option<u32>,
    /// The same for `E`.
    pub end: Option<u32>,
}

/// How far a move would go.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct Stop {
    /// The move.
    pub command: Command,
    /// In cells.
    pub distance: u32,
}

impl Sight<'_> {
    /// Asks the machine, in a maze that holds nothing but the line, running east.
    pub fn stops(&self) -> Vec<Stop> {
        let on_line = |ahead: u32| Position::new(2, 2 + ahead);
        let mut grid = Grid::room(3, self.items.len() as u32 + 2);
        for (ahead, &items) in (0..).zip(self.items) {
            grid.set_items(on_line(ahead), items);
        }
        let out_of_reach = Position::new(1, 1);
        let start = self.start.map_or(out_of_reach, on_line);
        let end = self.end.map_or(out_of_reach, on_line);
        let mut machine = Machine::starting_at(&Maze::new(grid, start, end), on_line(0));
        machine.step(Command::TurnRight);
        MOVES.map(|command| Stop { command, distance: machine.steps_of(command) }).into()
    }
}
