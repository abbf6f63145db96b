use wide::u8x16;

use crate::bit_tree::BitTree;
use crate::bits::{mask_of, read_at, set_at, transpose};
use crate::{Grid, Heading, Position};

/// A set of cells, kept once column by column and once row by row, so that the cells of any
/// straight line are neighbours. The border keeps every search within its own line.
#[derive(Clone, Debug)]
pub(crate) struct Obstacles {
    /// In the order of the axes of north and east.
    trees: [BitTree; 2],
    height: usize,
    width: usize,
}

impl Obstacles {
    pub fn new(grid: &Grid, is_obstacle: impl Fn(u8x16) -> u8x16 + Copy) -> Self {
        let (height, width) = (grid.height() as usize, grid.width() as usize);
        let blocks = grid.cells().chunks(64).map(|cells| mask_of(cells, is_obstacle));
        let by_row: Vec<u64> = blocks.chain([0]).collect();
        let mut by_col = vec![0; by_row.len()];
        for top in (0..height).step_by(64) {
            for left in (0..width).step_by(64) {
                let mut square = [0; 64];
                for (row, bits) in (top..height).zip(&mut square) {
                    *bits = read_at(&by_row, row * width + left);
                }
                transpose(&mut square);
                for (col, bits) in (left..width).zip(square) {
                    set_at(&mut by_col, col * height + top, bits);
                }
            }
        }
        Self { trees: [by_col, by_row].map(BitTree::from_words), height, width }
    }

    #[inline(always)]
    pub fn insert(&mut self, at: Position) {
        let [in_cols, in_rows] = self.indices(at);
        self.trees[0].insert(in_cols);
        self.trees[1].insert(in_rows);
    }

    #[inline(always)]
    pub fn remove(&mut self, at: Position) {
        let [in_cols, in_rows] = self.indices(at);
        self.trees[0].remove(in_cols);
        self.trees[1].remove(in_rows);
    }

    /// How many steps ahead the nearest obstacle is, not counting the cell `from`.
    #[inline(always)]
    pub fn distance(&self, from: Position, heading: Heading) -> u32 {
        let (axis, [in_cols, in_rows]) = (heading as usize % 2, self.indices(from));
        let index = std::hint::select_unpredictable(axis == 0, in_cols, in_rows);
        self.trees[axis].gap(index, matches!(heading, Heading::East | Heading::South)) as u32
    }

    #[inline(always)]
    fn indices(&self, at: Position) -> [usize; 2] {
        let (row, col) = (at.row as usize - 1, at.col as usize - 1);
        [col * self.height + row, row * self.width + col]
    }
}
