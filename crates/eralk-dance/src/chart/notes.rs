use serde::Serialize;

use super::TICKS_PER_BEAT;
use super::timing::Timing;

/// How a note is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// One step.
    Tap,
    /// A step that stays down.
    Hold,
    /// Steps repeated until its end.
    Roll,
}

/// An arrow to step on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// When it is due, from the start of the audio.
    pub seconds: f64,
    /// 0 to 3: left, down, up, right.
    pub column: u8,
    /// How it is played.
    pub kind: NoteKind,
    /// When a hold or a roll ends.
    pub end: Option<f64>,
    /// Its place in the music.
    pub tick: i64,
}

pub fn read(rows: &str, timing: &Timing) -> Vec<Note> {
    let mut notes = Vec::new();
    // By column: the hold that waits for its tail.
    let mut open: [Option<Note>; 4] = [None; 4];
    for (measure, rows) in (0..).zip(rows.split(',')) {
        let rows = || rows.split(['\n', '\r']).map(str::trim).filter(|row| !row.is_empty());
        let (count, measure_ticks) = (rows().count() as i64, 4 * TICKS_PER_BEAT);
        for (index, row) in (0..).zip(rows()) {
            let tick = measure * measure_ticks + (2 * index * measure_ticks + count) / (2 * count);
            for (column, symbol) in
                (0..4).zip(symbols(row)).filter(|(_, symbol)| b"1234".contains(symbol))
            {
                let ((seconds, can_be_hit), open) =
                    (timing.at(tick), &mut open[usize::from(column)]);
                let note =
                    |kind| can_be_hit.then_some(Note { seconds, column, kind, end: None, tick });
                match symbol {
                    b'1' => notes.extend(note(NoteKind::Tap)),
                    b'2' => *open = note(NoteKind::Hold),
                    b'4' => *open = note(NoteKind::Roll),
                    _ => notes.extend(
                        open.take()
                            .map(|head| Note { end: Some(seconds.max(head.seconds)), ..head }),
                    ),
                }
            }
        }
    }
    notes.retain(|note| note.seconds.is_finite() && note.end.is_none_or(f64::is_finite));
    notes.sort_by(|a, b| a.seconds.total_cmp(&b.seconds).then(a.column.cmp(&b.column)));
    notes.dedup_by_key(|note| (note.tick, note.column));
    notes
}

/// A row's symbols, without the `[keysound]` that may follow each.
fn symbols(row: &str) -> impl Iterator<Item = u8> {
    let mut in_brackets = false;
    row.bytes().filter(move |&byte| {
        let is_symbol = !in_brackets && byte != b'[';
        in_brackets = (in_brackets || byte == b'[') && byte != b']';
        is_symbol
    })
}
