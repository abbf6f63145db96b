//! A dance, from a song's arrows to what the robot does.
//!
//! The page judges steps on its audio clock. Everything that follows from the hits is worked out here.

mod arrows;
mod outcome;
mod routine;
mod songs;

pub use self::arrows::{Arrow, Tail, arrows, due_times};
pub use self::outcome::{DanceOutcome, Replacement};
pub use self::routine::{Cue, Routine};
pub use self::songs::{ChartEntry, SongEntry, built_in, built_in_song, built_in_songs, song_id};

/// A longer chart is a mistake in its file, and would keep a page waiting for good.
const LONGEST_SECONDS: f64 = 3600.0;
const MOST_NOTES: usize = 100_000;

/// Why there can be no such dance.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum DanceError {
    #[error("a dance has one or two players")]
    Players,
    #[error("there is no such chart")]
    NoSuchChart,
    #[error("the {0} chart must have 1 to {MOST_NOTES} notes, within an hour")]
    UnfitChart(&'static str),
    #[error("the hits do not match the charts")]
    Mismatch,
}
