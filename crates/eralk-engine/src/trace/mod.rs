//! A record of every step of a run, so that a page can seek in it without running anything.

mod recorder;
mod steps;

use eralk_core::{Checkpoint, Instance, Outcome, Robot};
use serde::Serialize;
use ts_rs::TS;

use self::recorder::{Recorder, TextPlace, Utf16Offsets};
pub use self::steps::Steps;
use crate::{BYTE_ORDER_MARK, Verdict};

/// A step takes 20 bytes, once in the engine and once in the page.
const MOST_COMMANDS: u64 = 5_000_000;

/// A program with more commands than the debugger takes.
#[derive(Debug, thiserror::Error)]
#[error("the debugger takes up to {MOST_COMMANDS} commands; `eralk test` takes any number")]
pub struct TooManyCommands;

/// A program's run.
pub struct Trace<'a> {
    /// How it ended.
    pub verdict: Verdict,
    /// The words to underline.
    pub marks: &'a [Mark],
    /// What happened on the way.
    pub steps: &'a Steps,
}

/// A stretch of the text, in UTF-16 units, and what is wrong with it.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[allow(missing_docs)]
pub struct Mark {
    pub from: u32,
    pub to: u32,
    pub kind: MarkKind,
    pub message: String,
}

/// Why a stretch is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    /// A command that did nothing.
    Idle,
    /// A word that is no command.
    UnknownWord,
    /// One that belongs in a programming language.
    Code,
}

/// Runs one text after another on a puzzle. It runs each only from near where the one before was
/// edited, if all before that is the same.
pub struct Tracer {
    instance: Instance,
    /// The latest text, and its run.
    text: String,
    steps: Steps,
    marks: Vec<Mark>,
    resume: Option<Resume>,
}

/// A checkpoint, and how much was recorded up to it.
struct Resume {
    checkpoint: Checkpoint,
    rows: usize,
    marks: usize,
    place: TextPlace,
}

impl Tracer {
    /// With no text yet.
    pub fn new(instance: Instance) -> Self {
        let (text, steps, marks) = Default::default();
        Self { instance, text, steps, marks, resume: None }
    }

    /// The puzzle.
    pub fn instance(&self) -> &Instance {
        &self.instance
    }

    /// Runs a program and records every step.
    pub fn trace(&mut self, text: String) -> Result<Trace<'_>, TooManyCommands> {
        let shared = shared_bytes(&self.text, &text);
        // The first text is taken to be edited at its end, where the cursor starts.
        let edited = if self.text.is_empty() { text.len() } else { shared };
        self.text = text;
        // The judge drops a byte order mark, and counts from after it.
        let bare = self.text.trim_start_matches(BYTE_ORDER_MARK);
        let dropped = self.text.len() - bare.len();
        let is_valid = |it: &Resume| dropped + it.checkpoint.bytes_read() < shared;
        let Resume { mut checkpoint, rows, marks, place } =
            self.resume.take().filter(is_valid).unwrap_or_else(|| Resume {
                checkpoint: Checkpoint::new(&self.instance),
                rows: 0,
                marks: 0,
                place: TextPlace { bytes: 0, units: (dropped / BYTE_ORDER_MARK.len()) as u32 },
            });

        // Growing the columns would copy them. Few programs have shorter lines than `DROP`.
        let room = (bare.len() - place.bytes) / "DROP\n".len();
        self.steps.cut(rows, room.min(MOST_COMMANDS as usize - rows.saturating_sub(1)) + 2);
        self.marks.truncate(marks);
        let mut recorder = Recorder {
            width: self.instance.maze().grid.width(),
            offsets: Utf16Offsets { text: bare, is_ascii: bare[place.bytes..].is_ascii(), place },
            steps: &mut self.steps,
            marks: &mut self.marks,
        };
        if rows == 0 {
            recorder.record(Robot::at(self.instance.maze().start), 0, Outcome::Done, 0..0);
        }

        let end = edited.saturating_sub(dropped);
        checkpoint.advance(bare, end, &mut recorder).or(Err(TooManyCommands))?;
        self.resume = (checkpoint.bytes_read() > 0).then(|| Resume {
            checkpoint: checkpoint.clone(),
            rows: recorder.steps.cell.len(),
            marks: recorder.marks.len(),
            place: recorder.offsets.place,
        });
        let report = checkpoint.finish(&self.instance, bare, &mut recorder);
        let verdict = Verdict::of(&report.or(Err(TooManyCommands))?);
        Ok(Trace { verdict, marks: &self.marks, steps: &self.steps })
    }
}

/// How many bytes two texts begin with alike, rounded down to a block.
fn shared_bytes(one: &str, other: &str) -> usize {
    const BLOCK: usize = 4096;
    let blocks = one.as_bytes().as_chunks::<BLOCK>().0.iter();
    BLOCK * blocks.zip(other.as_bytes().as_chunks().0).take_while(|(a, b)| a == b).count()
}
