//! How much of the disk one team may fill.
//!
//! Whatever earns points is stored regardless: that happens only a few times for each problem.
//! The rest is turned away in steps, so that a team which has flooded the server with large programs
//! can still try small ones, and after those still dance.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Error, Result};

const MIB: u64 = 1 << 20;
const FOR_LARGE_PROGRAMS: u64 = 64 * MIB;
const FOR_SMALL_PROGRAMS: u64 = 72 * MIB;
const FOR_DANCES: u64 = 80 * MIB;
const FOR_SHORTER_PROGRAMS: u64 = 96 * MIB;
/// Apart from the rest, so that drafts never keep a team from submitting, nor the reverse.
pub const FOR_DRAFTS: u64 = 16 * MIB;
pub const MOST_SOLVERS: usize = 100;
/// Packed, that is some 100,000 commands.
const SMALL_PROGRAM: u64 = 64 << 10;
/// About what a row takes besides its texts, with its indexes.
pub const ROW_BYTES: u64 = 128;

/// The bytes that a team's inputs, submissions and dances take.
#[derive(Default)]
pub struct Space {
    used: AtomicU64,
}

impl Space {
    pub fn take(&self, bytes: u64) {
        self.used.fetch_add(bytes, Ordering::Relaxed);
    }

    pub fn give_back(&self, bytes: u64) {
        self.used.fetch_sub(bytes, Ordering::Relaxed);
    }

    pub fn admit_program(&self, bytes: u64) -> Result<()> {
        let limit = if bytes > SMALL_PROGRAM { FOR_LARGE_PROGRAMS } else { FOR_SMALL_PROGRAMS };
        self.admit(bytes, limit)
    }

    /// For a team's shortest program yet, where length scores.
    pub fn admit_record(&self, bytes: u64) -> Result<()> {
        self.admit(bytes, FOR_SHORTER_PROGRAMS)
    }

    pub fn admit_dance(&self, bytes: u64) -> Result<()> {
        self.admit(bytes, FOR_DANCES)
    }

    /// An input is never refused. Instead, one that nothing was submitted for gives way to the next.
    pub fn keeps_unused_inputs(&self) -> bool {
        self.used.load(Ordering::Relaxed) <= FOR_LARGE_PROGRAMS
    }

    fn admit(&self, bytes: u64, limit: u64) -> Result<()> {
        if self.used.load(Ordering::Relaxed) + bytes <= limit {
            Ok(())
        } else {
            Err(Error::NoSpace)
        }
    }
}
