use std::io::{self, Write};
use std::iter::{from_fn, repeat_n};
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
        let runs = drawing.runs(Position::new(row, col)).into_iter();
        runs.flat_map(|(symbol, count)| repeat_n(char::from(symbol), count.min(12))).collect()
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
        let mut wanted = self.maze.wanted.iter().peekable();
        let mut text = Vec::with_capacity(FLUSH_AT + 4 * BLOCK);
        let mut marked = Vec::new();
        for row in 1..=self.grid.height() {
            marked.extend(marks.iter().flatten().filter(|mark| mark.row == row));
            marked.extend(from_fn(|| Some(wanted.next_if(|pile| pile.at.row == row)?.at)));
            marked.sort();
            marked.dedup();
            let mut next = Position::new(row, 1);
            for mark in marked.drain(..) {
                self.push_unmarked(next, mark.col - next.col, &mut text, out)?;
                self.push_cell(mark, &mut text, out)?;
                next.col = mark.col + 1;
            }
            self.push_unmarked(next, self.grid.width() + 1 - next.col, &mut text, out)?;
            text.pop();
            text.push(b'\n');
        }
        out.write_all(&text)
    }

    /// Appends cells of one row that have nothing but walls and items.
    fn push_unmarked(
        &self,
        first: Position,
        count: u32,
        text: &mut Vec<u8>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let stretch = &self.grid.row(first.row)[first.col as usize - 1..][..count as usize];
        for (block, cells) in stretch.chunks(BLOCK).enumerate() {
            flush_if_full(text, out)?;
            let items = |&cell: &u8| if cell == WALL { 0 } else { cell };
            let highest = cells.iter().map(items).fold(0, u8::max);
            if usize::from(highest) >= LOW {
                for col in (first.col + (block * BLOCK) as u32..).take(cells.len()) {
                    self.push_cell(Position { col, ..first }, text, out)?;
                }
            } else if highest > 1 {
                push_low_stacks(cells, text);
            } else {
                push_plain(cells, text);
            }
        }
        Ok(())
    }

    fn push_cell(&self, at: Position, text: &mut Vec<u8>, out: &mut dyn Write) -> io::Result<()> {
        for (symbol, mut count) in self.runs(at) {
            while count > 0 {
                flush_if_full(text, out)?;
                let some = count.min(FLUSH_AT);
                text.resize(text.len() + some, symbol);
                count -= some;
            }
        }
        text.push(b' ');
        Ok(())
    }

    /// A cell's text: each symbol in its order, and how many times it stands there.
    #[inline]
    fn runs(&self, at: Position) -> [(u8, usize); 6] {
        let robot = self.robot.filter(|robot| robot.position == at);
        let heading = robot.map_or((0, 0), |robot| (robot.heading.letter() as u8, 1));
        let ends = usize::from(at == self.maze.end);
        let items = self.grid.items(at) as usize;
        let wanted = self.maze.wanted_at(at) as usize;
        let starts = usize::from(at == self.maze.start);
        let bare = if self.grid.is_wall(at) { b'#' } else { b'.' };
        let is_bare = ends + items + wanted + starts == 0;
        [
            heading,
            (b'E', ends),
            (b'I', items),
            (b'O', wanted),
            (b'S', starts),
            (bare, is_bare.into()),
        ]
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
