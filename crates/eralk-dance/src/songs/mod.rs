//! The songs that come with Eralk. Their sound and their steps are both made from one score.

mod steps;
mod synth;

/// A song of our own.
pub struct Tune {
    /// Its name.
    pub title: &'static str,
    bpm: u32,
    /// The MIDI number of the scale's first note, in the melody's octave.
    key: i32,
    /// The scale, in semitones above that.
    scale: [i32; 7],
    /// The order of the phrases, after a bar of drums.
    form: &'static [&'static Phrase],
}

/// Four bars. Each has a chord, named by its root's degree, and eight slots of melody: a degree
/// from `1` (with `8` and `9` in the next octave), `-` to hold, `.` to rest, or `~` for a drum roll.
type Phrase = [(usize, &'static str); 4];

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

const STROLL: Phrase = [(1, "1.3.5.3."), (4, "4.6.8---"), (5, "7.5.2.5."), (1, "3.2.1---")];
const SKIP: Phrase = [(6, "6.668.6."), (4, "4.446.4."), (5, "5.657.9."), (1, "8-----..")];

const TURN: Phrase = [(1, "3.55.3.1"), (6, "6-.56.8."), (4, "4.66.4.1"), (5, "2-.35---")];
const TURN_BACK: Phrase = [(1, "3.55.3.1"), (6, "6-.58.6."), (2, "4.32.4.6"), (5, "5.7.~~~~")];
const BOOGIE: Phrase = [(4, "8-6.8.98"), (5, "7-5.7.87"), (3, "5.35.7.5"), (6, "6-----..")];
const BOOGIE_HOME: Phrase = [(4, "8-6.8.98"), (5, "9-7.5.67"), (1, "8.53.5.3"), (1, "1-----..")];

const BOUNCE: Phrase = [(1, "1.15.43."), (6, "3.36.53."), (3, "5.57.53."), (7, "4.2.4---")];
const REBOUND: Phrase = [(1, "1.15.43."), (6, "3.36.86."), (4, "6.46.8.6"), (5, "7.5.~~~~")];
const CORNER: Phrase = [(6, "8---6.8."), (7, "9---7.9."), (1, "8.78.5.3"), (1, "5-----..")];
const CORNER_HOME: Phrase = [(6, "8---6.8."), (7, "9.97.4.7"), (1, "8.53.2.3"), (1, "1-----..")];

/// From the gentlest to the liveliest.
pub const BUILT_IN: [Tune; 3] = [
    Tune { title: "Warm-up Lap", bpm: 96, key: 67, scale: MAJOR, form: &[&STROLL, &SKIP] },
    Tune {
        title: "Left Turn Boogie",
        bpm: 112,
        key: 65,
        scale: MAJOR,
        form: &[&TURN, &TURN_BACK, &BOOGIE, &BOOGIE_HOME, &TURN_BACK, &BOOGIE, &BOOGIE_HOME],
    },
    Tune {
        title: "Corner Pocket Circuit",
        bpm: 130,
        key: 69,
        scale: MINOR,
        form: &[&BOUNCE, &REBOUND, &CORNER, &CORNER_HOME, &BOUNCE, &REBOUND, &CORNER, &CORNER_HOME],
    },
];

const SLOTS_PER_BAR: usize = 8;

impl Tune {
    /// The audio, as a WAV file.
    pub fn wav(&self) -> Vec<u8> {
        synth::wav(self)
    }

    /// Three difficulties, as an `.sm` file.
    pub fn sm(&self) -> String {
        steps::sm(self)
    }

    /// Each slot from the very start: its chord, if the band has come in, and its melody.
    fn slots(&self) -> Vec<(Option<usize>, u8)> {
        let bars = self.form.iter().copied().flatten();
        let band =
            bars.flat_map(|&(chord, melody)| melody.bytes().map(move |slot| (Some(chord), slot)));
        std::iter::repeat_n((None, b'.'), SLOTS_PER_BAR).chain(band).collect()
    }
}

/// How many slots the melody note or the drum roll that starts here lasts.
fn length_at(slots: &[(Option<usize>, u8)], start: usize) -> usize {
    let goes_on = if slots[start].1 == b'~' { b'~' } else { b'-' };
    1 + slots[start + 1..].iter().take_while(|slot| slot.1 == goes_on).count()
}
