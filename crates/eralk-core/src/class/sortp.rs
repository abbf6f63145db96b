use super::{Class, Generator, Misfit, Parameter};
use crate::wording::counted;
use crate::{Grid, ItemGoal, Maze, Pile, Position, Random};

pub const CLASS: Class = Class {
    name: "sortp",
    summary: "Sort the towers of items from the shortest to the tallest.",
    statement: "\
The maze is 2n+2 cells square. Columns 2, 4, ..., 2n each hold a tower of items,
which starts on the bottom row, 2n+1, and goes up on every second row. The towers
have 1 to n items, in a shuffled order.

Move items so that the towers grow from left to right: column 2i must hold i
items, one on each of the rows 2n+1, 2n-1 and so on. No item may lie anywhere
else. The robot must finish on E, carrying nothing.",
    example: "\
sortp
6 6
# # # # # #
# # . . E #
# I . . # #
# . . . . #
# IS # I . #
# # # # # #
",
    example_solution: "\
MOVE_TO_ITEM COLLECT
TURN_RIGHT MOVE_TO_WALL DROP
TURN_LEFT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_END
",
    generator: Generator {
        parameters: &[Parameter {
            name: "n",
            about: "the number of towers (default 10)",
            min: 2,
            max: 3534,
        }],
        is_random: true,
        ladder: &[2, 4, 10, 30, 100],
        complete: |given| Ok(vec![given[0].unwrap_or(10)]),
        draw: |values, random| draw(values[0], random),
    },
    has_drawn_goal: false,
    goal,
};

fn goal(maze: &Maze) -> Result<ItemGoal, Misfit> {
    let (height, width) = (maze.grid.height(), maze.grid.width());
    if height != width || height % 2 == 1 {
        return Err(Misfit {
            at: None,
            cause: format!(
                "a sortp maze is a square of even size, but this is {height} by {width}"
            ),
            help: "for n towers, make it 2n+2 cells each way",
        });
    }
    let n = height / 2 - 1;
    let (found, wanted) = (maze.grid.total_items(), n * (n + 1) / 2);
    if found != wanted.into() {
        let (found, towers) = (counted(found, "item"), counted(n, "tower"));
        return Err(Misfit {
            at: None,
            cause: format!("the maze has {found}, but a sortp maze with {towers} needs {wanted}"),
            help: "a maze of size 2n+2 holds 1 + 2 + ... + n items",
        });
    }
    let mut piles = Vec::with_capacity(wanted as usize);
    for level in (1..=n).rev() {
        piles.extend((level..=n).map(|tower| Pile { at: slot(n, tower, level), count: 1 }));
    }
    match piles.iter().find(|pile| maze.grid.is_wall(pile.at)) {
        None => Ok(ItemGoal::Exactly(piles)),
        Some(&Pile { at, .. }) => Err(Misfit {
            at: Some(at),
            cause: format!("cell {at} is a wall, but a sorted tower needs an item there"),
            help: "keep the cells of the sorted towers open; `eralk explain sortp` says which",
        }),
    }
}

fn draw(n: u32, random: &mut Random) -> Maze {
    let mut heights: Vec<u32> = (1..=n).collect();
    while heights.is_sorted() {
        random.shuffle(&mut heights);
    }
    let mut grid = Grid::room(2 * n + 2, 2 * n + 2);
    for (tower, height) in (1..).zip(heights) {
        (1..=height).for_each(|level| grid.set_items(slot(n, tower, level), 1));
        // A wall above the sorted tower, and a slope of walls from beside its top to the border.
        let top = slot(n, tower, tower);
        if tower < n {
            grid.set_wall(Position::new(top.row - 3, top.col));
        }
        let slope = (0..).map(|step| Position::new(top.row + step, top.col + 1 + step));
        for at in slope.take_while(|at| at.row.max(at.col) <= 2 * n + 1) {
            grid.set_wall(at);
        }
    }
    Maze::new(grid, Position::new(2 * n + 1, 2), Position::new(2, 2 * n + 1))
}

/// The cell of a tower's `level`th item from the bottom.
fn slot(n: u32, tower: u32, level: u32) -> Position {
    Position::new(2 * n + 3 - 2 * level, 2 * tower)
}
