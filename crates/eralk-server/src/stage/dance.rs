//! One dance, from its notes to its verdict.

use std::sync::Arc;

use axum::response::Response;
use eralk_core::{Command, Instance, judge};
use eralk_dance::{Beat, Note, NoteKind, Record, TICKS_PER_BEAT, counted_notes};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Library;
use crate::debugger::{self, Verdict};
use crate::http::{ApiError, Reply};
use crate::text::program_text;

/// By this long after a note the page has judged it, so the robot can act on it.
const SETTLED_SECONDS: f64 = 0.25;
const LONGEST_SECONDS: f64 = 3600.0;
const MOST_NOTES: usize = 100_000;

#[derive(Deserialize, TS)]
#[ts(rename = "DanceOrder")]
pub struct Order {
    /// In the playground a puzzle's name, and in a contest a problem's id.
    pub program: String,
    song: String,
    /// For each player, the index of their chart.
    charts: Vec<usize>,
    /// The name for the playground's results.
    #[serde(default)]
    pub team: String,
}

/// For each player and each counted note, whether it was hit. A note still to come counts as hit.
#[derive(Deserialize)]
pub struct Hits(Vec<Vec<bool>>);

#[derive(Serialize, TS)]
pub struct Started {
    id: String,
    /// For each player.
    arrows: Vec<Vec<Arrow>>,
}

#[derive(Serialize, TS)]
struct Arrow {
    seconds: f64,
    column: u8,
    /// Into how many parts a beat must be cut for one to start here: 1 is on the beat.
    division: i64,
    /// Its index among the player's counted notes.
    head: usize,
    tail: Option<Tail>,
}

#[derive(Serialize, TS)]
struct Tail {
    seconds: f64,
    is_roll: bool,
    index: usize,
}

/// When the robot runs a batch.
#[derive(Serialize, TS)]
pub struct Cue {
    seconds: f64,
    /// The step that the batch ends on.
    last_step: usize,
    is_astray: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "DanceOutcome")]
pub struct Outcome {
    pub verdict: Verdict,
    pub notes: usize,
    pub notes_hit: usize,
    pub randomised: usize,
    /// The commands that ran, for the debugger.
    pub program: String,
    /// Where the result went, in a sentence.
    pub remark: String,
    /// The id that a contest stored it under.
    pub stored_as: Option<i64>,
}

impl Outcome {
    pub fn replaying(record: &Record, program: &[Command], instance: &Instance) -> Reply<Self> {
        let (performance, (notes_hit, notes)) = (record.perform(program), record.score());
        let program = program_text(&performance.commands);
        let verdict = Verdict::of(&judge(instance, program.as_bytes())?);
        Ok(Self {
            verdict,
            notes,
            notes_hit,
            randomised: performance.randomised(),
            program,
            remark: String::new(),
            stored_as: None,
        })
    }
}

pub struct Dance<T> {
    pub host: T,
    pub song: String,
    /// Each player's, joined by `+`.
    pub difficulty: String,
    instance: Arc<Instance>,
    program: Vec<Command>,
    players: Vec<(Vec<Note>, Vec<Beat>)>,
    seed: u64,
}

impl<T> Dance<T> {
    pub fn new(
        order: &Order,
        library: &Library,
        instance: Arc<Instance>,
        program: Vec<Command>,
        host: T,
    ) -> Reply<Self> {
        if !(1..=2).contains(&order.charts.len()) {
            return Err(ApiError::invalid("a dance has one or two players"));
        }
        let (title, song) = library.song(&order.song)?;
        let (mut players, mut difficulties) = (Vec::new(), Vec::new());
        for &index in &order.charts {
            let chart = song.charts.get(index).ok_or_else(|| ApiError::not_found("chart"))?;
            let notes = chart.notes();
            let beats = counted_notes(&notes);
            if !(1..=MOST_NOTES).contains(&beats.len())
                || beats.iter().any(|beat| beat.seconds.abs() > LONGEST_SECONDS)
            {
                let name = chart.difficulty;
                return Err(ApiError::invalid(format!(
                    "the {name} chart must have 1 to {MOST_NOTES} notes, within an hour"
                )));
            }
            players.push((notes, beats));
            difficulties.push(chart.difficulty);
        }
        Ok(Self {
            host,
            song: title,
            difficulty: difficulties.join("+"),
            instance,
            program,
            players,
            seed: crate::secret::seed()?,
        })
    }

    pub fn started(&self, id: String) -> Started {
        Started {
            id,
            arrows: self.players.iter().map(|(notes, beats)| arrows(notes, beats)).collect(),
        }
    }

    /// How long the notes take, in milliseconds.
    pub fn length(&self) -> i64 {
        let last_notes = self.players.iter().filter_map(|player| player.1.last());
        (last_notes.fold(0.0, |last, note| note.seconds.max(last)) * 1000.0) as i64
    }

    pub fn record(&self, Hits(hits): Hits) -> Reply<Record> {
        if !hits.iter().map(Vec::len).eq(self.players.iter().map(|player| player.1.len())) {
            return Err(ApiError::invalid("the hits do not match the charts"));
        }
        Ok(Record { seed: self.seed, hits })
    }

    /// A batch runs once its first hit is in, or once its last note has been missed.
    pub fn cues(&self, record: &Record) -> Vec<Cue> {
        let mut earliest = f64::MIN;
        let cue = |batch: eralk_dance::Batch| {
            let notes = batch.notes.iter().enumerate().flat_map(|(player, notes)| {
                notes.clone().map(move |note| {
                    (self.players[player].1[note].seconds, record.hits[player][note])
                })
            });
            let first_hit = notes.clone().filter(|note| note.1).map(|note| note.0).reduce(f64::min);
            earliest = first_hit
                .into_iter()
                .chain(notes.filter(|_| !batch.is_hit).map(|note| note.0))
                .fold(earliest, f64::max);
            Cue {
                seconds: earliest + SETTLED_SECONDS,
                last_step: batch.commands.end,
                is_astray: !batch.is_hit,
            }
        };
        record.perform(&self.program).batches.into_iter().map(cue).collect()
    }

    /// Every step of the run, as the debugger gets it.
    pub fn run(&self, record: &Record, most_commands: u64) -> Reply<Response> {
        debugger::run(
            &self.instance,
            String::new(),
            &program_text(&record.perform(&self.program).commands),
            most_commands,
        )
    }

    pub fn outcome(&self, record: &Record) -> Reply<Outcome> {
        Outcome::replaying(record, &self.program, &self.instance)
    }
}

fn arrows(notes: &[Note], beats: &[Beat]) -> Vec<Arrow> {
    let arrow = |note: &Note| {
        let division =
            (1..=TICKS_PER_BEAT).find(|parts| note.tick * parts % TICKS_PER_BEAT == 0).unwrap_or(1);
        Arrow { seconds: note.seconds, column: note.column, division, head: 0, tail: None }
    };
    let mut arrows: Vec<Arrow> = notes.iter().map(arrow).collect();
    for (index, &Beat { seconds, note, is_tail }) in beats.iter().enumerate() {
        if is_tail {
            arrows[note].tail =
                Some(Tail { seconds, is_roll: notes[note].kind == NoteKind::Roll, index });
        } else {
            arrows[note].head = index;
        }
    }
    arrows
}
