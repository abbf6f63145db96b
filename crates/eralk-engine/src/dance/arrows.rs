use eralk_dance::{CountedNote, Note, NoteKind, Song, TICKS_PER_BEAT, counted_notes};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DanceError, LONGEST_SECONDS, MOST_NOTES};

/// A note as the stage shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Arrow {
    /// When it is due.
    pub seconds: f64,
    /// The same, in beats.
    pub beat: f64,
    /// Left, down, up or right, from 0.
    pub column: u8,
    /// Into how many parts a beat must be cut for one to start here: 1 is on the beat.
    pub division: i64,
    /// Its index among the player's counted notes.
    pub head: usize,
    /// The end of a hold or a roll.
    pub tail: Option<Tail>,
}

/// The end of a hold or a roll, which counts as a note of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Tail {
    /// When it is due.
    pub seconds: f64,
    /// Whether it needs steps all along.
    pub is_roll: bool,
    /// Its index among the player's counted notes.
    pub index: usize,
}

/// The arrows of one of a song's charts.
pub fn arrows(song: &Song, chart: usize) -> Result<Vec<Arrow>, DanceError> {
    let chart = song.charts.get(chart).ok_or(DanceError::NoSuchChart)?;
    let notes = chart.notes();
    let counted = counted_notes(&notes);
    if !(1..=MOST_NOTES).contains(&counted.len())
        || counted.iter().any(|note| note.seconds.abs() > LONGEST_SECONDS)
    {
        return Err(DanceError::UnfitChart(chart.difficulty));
    }
    let mut arrows: Vec<Arrow> = notes.iter().map(arrow).collect();
    for (index, &CountedNote { seconds, note, is_tail }) in counted.iter().enumerate() {
        if is_tail {
            let is_roll = notes[note].kind == NoteKind::Roll;
            arrows[note].tail = Some(Tail { seconds, is_roll, index });
        } else {
            arrows[note].head = index;
        }
    }
    Ok(arrows)
}

/// When each counted note is due, in the order of a record's hits.
pub fn due_times(arrows: &[Arrow]) -> Vec<f64> {
    let heads = arrows.iter().map(|arrow| arrow.seconds);
    let tails = arrows.iter().filter_map(|arrow| Some(arrow.tail.as_ref()?.seconds));
    let mut times: Vec<f64> = heads.chain(tails).collect();
    times.sort_by(f64::total_cmp);
    times
}

fn arrow(note: &Note) -> Arrow {
    let division = (1..=TICKS_PER_BEAT).find(|parts| note.tick * parts % TICKS_PER_BEAT == 0);
    let division = division.unwrap_or(1);
    let beat = note.tick as f64 / TICKS_PER_BEAT as f64;
    Arrow { seconds: note.seconds, beat, column: note.column, division, head: 0, tail: None }
}
