use eralk_dance::{Batch, Record};
use serde::Serialize;
use ts_rs::TS;

use super::{Arrow, DanceError, due_times};

/// By this long after a note the page has judged it, so the robot can act on it.
const SETTLED_SECONDS: f64 = 0.25;

/// When the robot runs a batch.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Cue {
    /// The time in the song.
    pub seconds: f64,
    /// The step that the batch ends on.
    pub last_step: usize,
    /// Whether its commands were replaced.
    pub is_astray: bool,
    /// For each player, the index of its first counted note, and of the one after its last.
    pub notes: Vec<(usize, usize)>,
}

/// All that is settled before the song starts, but for the program.
pub struct Routine {
    /// For each player, when each counted note is due.
    due_times: Vec<Vec<f64>>,
    seed: u64,
}

impl Routine {
    /// Given each player's arrows, and the seed of the commands that replace a missed batch.
    pub fn new(arrows: &[Vec<Arrow>], seed: u64) -> Result<Self, DanceError> {
        if !(1..=2).contains(&arrows.len()) {
            return Err(DanceError::Players);
        }
        Ok(Self { due_times: arrows.iter().map(|own| due_times(own)).collect(), seed })
    }

    /// When the last note is due.
    pub fn seconds(&self) -> f64 {
        self.due_times.iter().filter_map(|own| own.last().copied()).fold(0.0, f64::max)
    }

    /// The record of these hits. While the song plays, a note still to come counts as hit.
    pub fn record(&self, hits: Vec<Vec<bool>>) -> Result<Record, DanceError> {
        if !hits.iter().map(Vec::len).eq(self.due_times.iter().map(Vec::len)) {
            return Err(DanceError::Mismatch);
        }
        Ok(Record { seed: self.seed, hits })
    }

    /// A batch runs once its first hit is in, or once its last note has been missed.
    pub fn cues(&self, record: &Record, batches: &[Batch]) -> Vec<Cue> {
        let mut earliest = f64::MIN;
        let cue = |batch: &Batch| {
            let notes = batch.notes.iter().enumerate().flat_map(|(player, notes)| {
                notes
                    .clone()
                    .map(move |note| (self.due_times[player][note], record.hits[player][note]))
            });
            let first_hit = notes.clone().filter(|note| note.1).map(|note| note.0).reduce(f64::min);
            let last_note = || notes.map(|note| note.0).fold(f64::MIN, f64::max);
            earliest = earliest.max(first_hit.unwrap_or_else(last_note));
            Cue {
                seconds: earliest + SETTLED_SECONDS,
                last_step: batch.commands.end,
                is_astray: !batch.is_hit,
                notes: batch.notes.iter().map(|notes| (notes.start, notes.end)).collect(),
            }
        };
        batches.iter().map(cue).collect()
    }
}
