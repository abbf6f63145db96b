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

/// A comb maze of winding corridors with an item on each fork. A side turning can be taken only
/// while an item lies on its fork, so the maze is full of one-way traps.
pub fn write_labyrinth(lab: &Lab, name: &str, size: u32, seed: u64) {
    let (mut grid, mut random) = (Grid::room(size, size), Random::new(seed));
    let inside = || (2..size).flat_map(|row| (2..size).map(move |col| Position::new(row, col)));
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
    for at in inside() {
        if !open.contains(&at) {
            grid.set_wall(at);
        } else if Heading::ALL.iter().filter(|&&way| open.contains(&at.ahead(way, 1))).count() > 2 {
            grid.set_items(at, 1);
        }
    }
    let maze = Maze { grid, start, end: Position::new(size - 1, size - 1) };
    lab.write(name, [Instance::new(Class::named("comb").unwrap(), maze).unwrap().to_text()]);
}
