use wide::u8x16;

use crate::Position;
use crate::bits::{mask_of, ones};

/// A cell's byte is its number of items, or one of these two.
pub(crate) const WALL: u8 = 255;
const TALL: u8 = 254;

/// The items on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    /// The cell.
    pub at: Position,
    /// How many items.
    pub count: u32,
}

/// A rectangle of walls and piles of items. Methods panic on a position outside it.
#[derive(Clone, Debug)]
pub struct Grid {
    height: u32,
    width: u32,
    /// A byte a cell in reading order, which keeps large mazes in the processor's cache.
    cells: Vec<u8>,
    /// The counts of the `TALL` cells, by cell index. Empty until there is one.
    tall: Vec<u32>,
}

impl Grid {
    /// An empty room whose outermost cells are walls.
    pub fn room(height: u32, width: u32) -> Self {
        let mut cells = vec![WALL; height as usize * width as usize];
        let inner_rows = (height as usize).saturating_sub(2);
        for row in cells.chunks_mut(width.max(1) as usize).skip(1).take(inner_rows) {
            if let [_, inside @ .., _] = row {
                inside.fill(0);
            }
        }
        Self { height, width, cells, tall: Vec::new() }
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Whether the position lies in the grid, border included.
    pub fn contains(&self, at: Position) -> bool {
        (1..=self.height).contains(&at.row) && (1..=self.width).contains(&at.col)
    }

    /// Whether the cell is a wall.
    #[inline]
    pub fn is_wall(&self, at: Position) -> bool {
        self.cells[self.index(at)] == WALL
    }

    /// The number of items on the cell. A wall has none.
    #[inline]
    pub fn items(&self, at: Position) -> u32 {
        self.items_by_index(self.index(at))
    }

    /// Makes the cell a wall.
    pub fn set_wall(&mut self, at: Position) {
        let index = self.index(at);
        self.cells[index] = WALL;
    }

    /// Makes the cell open floor with this many items.
    #[inline]
    pub fn set_items(&mut self, at: Position, count: u32) {
        self.set_items_by_index(self.index(at), count);
    }

    /// Every cell that holds items, in reading order.
    pub fn piles(&self) -> impl Iterator<Item = Pile> {
        self.cells.chunks(64).enumerate().flat_map(move |(block, cells)| {
            ones(mask_of(cells, holds_items)).map(move |bit| {
                let index = block * 64 + bit;
                Pile { at: self.position(index), count: self.items_by_index(index) }
            })
        })
    }

    /// The number of items on all cells together.
    pub fn total_items(&self) -> u64 {
        let in_block = |cells: &[u8]| -> u16 {
            cells.iter().map(|&cell| if cell < TALL { u16::from(cell) } else { 0 }).sum()
        };
        let low: u64 = self.cells.chunks(256).map(|cells| u64::from(in_block(cells))).sum();
        let tall = self.cells.iter().zip(&self.tall).filter(|&(&cell, _)| cell == TALL);
        low + tall.map(|(_, &count)| u64::from(count)).sum::<u64>()
    }

    /// How many cells hold items.
    pub(crate) fn pile_count(&self) -> u64 {
        self.cells.chunks(64).map(|cells| u64::from(mask_of(cells, holds_items).count_ones())).sum()
    }

    /// The cells where two grids of one size hold different numbers of items, in reading order.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Position> {
        let has_tall = !self.tall.is_empty();
        let blocks = self.cells.chunks(64).zip(other.cells.chunks(64)).enumerate();
        blocks
            .filter(move |(_, (ours, theirs))| has_tall || ours != theirs)
            .flat_map(|(block, (ours, _))| block * 64..block * 64 + ours.len())
            .filter(|&index| self.items_by_index(index) != other.items_by_index(index))
            .map(|index| self.position(index))
    }

    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn row(&self, row: u32) -> &[u8] {
        &self.cells[self.index(Position::new(row, 1))..][..self.width as usize]
    }

    /// The cell's number in reading order, from 0.
    #[inline]
    pub fn index(&self, at: Position) -> usize {
        assert!(at.col.wrapping_sub(1) < self.width, "the column is outside the grid");
        (at.row as usize - 1) * self.width as usize + at.col as usize - 1
    }

    /// The cell with this number in reading order.
    pub fn position(&self, index: usize) -> Position {
        Position::new(index as u32 / self.width + 1, index as u32 % self.width + 1)
    }

    #[inline]
    pub(crate) fn items_by_index(&self, index: usize) -> u32 {
        match self.cells[index] {
            WALL => 0,
            TALL => self.tall[index],
            count => count.into(),
        }
    }

    #[inline]
    pub(crate) fn set_items_by_index(&mut self, index: usize, count: u32) {
        if count < TALL.into() {
            self.cells[index] = count as u8;
        } else {
            if self.tall.is_empty() {
                self.tall = vec![0; self.height as usize * self.width as usize];
            }
            self.cells[index] = TALL;
            self.tall[index] = count;
        }
    }

    /// A grid to be filled by `push_*`, which takes memory only as its cells arrive.
    pub(crate) fn unfilled(height: u32, width: u32) -> Self {
        Self { height, width, cells: Vec::new(), tall: Vec::new() }
    }

    pub(crate) fn push_cells(&mut self, cells: &[u8]) {
        self.cells.extend_from_slice(cells);
    }

    pub(crate) fn push_items(&mut self, count: u32) {
        self.cells.push(0);
        self.set_items_by_index(self.cells.len() - 1, count);
    }
}

#[inline(always)]
fn holds_items(cells: u8x16) -> u8x16 {
    !(cells.simd_eq(0) | cells.simd_eq(WALL))
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width
            && self.cells == other.cells
            && self.differences(other).next().is_none()
    }
}

impl Eq for Grid {}
