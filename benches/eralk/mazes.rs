//! Mazes that no generator makes.

use std::collections::HashSet;
use std::iter::{once, repeat_n};

use eralk_core::{Class, Grid, Heading, Instance, Maze, Position, Random};

use crate::lab::Lab;

/// A comb maze whose inside is all `cell`, but for `ES` in the top left corner.
pub fn write_room(lab: &Lab, name: &str, (height, width): (usize, usize), cell: &str) {
    let wall = "# ".repeat(width - 1) + "#\n";
    let row = |first: &str| format!("# {first} {}#\n", format!("{cell} ").repeat(width - 3));
    let rows = [wall.clone(), row("ES")].into_iter().chain(repeat_n(row(cell), height - 3));
    lab.write(name, once(format!("comb\n{height} {width}\n")).chain(rows).chain([wall]));
}

pub fn write_stack(lab: &Lab, name: &str, items: usize) {
    lab.write(name, ["comb\n3 4\n# # # #\n# S", &"I".repeat(items), " E #\n# # # #\n"]);
}

/// A comb maze with an item on nine cells in ten, and a wall on one in two hundred.
pub fn write_hall(lab: &Lab, name: &str, size: u32, seed: u64) {
    let (mut grid, mut random) = (Grid::room(size, size), Random::new(seed));
    for at in inside(size).filter(|at| at.row > 2 && at.row < size - 1) {
        match random.below(200) {
            0 => grid.set_wall(at),
            1..=180 => grid.set_items(at, 1),
            _ => {}
        }
    }
    write_comb(lab, name, grid);
}

/// A comb maze of winding corridors with an item on each fork. A side turning can be taken only
/// while an item lies on its fork, so the maze is full of one-way traps.
pub fn write_labyrinth(lab: &Lab, name: &str, size: u32, seed: u64) {
    let (mut grid, mut random) = (Grid::room(size, size), Random::new(seed));
    let start = Position::new(2, 2);
    let (mut open, mut trail) = (HashSet::from([start]), vec![start]);
    while let Some(&at) = trail.last() {
        let is_new =
            |&way: &Heading| !grid.is_wall(at.ahead(way, 1)) && !open.contains(&at.ahead(way, 2));
        let ways: Vec<Heading> = Heading::ALL.into_iter().filter(is_new).collect();
        match ways.get(random.below(ways.len() as u32) as usize) {
            Some(&way) => {
                open.extend([at.ahead(way, 1), at.ahead(way, 2)]);
                trail.push(at.ahead(way, 2));
            }
            None => drop(trail.pop()),
        }
    }
    for at in inside(size) {
        if !open.contains(&at) {
            grid.set_wall(at);
        } else if Heading::ALL.iter().filter(|&&way| open.contains(&at.ahead(way, 1))).count() > 2 {
            grid.set_items(at, 1);
        }
    }
    write_comb(lab, name, grid);
}

fn inside(size: u32) -> impl Iterator<Item = Position> {
    (2..size).flat_map(move |row| (2..size).map(move |col| Position::new(row, col)))
}

/// With `S` and `E` in opposite corners.
fn write_comb(lab: &Lab, name: &str, grid: Grid) {
    let (start, end) = (Position::new(2, 2), Position::new(grid.height() - 1, grid.width() - 1));
    let maze = Maze::new(grid, start, end);
    lab.write(name, [Instance::new(Class::named("comb").unwrap(), maze).unwrap().to_text()]);
}
