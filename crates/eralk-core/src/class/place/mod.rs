mod generator;

use super::{Class, Misfit};
use crate::wording::counted;
use crate::{ItemGoal, Maze};

pub const CLASS: Class = Class {
    name: "place",
    summary: "Move the items to the marked cells.",
    statement: "\
Each O in a cell asks for one item there, and the maze has as many Os as items.
An O stops no move.

Move the items so that every cell holds exactly as many as it has Os. The robot
must finish on E, carrying nothing.

In a generated maze, turns and MOVE_TO_WALL are enough to go back and forth
between S, E, the items and the Os. A maze drawn by hand can have any shape.",
    example: "\
place
4 6
# # # # # #
# S . I . #
# O . . E #
# # # # # #
",
    example_solution: "\
TURN_RIGHT MOVE_TO_ITEM COLLECT
TURN_RIGHT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_WALL DROP
TURN_RIGHT TURN_RIGHT MOVE_TO_END
",
    generator: generator::GENERATOR,
    has_drawn_goal: true,
    goal,
};

fn goal(maze: &Maze) -> Result<ItemGoal, Misfit> {
    let items = maze.grid.total_items();
    let wanted: u64 = maze.wanted.iter().map(|pile| u64::from(pile.count)).sum();
    if wanted == 0 {
        Err(Misfit {
            at: None,
            cause: "a place maze needs an O, to show where an item must end up".to_owned(),
            help: "add one O for each item; if the robot need only reach E, use the class `spiral`",
        })
    } else if wanted != items {
        Err(Misfit {
            at: None,
            cause: format!("the maze has {} but {}", counted(items, "item"), counted(wanted, "O")),
            help: "every item needs an O of its own, even one that stays where it is: write `IO`",
        })
    } else {
        Ok(ItemGoal::Exactly(maze.wanted.clone()))
    }
}
