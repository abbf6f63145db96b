//! The rules written the slow and obvious way, and random mazes and programs to hold them against.

use std::collections::BTreeMap;

use eralk_core::{
    Class, Command, Grid, Heading, Instance, Maze, Outcome, Pile, Position, Random, Robot,
};
use proptest::prelude::*;

pub struct Model {
    pub maze: Maze,
    pub robot: Robot,
}

impl Model {
    pub fn new(maze: &Maze) -> Self {
        Self {
            maze: maze.clone(),
            robot: Robot { position: maze.start, heading: Heading::North, carrying: 0 },
        }
    }

    pub fn step(&mut self, command: Command) -> Outcome {
        use Heading::*;
        let (here, start, end) = (self.robot.position, self.maze.start, self.maze.end);
        let items = self.maze.grid.items(here);
        let turn =
            |order: [Heading; 5], from| order[order.iter().position(|&h| h == from).unwrap() + 1];
        match command {
            Command::TurnLeft => {
                self.robot.heading = turn([North, West, South, East, North], self.robot.heading)
            }
            Command::TurnRight => {
                self.robot.heading = turn([North, East, South, West, North], self.robot.heading)
            }
            Command::Collect if items == 0 => return Outcome::NothingToCollect,
            Command::Collect => {
                self.maze.grid.set_items(here, items - 1);
                self.robot.carrying += 1;
            }
            Command::Drop if self.robot.carrying == 0 => return Outcome::NothingToDrop,
            Command::Drop => {
                self.maze.grid.set_items(here, items + 1);
                self.robot.carrying -= 1;
            }
            Command::MoveToWall => _ = self.walk(|_, _| false),
            Command::MoveToItem => return self.walk(|grid, at| at != here && grid.items(at) > 0),
            Command::MoveToStart => return self.walk(|_, at| at == start),
            Command::MoveToEnd => return self.walk(|_, at| at == end),
            Command::Nop => {}
        }
        Outcome::Done
    }

    fn walk(&mut self, has_arrived: impl Fn(&Grid, Position) -> bool) -> Outcome {
        while !has_arrived(&self.maze.grid, self.robot.position) {
            let Position { row, col } = self.robot.position;
            let next = match self.robot.heading {
                Heading::North => Position::new(row - 1, col),
                Heading::East => Position::new(row, col + 1),
                Heading::South => Position::new(row + 1, col),
                Heading::West => Position::new(row, col - 1),
            };
            if self.maze.grid.is_wall(next) {
                return Outcome::StoppedShort;
            }
            self.robot.position = next;
        }
        Outcome::Done
    }
}

/// Mazes that are small, or long enough in one direction to span several levels of the bit trees.
pub fn instances() -> impl Strategy<Value = Instance> {
    let sizes = prop_oneof![
        6 => (3..12u32, 3..12u32),
        2 => (3..80u32, 3..150u32),
        1 => (3..5u32, 4000..9000u32),
        1 => (4000..9000u32, 3..5u32),
    ];
    (sizes, 0..30u32, 0..30u32, any::<u64>()).prop_map(|((height, width), walls, piles, seed)| {
        let (mut random, mut grid) = (Random::new(seed), Grid::room(height, width));
        let mut cell = || Position::new(2 + random.below(height - 2), 2 + random.below(width - 2));
        (0..walls).for_each(|_| grid.set_wall(cell()));
        (0..piles).for_each(|pile| {
            grid.set_items(cell(), [1, 1, 2, 15, 253, 1, 254, 255, 16][pile as usize % 9])
        });
        let (start, end) = (cell(), cell());
        for mark in [start, end] {
            grid.set_items(mark, grid.items(mark));
        }
        let mut maze = Maze::new(grid, start, end);
        if seed % 3 > 0 || maze.grid.total_items() == 0 {
            return Instance::new(Class::named("comb").unwrap(), maze).unwrap();
        }
        let mut wanted = BTreeMap::new();
        for pile in maze.grid.piles() {
            let other = Some(cell()).filter(|&at| !maze.grid.is_wall(at));
            *wanted.entry(other.unwrap_or(pile.at)).or_default() += pile.count;
        }
        maze.wanted = wanted.into_iter().map(|(at, count)| Pile { at, count }).collect();
        Instance::new(Class::named("place").unwrap(), maze).unwrap()
    })
}

pub fn programs() -> impl Strategy<Value = Vec<Command>> {
    prop::collection::vec(prop::sample::select(Command::ALL.to_vec()), 0..300)
}
