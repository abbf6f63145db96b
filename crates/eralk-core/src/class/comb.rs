use super::{Class, Generator, Parameter, RecipeError};
use crate::{Grid, ItemGoal, MAX_CELLS, Maze, Position, Random};

pub const CLASS: Class = Class {
    name: "comb",
    summary: "Weave between the teeth and bring every item to E.",
    statement: "\
Walls reach into the room like the teeth of two combs. Each leaves one gap, and
some of the gaps hold an item.

Bring every item to E and drop it there. The robot must finish on E, carrying
nothing. A maze drawn by hand can have any shape.",
    example: "\
comb
4 7
# # # # # # #
# S # . I . #
# . . . # E #
# # # # # # #
",
    example_solution: "\
TURN_RIGHT TURN_RIGHT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_ITEM COLLECT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_END DROP
",
    generator: Generator {
        parameters: &[
            Parameter {
                name: "n",
                about: "the number of pairs of teeth (default 10)",
                min: 1,
                max: 3_124_999,
            },
            Parameter {
                name: "m",
                about: "the length of a tooth (default 8)",
                min: 1,
                max: 7_142_854,
            },
        ],
        is_random: true,
        ladder: &[1, 3, 10, 100, 1000],
        complete,
        draw: |values, random| draw(values[0], values[1], random),
    },
    has_drawn_goal: false,
    goal: |maze| Ok(ItemGoal::all_on_end(maze)),
};

fn complete(given: &[Option<u32>]) -> Result<Vec<u32>, RecipeError> {
    let (n, m) = (given[0].unwrap_or(10), given[1].unwrap_or(8));
    let longest = MAX_CELLS / u64::from(4 * n + 3) - 3;
    if u64::from(m) > longest {
        return Err(RecipeError::Impossible {
            cause: format!("a comb with n {n} and m {m} has more than {MAX_CELLS} cells"),
            allowed: format!("with n {n}, m goes up to {longest}"),
        });
    }
    Ok(vec![n, m])
}

fn draw(n: u32, m: u32, random: &mut Random) -> Maze {
    let mut grid = Grid::room(m + 3, 4 * n + 3);
    for col in (3..4 * n + 2).step_by(2) {
        (2..=m + 2).for_each(|row| grid.set_wall(Position::new(row, col)));
        let gap = Position::new(if col % 4 == 3 { m + 2 } else { 2 }, col);
        grid.set_items(gap, random.below(2));
    }
    Maze::new(grid, Position::new(2, 2), Position::new(m + 2, 4 * n + 2))
}
