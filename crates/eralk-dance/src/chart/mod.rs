//! StepMania's `.sm` and `.ssc` files, read as StepMania 5 reads them.

mod notes;
mod tags;
mod timing;

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

pub use self::notes::{Note, NoteKind};
use self::tags::{Tag, leading_number};
use self::timing::{Timing, TimingTags};

/// Beats are kept as whole ticks, since sums of fractions would miss tempo changes.
pub const TICKS_PER_BEAT: i64 = 48;

/// The largest chart file, in bytes.
pub const MAX_BYTES: u64 = 32 << 20;

/// Each chart that has its own timing but no tempo gets a copy of the song's tempos. This bounds
/// them all together, which would otherwise grow with the square of the file's size.
const MOST_INHERITED_TEMPOS: usize = 100_000;

/// From this version on, a chart may have its own timing, and a warp is a length.
const SPLIT_TIMING: f64 = 0.7;

/// Which of the two formats a file is in. The older sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Format {
    Sm,
    Ssc,
}

impl Format {
    /// The format that a file's ending stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "sm" => Some(Self::Sm),
            "ssc" => Some(Self::Ssc),
            _ => None,
        }
    }
}

/// Why a file is not a song.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum ChartError {
    #[error("the file could not be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("the file is larger than {} MiB, the limit for a chart", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file has no #NOTES, so it holds no chart")]
    NoNotes,
    #[error("{0}")]
    NoWholeChart(String),
    #[error(
        "its charts take over {MOST_INHERITED_TEMPOS} tempos from the song; give each its own #BPMS"
    )]
    TooManyTempos,
}

/// A song, with its charts for one pad of four arrows.
#[derive(Debug, Default)]
pub struct Song {
    /// Empty if the file gives none.
    pub title: String,
    /// Empty if the file gives none.
    pub artist: String,
    /// Where its author would have a preview start, in seconds.
    pub sample_start: Option<f64>,
    /// The `dance-single` charts, in the file's order.
    pub charts: Vec<Chart>,
    /// What could not be read and was skipped, each in a sentence.
    pub faults: Vec<String>,
}

/// One difficulty of a song.
#[derive(Debug)]
pub struct Chart {
    /// Beginner, Easy, Medium, Hard, Challenge or Edit.
    pub difficulty: &'static str,
    /// The author's rating.
    pub meter: u32,
    /// The audio file's name, as written. Empty if the file gives none.
    pub music: Arc<str>,
    rows: String,
    timing: Arc<Timing>,
}

/// What a list of songs says of a chart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outline {
    /// Until the end of the last bar that has a step.
    pub seconds: f64,
    /// The lowest tempo until then, in beats a minute.
    pub slowest: f64,
    /// The highest.
    pub fastest: f64,
}

impl Chart {
    /// Whether any step is written. This is far quicker than reading the notes.
    pub fn has_steps(&self) -> bool {
        self.rows.contains(['1', '2', '4'])
    }

    /// This too is far quicker than reading the notes.
    pub fn outline(&self) -> Outline {
        let steps = &self.rows[..self.rows.rfind(['1', '2', '3', '4']).unwrap_or(0)];
        let bars = memchr::memchr_iter(b',', steps.as_bytes()).count() as i64 + 1;
        let end = bars * 4 * TICKS_PER_BEAT;
        let tempos = || self.timing.tempos_before(end);
        Outline {
            seconds: self.timing.at(end).0,
            slowest: tempos().reduce(f64::min).unwrap_or_default(),
            fastest: tempos().reduce(f64::max).unwrap_or_default(),
        }
    }

    /// The notes that can be hit, by time and then by column.
    pub fn notes(&self) -> Vec<Note> {
        notes::read(&self.rows, &self.timing)
    }
}

/// A chart as written, before the song's tags have all been seen.
#[derive(Default)]
struct Draft {
    style: String,
    description: String,
    difficulty: String,
    meter: String,
    music: String,
    rows: String,
    timing: TimingTags,
}

impl Song {
    /// Reads a file. Bytes that are not UTF-8 spoil only the text they are in.
    pub fn read(file: impl Read, format: Format) -> Result<Self, ChartError> {
        let (mut file, mut bytes) = (file.take(MAX_BYTES + 1), Vec::new());
        eralk_core::decoded(&mut file).read_to_end(&mut bytes)?;
        if file.limit() == 0 {
            return Err(ChartError::TooLarge);
        }

        let (mut song, mut timing, mut music, mut version) =
            (Self::default(), TimingTags::default(), Arc::from(""), 1.0);
        let (mut drafts, mut open, mut has_notes) = (Vec::new(), None::<Draft>, false);
        let mut number = 0;
        for Tag { name, mut values } in tags::read(&bytes) {
            let text = |values: &[String]| values.join(":").trim().to_owned();
            match (name.as_str(), &mut open) {
                ("NOTEDATA", _) => open = Some(Draft::default()),
                ("NOTES" | "NOTES2", _) => {
                    number += 1;
                    let draft = match (open.take(), &mut values[..]) {
                        (Some(draft), [rows, ..]) => Draft { rows: std::mem::take(rows), ..draft },
                        (None, [style, description, difficulty, meter, _radar, rows, ..]) => {
                            let [style, description, difficulty, meter, rows] =
                                [style, description, difficulty, meter, rows].map(std::mem::take);
                            Draft {
                                style,
                                description,
                                difficulty,
                                meter,
                                rows,
                                ..Draft::default()
                            }
                        }
                        (_, fields) => {
                            song.faults.push(short_header(number, fields.len()));
                            continue;
                        }
                    };
                    has_notes = true;
                    drafts.extend(
                        draft.style.trim().eq_ignore_ascii_case("dance-single").then_some(draft),
                    );
                }
                ("STEPSTYPE", Some(draft)) => draft.style = text(&values),
                ("DIFFICULTY", Some(draft)) => draft.difficulty = text(&values),
                ("METER", Some(draft)) => draft.meter = text(&values),
                ("MUSIC", Some(draft)) => draft.music = text(&values),
                ("MUSIC", None) => music = text(&values).into(),
                ("TITLE", _) => song.title = text(&values),
                ("ARTIST", _) => song.artist = text(&values),
                ("SAMPLESTART", _) => song.sample_start = leading_number(&text(&values)),
                ("VERSION", _) => version = leading_number(&text(&values)).unwrap_or(version),
                (_, Some(draft)) => draft.timing.note(&name, values),
                (_, None) => timing.note(&name, values),
            }
        }

        let warps_are_lengths = version >= SPLIT_TIMING;
        if !has_notes {
            return Err(song.faults.pop().map_or(ChartError::NoNotes, ChartError::NoWholeChart));
        }
        let has_own_timing = |draft: &Draft| version >= SPLIT_TIMING && draft.timing.has_entries;
        let heirs = drafts.iter().filter(|it| has_own_timing(it) && !it.timing.has_tempo()).count();
        if heirs.saturating_mul(timing.tempo_entries()) > MOST_INHERITED_TEMPOS {
            return Err(ChartError::TooManyTempos);
        }
        let lacks_tempo = !timing.has_tempo() && drafts.iter().any(|it| !it.timing.has_tempo());
        let shared = Arc::new(Timing::new(&timing, format, warps_are_lengths));
        song.faults.append(&mut timing.faults);
        for mut draft in drafts {
            song.faults.append(&mut draft.timing.faults);
            let is_own = has_own_timing(&draft);
            song.charts.push(Chart {
                difficulty: difficulty(&draft.difficulty, &draft.description),
                meter: leading_number(&draft.meter).map_or(1, |meter| meter as u32),
                music: if draft.music.is_empty() { Arc::clone(&music) } else { draft.music.into() },
                rows: draft.rows,
                timing: match is_own {
                    true => Arc::new(Timing::new(&draft.timing.within(&timing), format, true)),
                    false => shared.clone(),
                },
            });
        }
        if lacks_tempo {
            song.faults.push("#BPMS gives no tempo, so 60 beats a minute is assumed".into());
        }
        Ok(song)
    }
}

fn short_header(chart: usize, fields: usize) -> String {
    format!(
        "chart {chart} is left out: its #NOTES has {fields} of the 6 fields \
         style:author:difficulty:meter:radar:steps"
    )
}

fn difficulty(name: &str, description: &str) -> &'static str {
    // Before there was a Challenge, such charts were Hard ones that said so in their description.
    let says_challenge =
        ["smaniac", "challenge"].contains(&description.trim().to_lowercase().as_str());
    match name.trim().to_lowercase().as_str() {
        "beginner" => "Beginner",
        "easy" | "basic" | "light" => "Easy",
        "medium" | "another" | "trick" | "standard" | "difficult" => "Medium",
        "hard" | "ssr" | "maniac" | "heavy" if !says_challenge => "Hard",
        "hard" | "ssr" | "maniac" | "heavy" | "challenge" | "smaniac" | "expert" | "oni" => {
            "Challenge"
        }
        _ => "Edit",
    }
}
