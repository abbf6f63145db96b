//! A room with scattered walls, and work to do on cells that the robot can visit in any order.
//!
//! `MOVE_TO_WALL` does not depend on items. So among cells that it leads to and back from, the
//! robot can always collect everything, drop everything and go to `E`. No solver is asked.

use crate::class::{Generator, Parameter};
use crate::{Grid, Heading, Maze, Pile, Position, Random};

pub const GENERATOR: Generator = Generator {
    parameters: &[Parameter {
        name: "n",
        about: "the number of items (default 10)",
        min: 1,
        max: 7065,
    }],
    is_random: true,
    ladder: &[1, 3, 10, 30, 100],
    complete: |given| Ok(vec![given[0].unwrap_or(10)]),
    draw: |values, random| draw(values[0], random),
};

/// The side of the maze, less `n`. It leaves the smallest room enough to be a puzzle.
const MARGIN: u32 = 6;
/// With fewer walls there is little to stop at, and with more the room falls apart.
const CELLS_PER_WALL: u32 = 5;
/// A room is drawn again unless the robot can use one cell in this many, so no work is cramped.
const CELLS_PER_STOP: usize = 5;
/// Enough random moves to lead from any cell into the part of the room that the robot cannot leave.
const WANDERING: u32 = 20;
/// One item in this many shares the cell of the one before, and so does one `O`.
const ITEMS_PER_STACKED: u32 = 4;

fn draw(n: u32, random: &mut Random) -> Maze {
    let side = n + MARGIN;
    let enough = ((side as usize - 2).pow(2) / CELLS_PER_STOP).max(2 * n as usize + 2);
    let (mut grid, mut stops) = loop {
        let grid = scatter_walls(side, random);
        let stops = round_trips(&grid, wander(&grid, random));
        if stops.len() >= enough {
            break (grid, stops);
        }
    };
    let mut unused_stop =
        |random: &mut Random| stops.swap_remove(random.below(stops.len() as u32) as usize);
    let start = unused_stop(random);
    let end = unused_stop(random);
    let mut piles = || {
        let mut piles: Vec<Pile> = Vec::new();
        for _ in 0..n {
            match piles.last_mut() {
                Some(pile) if random.below(ITEMS_PER_STACKED) == 0 => pile.count += 1,
                _ => piles.push(Pile { at: unused_stop(random), count: 1 }),
            }
        }
        piles.sort_by_key(|pile| pile.at);
        piles
    };
    piles().into_iter().for_each(|pile| grid.set_items(pile.at, pile.count));
    Maze { grid, start, end, wanted: piles() }
}

fn scatter_walls(side: u32, random: &mut Random) -> Grid {
    let mut grid = Grid::room(side, side);
    for at in (2..side).flat_map(|row| (2..side).map(move |col| Position::new(row, col))) {
        if random.below(CELLS_PER_WALL) == 0 {
            grid.set_wall(at);
        }
    }
    grid.set_items(centre(&grid), 0);
    grid
}

fn centre(grid: &Grid) -> Position {
    Position::new(grid.height().div_ceil(2), grid.width().div_ceil(2))
}

fn wander(grid: &Grid, random: &mut Random) -> Position {
    (0..WANDERING).fold(centre(grid), |at, _| {
        line(grid, at, Heading::ALL[random.below(4) as usize]).last().unwrap_or(at)
    })
}

/// The cells that `MOVE_TO_WALL` leads to from `home`, and back from, in reading order.
fn round_trips(grid: &Grid, home: Position) -> Vec<Position> {
    let outward = reached(grid, home, |at, heading| line(grid, at, heading).last());
    // The robot comes to a cell from anywhere on the line that ends there.
    let homeward = reached(grid, home, |at, heading| {
        let ends_here = grid.is_wall(at.ahead(heading.reverse(), 1));
        line(grid, at, heading).take_while(move |_| ends_here)
    });
    let both = (0..outward.len()).filter(|&index| outward[index] && homeward[index]);
    both.map(|index| grid.position(index)).collect()
}

/// By cell: whether steps of `next` lead there from `home`.
fn reached<Cells: IntoIterator<Item = Position>>(
    grid: &Grid,
    home: Position,
    next: impl Fn(Position, Heading) -> Cells,
) -> Vec<bool> {
    let mut is_reached = vec![false; grid.cells().len()];
    is_reached[grid.index(home)] = true;
    let mut waiting = vec![home];
    while let Some(from) = waiting.pop() {
        for at in Heading::ALL.into_iter().flat_map(|heading| next(from, heading)) {
            if !std::mem::replace(&mut is_reached[grid.index(at)], true) {
                waiting.push(at);
            }
        }
    }
    is_reached
}

/// The open cells ahead, up to the wall.
fn line(grid: &Grid, from: Position, heading: Heading) -> impl Iterator<Item = Position> {
    (1..).map(move |steps| from.ahead(heading, steps)).take_while(|&at| !grid.is_wall(at))
}
