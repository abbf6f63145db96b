use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell, counted from `(1,1)` at the top left wall. Positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Position {
    /// Grows to the south.
    pub row: u32,
    /// Grows to the east.
    pub col: u32,
}

impl Position {
    /// The cell at `(row,col)`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The cell `steps` away in the given direction. Past the top or left edge the numbers wrap
    /// round, to a position that no grid contains.
    #[inline(always)]
    pub const fn ahead(self, heading: Heading, steps: u32) -> Self {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][heading as usize];
        Self::new(
            self.row.wrapping_add_signed(down * steps as i32),
            self.col.wrapping_add_signed(right * steps as i32),
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// The way the robot faces. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    /// Clockwise from north; `heading as usize` indexes it.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after a left turn.
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The heading after a right turn.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The heading after two turns.
    pub const fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// One of `nesw`, as a printed grid shows the robot.
    pub const fn letter(self) -> char {
        b"nesw"[self as usize] as char
    }
}
