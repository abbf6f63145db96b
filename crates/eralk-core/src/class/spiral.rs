use super::{Class, Generator, Parameter};
use crate::{Grid, Heading, ItemGoal, Maze, Position};

pub const CLASS: Class = Class {
    name: "spiral",
    summary: "Find the way to E.",
    statement: "\
A corridor winds inward from S. Bring the robot to E, at its far end.

The robot may finish facing any way. A maze drawn by hand can have any shape, and
if it has items, they may end up anywhere.",
    example: "\
spiral
6 5
# # # # #
# . . S #
# . # # #
# . # E #
# . . . #
# # # # #
",
    example_solution: "\
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_END
",
    generator: Generator {
        parameters: &[Parameter {
            name: "n",
            about: "the number of windings (default 10)",
            min: 1,
            max: 1767,
        }],
        is_random: false,
        ladder: &[1, 3, 10, 30, 100],
        complete: |given| Ok(vec![given[0].unwrap_or(10)]),
        draw: |values, _| draw(values[0]),
    },
    has_drawn_goal: false,
    goal: |_| Ok(ItemGoal::Anywhere),
};

fn draw(n: u32) -> Maze {
    let mut grid = Grid::room(4 * n + 2, 4 * n + 1);
    let (mut at, mut heading) = (Position::new(3, 4 * n + 1), Heading::West);
    // The wall runs on until one cell of corridor is left before the wall ahead, then turns left.
    for _side in 0..4 * n - 2 {
        while !grid.is_wall(at.ahead(heading, 2)) {
            at = at.ahead(heading, 1);
            grid.set_wall(at);
        }
        heading = heading.left();
    }
    Maze::new(grid, Position::new(2, 4 * n), Position::new(2 * n + 2, 2 * n + 2))
}
