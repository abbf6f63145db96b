use std::io::Read;

use super::grid_writer::quote_cells;
use super::header::Header;
use super::scanner::{Next, Scanner};
use crate::grid::WALL;
use crate::{Class, Excerpt, Flaw, Grid, Instance, InstanceError, Maze, Pile, Position};

pub(crate) fn read(
    classes: &[&'static Class],
    file: &mut dyn Read,
) -> Result<Instance, InstanceError> {
    let mut scanner = Scanner::new(file);
    let Header { class, height, width, size_line } = Header::read(classes, &mut scanner)?;
    let mut reader = Reader {
        scanner,
        class,
        grid: Grid::unfilled(height, width),
        start: None,
        end: None,
        wanted: Vec::new(),
        row_lines: Vec::new(),
    };
    reader.rows().map_err(|flaw| match flaw {
        Flaw::Unreadable(_) | Flaw::TooManyBytes => flaw.into(),
        Flaw::TooFewRows { .. } => InstanceError::on_line(flaw, size_line.clone()),
        _ => InstanceError::on_line(flaw, reader.scanner.excerpt()),
    })?;

    let start = reader.start.ok_or(Flaw::MissingMark { letter: 'S' })?;
    let end = reader.end.ok_or(Flaw::MissingMark { letter: 'E' })?;
    let maze = Maze { grid: reader.grid, start, end, wanted: reader.wanted };
    Instance::or_maze_back(class, maze).map_err(|refusal| {
        let (flaw, maze) = *refusal;
        let excerpt = match flaw.at() {
            Some(at) => redraw(&maze, at, reader.row_lines[at.row as usize - 1]),
            None => size_line,
        };
        InstanceError::on_line(flaw, excerpt)
    })
}

struct Reader<'r> {
    scanner: Scanner<'r>,
    class: &'static Class,
    grid: Grid,
    start: Option<Position>,
    end: Option<Position>,
    wanted: Vec<Pile>,
    /// The line of each row. The limit on bytes keeps the numbers small.
    row_lines: Vec<u32>,
}

impl Reader<'_> {
    fn rows(&mut self) -> Result<(), Flaw> {
        let height = self.grid.height();
        for row in 1..=height {
            if !self.scanner.next_token()? {
                return Err(Flaw::TooFewRows { found: row - 1, height });
            }
            self.row_lines.push(self.scanner.line() as u32);
            self.row(row)?;
        }
        if self.scanner.next_token()? {
            return self.refuse_word(Flaw::TextAfterMaze { height });
        }
        Ok(())
    }

    fn row(&mut self, row: u32) -> Result<(), Flaw> {
        let (height, width) = (self.grid.height(), self.grid.width());
        let mut found = 0;
        while self.scanner.next_token_in_line()? {
            let room = u64::from(width).saturating_sub(found) as usize;
            found += match self.plain_cells(room) {
                0 if room == 0 => self.skip_token().map(|()| 1)?,
                0 => self.cell(Position::new(row, found as u32 + 1)).map(|()| 1)?,
                count => count as u64,
            };
        }
        if found == width.into() {
            Ok(())
        } else {
            Err(Flaw::RowLength { row, found, width, height })
        }
    }

    /// Reads up to `room` cells that are each `.`, `#` or a small stack, and counts them. Nearly
    /// all cells are such; [`Self::cell`] reads the rest, and words the errors.
    fn plain_cells(&mut self, room: usize) -> usize {
        let (text, mut used, mut count) = (self.scanner.ahead(), 0, 0);
        while room - count >= BLOCK
            && let Some(cells) = text[used..].first_chunk().and_then(decode_block)
        {
            self.grid.push_cells(&cells);
            (used, count) = (used + 2 * BLOCK, count + BLOCK);
        }
        for _ in 0..BLOCK.min(room - count) {
            let items = text[used..].iter().take(100).take_while(|&&byte| byte == b'I').count();
            let (cell, length) = match text.get(used) {
                Some(b'#') => (WALL, 1),
                Some(b'.') => (0, 1),
                _ => (items as u8, items),
            };
            let Some(&after) = text.get(used + length).filter(|_| length > 0) else { break };
            let ends_line = matches!(after, b'\n' | b'\r');
            if !ends_line && !is_plain_separator(after) {
                break;
            }
            self.grid.push_cells(&[cell]);
            (used, count) = (used + length + usize::from(!ends_line), count + 1);
        }
        self.scanner.skip(used);
        count
    }

    fn cell(&mut self, at: Position) -> Result<(), Flaw> {
        let (mut items, mut symbols, mut loner) = (0, 0, None);
        while let Next::Symbol(symbol) = self.scanner.peek()? {
            self.scanner.bump();
            symbols += 1;
            match symbol.to_ascii_uppercase() {
                '.' | '#' => loner = loner.or(Some(symbol)),
                'S' => mark(&mut self.start, at, 'S')?,
                'E' => mark(&mut self.end, at, 'E')?,
                'I' => {
                    let more = self.scanner.ahead().iter().take_while(|&&b| b == b'I').count();
                    self.scanner.skip(more);
                    (items, symbols) = (items + 1 + more as u32, symbols + more);
                }
                'O' if self.class.has_drawn_goal => match self.wanted.last_mut() {
                    Some(pile) if pile.at == at => pile.count += 1,
                    _ => self.wanted.push(Pile { at, count: 1 }),
                },
                'O' => return Err(Flaw::GoalIsNotDrawn { at, class: self.class }),
                _ => return Err(Flaw::UnknownSymbol { at, found: symbol, class: self.class }),
            }
            if let Some(symbol) = loner.filter(|_| symbols > 1) {
                return self.refuse_word(Flaw::NotAlone { at, symbol });
            }
        }
        match loner {
            Some('#') => self.grid.push_cells(&[WALL]),
            _ => self.grid.push_items(items),
        }
        Ok(())
    }

    fn skip_token(&mut self) -> Result<(), Flaw> {
        while !self.scanner.word()?.is_empty() {}
        Ok(())
    }

    /// Fails after reading the current token, so that the caret covers it.
    fn refuse_word<T>(&mut self, flaw: Flaw) -> Result<T, Flaw> {
        self.scanner.word()?;
        Err(flaw)
    }
}

const BLOCK: usize = 32;

/// The cells of a block that is all single symbols of `.#I`, each with one separator after it.
/// There is no branch for each cell, so this vectorises.
fn decode_block(text: &[u8; 2 * BLOCK]) -> Option<[u8; BLOCK]> {
    let (mut cells, mut all_plain) = ([0; BLOCK], true);
    for (cell, &pair) in cells.iter_mut().zip(text.as_chunks::<2>().0) {
        let pair = u16::from_le_bytes(pair);
        let (symbol, after) = (pair as u8, (pair >> 8) as u8);
        let (is_wall, is_item) = (symbol == b'#', symbol | 0x20 == b'i');
        all_plain &= is_plain_separator(after) & (is_wall | is_item | (symbol == b'.'));
        *cell = u8::from(is_wall) * WALL + u8::from(is_item);
    }
    all_plain.then_some(cells)
}

#[inline(always)]
fn is_plain_separator(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\t') | (byte == b',') | (byte == b';')
}

fn mark(slot: &mut Option<Position>, at: Position, letter: char) -> Result<(), Flaw> {
    slot.replace(at).map_or(Ok(()), |first| Err(Flaw::SecondMark { at, first, letter }))
}

/// Quotes the cells around `at` from the maze, because their line has been read and forgotten.
fn redraw(maze: &Maze, at: Position, line: u32) -> Excerpt {
    const AROUND: u32 = 20;
    let (first, last) =
        (at.col.saturating_sub(AROUND).max(1), maze.grid.width().min(at.col + AROUND));
    let mut cells = quote_cells(maze, at.row, first..=last);
    let mut index = (at.col - first) as usize;
    if first > 1 {
        cells.insert(0, "...".to_owned());
        index += 1;
    }
    if last < maze.grid.width() {
        cells.push("...".to_owned());
    }
    let start = cells[..index].iter().map(|cell| cell.len() + 1).sum();
    let span = start..start + cells[index].len();
    Excerpt { line: line.into(), column: None, text: cells.join(" "), span }
}
