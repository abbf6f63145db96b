use super::{Class, Misfit};
use crate::wording::counted;
use crate::{ItemGoal, Maze, Pile, Position};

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

/// The cell of a tower's `level`th item from the bottom.
fn slot(n: u32, tower: u32, level: u32) -> Position {
    Position::new(2 * n + 3 - 2 * level, 2 * tower)
}
