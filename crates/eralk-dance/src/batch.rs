//! The rule of the dance: how hitting notes decides which commands run.

use std::ops::Range;

use eralk_core::{Command, Random};
use serde::{Deserialize, Serialize};

use crate::Note;

/// One counted note: a tap, or the head or the tail of a hold or roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountedNote {
    /// When it is due.
    pub seconds: f64,
    /// The index of its [`Note`].
    pub note: usize,
    /// Whether it is that note's tail.
    pub is_tail: bool,
}

/// A chart's counted notes in the order in which they are dealt, and in which a record lists them.
pub fn counted_notes(notes: &[Note]) -> Vec<CountedNote> {
    let of_note = |(note, it): (usize, &Note)| {
        let tail = it.end.map(|seconds| CountedNote { seconds, note, is_tail: true });
        [Some(CountedNote { seconds: it.seconds, note, is_tail: false }), tail]
    };
    let mut counted: Vec<CountedNote> =
        notes.iter().enumerate().flat_map(of_note).flatten().collect();
    counted.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    counted
}

/// What happened in a dance. With the program, it always replays to the same commands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Decides the commands that replace a missed batch.
    pub seed: u64,
    /// For each player, whether they hit each counted note of their chart.
    pub hits: Vec<Vec<bool>>,
}

/// Some commands, and the notes that decide whether they run as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// Its commands, by index.
    pub commands: Range<usize>,
    /// For each player, its counted notes, by index.
    pub notes: Vec<Range<usize>>,
    /// Whether any player hit any of them.
    pub is_hit: bool,
}

/// What the robot did in a dance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    /// The commands that ran.
    pub commands: Vec<Command>,
    /// How they were grouped.
    pub batches: Vec<Batch>,
}

impl Performance {
    /// How many commands were replaced by random ones.
    pub fn randomised(&self) -> usize {
        self.batches.iter().filter(|batch| !batch.is_hit).map(|batch| batch.commands.len()).sum()
    }
}

/// An empty program is danced as one `NOP`, so that there is a batch to hit or to miss.
pub fn as_danced(program: &[Command]) -> &[Command] {
    if program.is_empty() { &[Command::Nop] } else { program }
}

impl Record {
    /// Deals the program and the notes to batches, and replaces the commands of those missed.
    pub fn perform(&self, program: &[Command]) -> Performance {
        let mut commands = as_danced(program).to_vec();
        let fewest_notes = self.hits.iter().map(Vec::len).min().unwrap_or(0);
        let count = commands.len().min(fewest_notes / 3).max(1);
        let batch = |index| {
            let notes: Vec<_> =
                self.hits.iter().map(|hits| share(hits.len(), count, index)).collect();
            let is_hit = self
                .hits
                .iter()
                .zip(&notes)
                .any(|(hits, notes)| hits[notes.clone()].contains(&true));
            Batch { commands: share(commands.len(), count, index), notes, is_hit }
        };
        let batches: Vec<Batch> = (0..count).map(batch).collect();

        // Every command has its draw, used or not, so that one batch never changes another's.
        let mut random = Random::new(self.seed);
        for batch in &batches {
            for command in &mut commands[batch.commands.clone()] {
                let drawn = Command::ALL[random.below(Command::ALL.len() as u32) as usize];
                if !batch.is_hit {
                    *command = drawn;
                }
            }
        }
        Performance { commands, batches }
    }

    /// How many notes were hit, and how many there were, over all players.
    pub fn score(&self) -> (usize, usize) {
        let all = || self.hits.iter().flatten();
        (all().filter(|&&hit| hit).count(), all().count())
    }
}

/// Part number `index` of `total` things dealt evenly into `parts`, the earlier taking the remainder.
fn share(total: usize, parts: usize, index: usize) -> Range<usize> {
    let start = |index: usize| index * (total / parts) + index.min(total % parts);
    start(index)..start(index + 1)
}
