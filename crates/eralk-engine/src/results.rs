//! `results.csv`: a row for each dance outside a contest.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The original's seven, then ours.
pub const COLUMNS: [&str; 10] = [
    "timestamp",
    "team_name",
    "level_cleared",
    "total_num_of_steps",
    "played_num_of_steps",
    "num_of_instructions",
    "num_of_randomized_instructions",
    "instance",
    "song",
    "difficulty",
];

/// How one dance went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct DanceResult {
    /// When the song ended, in local time, as in `2030-07-01 09:00:00`.
    pub timestamp: String,
    pub team: String,
    pub cleared: bool,
    pub notes: u64,
    pub notes_hit: u64,
    pub commands: u64,
    pub randomised: u64,
    pub puzzle: String,
    pub song: String,
    pub difficulty: String,
}

impl DanceResult {
    /// In the order of [`COLUMNS`].
    pub fn fields(&self) -> [String; 10] {
        [
            self.timestamp.clone(),
            self.team.clone(),
            self.cleared.to_string(),
            self.notes.to_string(),
            self.notes_hit.to_string(),
            self.commands.to_string(),
            self.randomised.to_string(),
            self.puzzle.clone(),
            self.song.clone(),
            self.difficulty.clone(),
        ]
    }
}
