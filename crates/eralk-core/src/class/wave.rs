use super::{Class, Generator, Parameter};
use crate::{Grid, Heading, ItemGoal, Maze, Position};

pub const CLASS: Class = Class {
    name: "wave",
    summary: "Escape ring after ring and bring every item to E.",
    statement: "\
Eight-sided rings of wall spread out from S like ripples. Each ring has one hole,
a quarter turn clockwise from the last, with an item just inside it. The hole in
the outermost ring is E.

Bring every item to E and drop it there. The robot must finish on E, carrying
nothing. A maze drawn by hand can have any shape.",
    example: "\
wave
11 11
# # # # # # # # # # #
# . . . # # # . . . #
# . . # . . . # . . #
# . # . . . . . # . #
# # . . # I # . . # #
# # . # . S . # I E #
# # . . # . # . . # #
# . # . . # . . # . #
# . . # . . . # . . #
# . . . # # # . . . #
# # # # # # # # # # #
",
    example_solution: "\
MOVE_TO_ITEM COLLECT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_WALL TURN_RIGHT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL TURN_RIGHT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL TURN_RIGHT MOVE_TO_ITEM COLLECT
TURN_LEFT MOVE_TO_END DROP DROP
",
    generator: Generator {
        parameters: &[Parameter {
            name: "n",
            about: "the number of rings around the first (default 10)",
            min: 1,
            max: 1766,
        }],
        is_random: false,
        ladder: &[1, 3, 10, 30, 100],
        complete: |given| Ok(vec![given[0].unwrap_or(10)]),
        draw: |values, _| draw(values[0]),
    },
    has_drawn_goal: false,
    goal: |maze| Ok(ItemGoal::all_on_end(maze)),
};

fn draw(n: u32) -> Maze {
    let mut grid = Grid::room(4 * n + 7, 4 * n + 7);
    let centre = Position::new(2 * n + 4, 2 * n + 4);
    let side_with_hole = |ring: u32| Heading::ALL[(ring as usize - 1) % 4];
    for ring in 1..=n + 1 {
        // Each straight side, and the slope from it to the next side clockwise.
        for out in Heading::ALL {
            let wall =
                |depth, along: Heading, offset| centre.ahead(out, depth).ahead(along, offset);
            for along in [out.left(), out.right()] {
                (0..ring).for_each(|offset| grid.set_wall(wall(2 * ring, along, offset)));
            }
            (0..ring).for_each(|step| {
                grid.set_wall(wall(2 * ring - 1 - step, out.right(), ring + step))
            });
        }
        grid.set_items(centre.ahead(side_with_hole(ring), 2 * ring), 0);
        grid.set_items(centre.ahead(side_with_hole(ring), 2 * ring - 1), 1);
    }
    Maze::new(grid, centre, centre.ahead(side_with_hole(n + 1), 2 * n + 2))
}
