use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::grid::WALL;
use crate::{Grid, Machine, Maze, Position, Robot};

/// Writes the machine's grid as an instance file would have it, with the robot as a letter of
/// `nesw` in front of its cell, and then the line `number of items: N` for the inventory.
pub fn write_state(mut out: impl Write, maze: &Maze, machine: &Machine) -> io::Result<()> {
    let robot = machine.robot();
    Drawing { grid: machine.grid(), maze, robot: Some(robot) }.write(&mut out)?;
    writeln!(out, "number of items: {}", robot.carrying)
}

pub(crate) fn write_instance(out: &mut dyn Write, class: &str, maze: &Maze) -> io::Result<()> {
    writeln!(out, "{class}\n{} {}", maze.grid.height(), maze.grid.width())?;
    Drawing { grid: &maze.grid, maze, robot: None }.write(out)
}

/// Some cells of a row as text, with long stacks cut short, for quoting in an error.
pub(super) fn quote_cells(maze: &Maze, row: u32, cols: RangeInclusive<u32>) -> Vec<String> {
    let drawing = Drawing { grid: &maze.grid, maze, robot: None };
    let quote = |col| {
        let (before, items, after) = drawing.parts(Position::new(row, col));
        let items = std::iter::repeat_n('I', items.min(12));
        before.into_iter().flatten().chain(items).chain(after).collect()
    };
    cols.map(quote).collect()
}

struct Drawing<'a> {
    grid: &'a Grid,
    maze: &'a Maze,
    robot: Option<Robot>,
}

/// Cells are written in blocks of this many, and a block of plain cells in one sweep.
const BLOCK: usize = 64;
/// A stack lower than this is written in one go.
const LOW: usize = 16;
const FLUSH_AT: usize = 64 << 10;

impl Drawing<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let marks = [Some(self.maze.start), Some(self.maze.end), self.robot.map(|r| r.position)];
        let mut text = Vec::with_capacity(FLUSH_AT + 4 * BLOCK);
        for row in 1..=self.grid.height() {
            for (block, cells) in self.grid.row(row).chunks(BLOCK).enumerate() {
                let first = (block * BLOCK) as u32 + 1;
                let cols = first..first + cells.len() as u32;
                flush_if_full(&mut text, out)?;
                let items = |&cell: &u8| if cell == WALL { 0 } else { cell };
                let highest = cells.iter().map(items).fold(0, u8::max);
                let has_mark =
                    marks.iter().flatten().any(|mark| mark.row == row && cols.contains(&mark.col));
                if has_mark || usize::from(highest) >= LOW {
                    for at in cols.map(|col| Position::new(row, col)) {
                        self.push_cell(at, &mut text, out)?;
                    }
                } else if highest > 1 {
                    push_low_stacks(cells, &mut text);
                } else {
                    push_plain(cells, &mut text);
                }
            }
            text.pop();
            text.push(b'\n');
        }
        out.write_all(&text)
    }

    fn push_cell(&self, at: Position, text: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        let (before, mut items, after) = self.parts(at);
        text.extend(before.into_iter().flatten().map(|letter| letter as u8));
        while items > 0 {
            flush_if_full(text, out)?;
            let some = items.min(FLUSH_AT);
            text.resize(text.len() + some, b'I');
            items -= some;
        }
        text.extend(after.map(|letter| letter as u8));
        text.push(b' ');
        Ok(())
    }

    /// What stands before a cell's items, their number, and what stands after them.
    #[inline]
    fn parts(&self, at: Position) -> ([Option<char>; 2], usize, Option<char>) {
        let robot = self.robot.filter(|robot| robot.position == at);
        let (is_end, items) = (at == self.maze.end, self.grid.items(at) as usize);
        let after = if at == self.maze.start {
            Some('S')
        } else if self.grid.is_wall(at) {
            Some('#')
        } else {
            (items == 0 && !is_end).then_some('.')
        };
        ([robot.map(|robot| robot.heading.letter()), is_end.then_some('E')], items, after)
    }
}

/// Appends cells that are each a wall, empty or one item.
fn push_plain(cells: &[u8], text: &mut Vec<u8>) {
    let start = text.len();
    text.resize(start + 2 * cells.len(), 0);
    for (pair, &cell) in text[start..].as_chunks_mut::<2>().0.iter_mut().zip(cells) {
        let letter = if cell == WALL { b'#' } else { b'.' + cell * (b'I' - b'.') };
        *pair = (u16::from(letter) | u16::from(b' ') << 8).to_le_bytes();
    }
}

/// Appends cells that are each a wall, empty or a low stack.
fn push_low_stacks(cells: &[u8], text: &mut Vec<u8>) {
    let mut end = text.len();
    text.resize(end + LOW * cells.len(), b'I');
    for &cell in cells {
        match cell {
            WALL => text[end] = b'#',
            0 => text[end] = b'.',
            items => end += usize::from(items) - 1,
        }
        text[end + 1] = b' ';
        end += 2;
    }
    text.truncate(end);
}

fn flush_if_full(text: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
    if text.len() >= FLUSH_AT {
        out.write_all(text)?;
        text.clear();
    }
    Ok(())
}
