//! Mazes that no generator makes.

use std::iter::{once, repeat_n};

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
