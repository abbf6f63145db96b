//! A maze from the maze editor.

use std::collections::BTreeMap;

use eralk_core::{Class, Diagnostic, Flaw, Grid, Instance, Maze, Pile, Position};
use serde::Deserialize;
use ts_rs::TS;

use crate::Failure;

/// A drawing's stacks are made by hand, so more than this in all is a slip.
const MOST_ITEMS: u64 = 100_000_000;

/// A maze that may not be a valid puzzle yet.
#[derive(Deserialize, TS)]
#[allow(missing_docs)]
pub struct Drawing {
    pub class: String,
    pub width: u32,
    /// In reading order: the items on each cell, or null for a wall.
    pub cells: Vec<Option<u32>>,
    pub start: Position,
    pub end: Position,
    /// A cell's index and the items wanted there, in any order. Ignored unless the class's goal is drawn.
    #[serde(default)]
    #[ts(as = "Option<Vec<(usize, u32)>>", optional)]
    pub wanted: Vec<(usize, u32)>,
}

/// Why a drawing is no puzzle.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum DrawingError {
    #[error("the cells do not make whole rows")]
    Ragged,
    #[error("a drawing may hold up to {MOST_ITEMS} items")]
    TooManyItems,
    #[error("an item is wanted outside the drawing")]
    WantedOutside,
    #[error("{}", .0.cause)]
    UnknownClass(#[from] Diagnostic),
    #[error(transparent)]
    Flawed(#[from] Flaw),
}

impl Drawing {
    /// Checks it against the rules.
    pub fn instance(&self) -> Result<Instance, DrawingError> {
        let width = self.width as usize;
        if self.cells.is_empty() || !self.cells.len().is_multiple_of(width) {
            return Err(DrawingError::Ragged);
        }
        if self.cells.iter().flatten().map(|&items| u64::from(items)).sum::<u64>() > MOST_ITEMS {
            return Err(DrawingError::TooManyItems);
        }
        let mut grid = Grid::room((self.cells.len() / width) as u32, self.width);
        for (index, cell) in self.cells.iter().enumerate() {
            let at = grid.position(index);
            match cell {
                Some(items) => grid.set_items(at, *items),
                None => grid.set_wall(at),
            }
        }
        let class = Class::named(&self.class)?;
        let wanted = if class.has_drawn_goal { self.wanted_piles(&grid)? } else { Vec::new() };
        Ok(Instance::new(class, Maze { grid, start: self.start, end: self.end, wanted })?)
    }

    /// In reading order. The last entry for a cell holds.
    fn wanted_piles(&self, grid: &Grid) -> Result<Vec<Pile>, DrawingError> {
        let by_cell: BTreeMap<usize, u32> = self.wanted.iter().copied().collect();
        let pile = |(index, count)| {
            self.cells.get(index).ok_or(DrawingError::WantedOutside)?;
            Ok(Pile { at: grid.position(index), count })
        };
        by_cell.into_iter().filter(|&(_, count)| count > 0).map(pile).collect()
    }
}

impl From<DrawingError> for Failure {
    fn from(error: DrawingError) -> Self {
        match error {
            DrawingError::Flawed(flaw) => {
                Self { help: flaw.help(), at: flaw.at(), ..Self::new(&flaw) }
            }
            other => Self::new(other),
        }
    }
}
