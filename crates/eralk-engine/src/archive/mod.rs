//! A player's work as a zip of a play folder.

mod entries;
mod error;
mod pack;
mod unpack;

use serde::Deserialize;
use ts_rs::TS;

pub(crate) use self::entries::Entries;
pub use self::pack::pack;
pub use self::unpack::unpack;
pub(crate) use self::unpack::{in_history, is_history_text};
use crate::fingerprint;
use crate::history::{self, Version};
pub use crate::names::Skipped;

/// The most that one file may unpack to. The largest maze that Eralk generates fits.
pub const MOST_FILE_BYTES: u64 = 128 << 20;
/// The most that a zip may unpack to, all of which a browser's tab must hold at once.
pub const MOST_BYTES: u64 = 256 << 20;

const RESULTS: &str = crate::results::FILE;

/// What a play folder holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// [`unpack`] orders them by name.
    pub puzzles: Vec<WorkPuzzle>,
    /// `course.toml`, unchecked.
    pub course: Option<Vec<u8>>,
    /// `results.csv`.
    pub results: Option<Vec<u8>>,
    /// What [`unpack`] left out. [`pack`] does not look at it.
    pub skipped: Vec<Skipped>,
}

/// The files of one name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorkPuzzle {
    /// [`unpack`] gives it with its accents composed.
    pub name: String,
    /// `Inputs/NAME.in`, unchecked.
    pub maze: Option<Vec<u8>>,
    /// `Outputs/NAME.out`, or the source of a [solver](crate::names::solver).
    pub program: Option<Vec<u8>>,
    /// Oldest first, each version with its text.
    pub history: Vec<(Version, Vec<u8>)>,
}

/// The date for a zip's files, which have no time zone. Months and days count from 1.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[allow(missing_docs)]
pub struct LocalTime {
    pub year: u16,
    pub month: u8,
    pub day: u8,
    pub hour: u8,
    pub minute: u8,
    pub second: u8,
}

/// A version whose id and size are those of its text, whatever was claimed for them.
fn true_to(text: &[u8], version: &Version) -> Version {
    Version { id: fingerprint(text), bytes: text.len() as u64, ..version.clone() }
}

fn text_path(name: &str, version: &Version) -> String {
    format!("{}/{name}/{}{}", history::FOLDER, version.id, history::TEXT_ENDING)
}
