//! A record of every step of a run, so that a page can seek in it without running anything.

use std::io;
use std::ops::Range;

use eralk_core::{Chunk, Hint, Instance, Observer, Outcome, Robot, Step, Word, judge_observed};
use serde::Serialize;
use ts_rs::TS;

use crate::Verdict;

/// A step takes 20 bytes, once in the engine and once in the page.
const MOST_COMMANDS: u64 = 5_000_000;

/// The most words that the editor underlines.
const MOST_MARKS: usize = 2000;

/// A program with more commands than the debugger takes.
#[derive(Debug, thiserror::Error)]
#[error("the debugger takes up to {MOST_COMMANDS} commands; `eralk test` takes any number")]
pub struct TooManyCommands;

/// A program's run.
pub struct Trace {
    /// How it ended.
    pub verdict: Verdict,
    /// The words to underline.
    pub marks: Vec<Mark>,
    /// What happened on the way.
    pub steps: Steps,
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

/// Declares [`Steps`] from one list, which also gives pages the columns' names.
macro_rules! columns {
    (
        words { $($(#[$word_doc:meta])* $word:ident,)* }
        bytes { $($(#[$byte_doc:meta])* $byte:ident,)* }
    ) => {
        /// A column for each fact about a step. Row 0 is the start, and row n follows the nth command.
        #[derive(Default, TS)]
        pub struct Steps {
            $($(#[$word_doc])* #[ts(type = "Uint32Array")] pub $word: Vec<u32>,)*
            $($(#[$byte_doc])* #[ts(type = "Uint8Array")] pub $byte: Vec<u8>,)*
        }

        impl Steps {
            /// The columns of 32-bit numbers, by name.
            pub fn words(&self) -> Vec<(&'static str, &[u32])> {
                vec![$((stringify!($word), &self.$word),)*]
            }

            /// The columns of bytes, by name.
            pub fn bytes(&self) -> Vec<(&'static str, &[u8])> {
                vec![$((stringify!($byte), &self.$byte),)*]
            }

            fn reserve(&mut self, rows: usize) {
                $(self.$word.reserve(rows);)*
                $(self.$byte.reserve(rows);)*
            }
        }
    };
}

columns! {
    words {
        /// The robot's cell, counted in reading order from 0.
        cell,
        /// The items that it carries.
        carrying,
        /// Where the command starts in the text, in UTF-16 units.
        from,
        /// Where it ends.
        to,
    }
    bytes {
        /// Clockwise from north.
        heading,
        /// The command's index in the catalog.
        command,
        /// 1 if it found nothing to collect or to drop.
        was_idle,
        /// 1 if it met a wall before what it aimed for.
        stopped_short,
    }
}

impl Trace {
    /// Runs a program and records every step.
    pub fn of(instance: &Instance, text: &str) -> Result<Self, TooManyCommands> {
        // The reader would drop a byte order mark, and so count from after it.
        let bare = text.trim_start_matches('\u{feff}');
        let marks_dropped = text[..text.len() - bare.len()].chars().count() as u32;
        let mut recorder = Recorder {
            width: instance.maze().grid.width(),
            offsets: Utf16Offsets::new(bare, marks_dropped),
            steps: Steps::default(),
            marks: Vec::new(),
        };
        // Growing the columns would copy them. Few programs have shorter lines than `DROP`.
        recorder.steps.reserve((bare.len() / "DROP\n".len()).min(MOST_COMMANDS as usize) + 2);
        recorder.record(Robot::at(instance.maze().start), 0, Outcome::Done, 0..0);
        let report =
            judge_observed(instance, bare.as_bytes(), &mut recorder).or(Err(TooManyCommands))?;
        Ok(Self { verdict: Verdict::of(&report), marks: recorder.marks, steps: recorder.steps })
    }
}

struct Recorder<'a> {
    width: u32,
    offsets: Utf16Offsets<'a>,
    steps: Steps,
    marks: Vec<Mark>,
}

impl Recorder<'_> {
    #[inline(always)]
    fn record(&mut self, robot: Robot, command: u8, outcome: Outcome, span: Range<u32>) {
        let steps = &mut self.steps;
        steps.cell.push((robot.position.row - 1) * self.width + robot.position.col - 1);
        steps.carrying.push(robot.carrying);
        steps.from.push(span.start);
        steps.to.push(span.end);
        steps.heading.push(robot.heading as u8);
        steps.command.push(command);
        steps.was_idle.push(outcome.is_idle().into());
        steps.stopped_short.push((outcome == Outcome::StoppedShort).into());
    }

    fn mark(&mut self, span: Range<u32>, kind: MarkKind, message: String) {
        self.marks.push(Mark { from: span.start, to: span.end, kind, message });
    }
}

impl Observer for &mut Recorder<'_> {
    #[inline(always)]
    fn step(&mut self, step: &Step) -> io::Result<()> {
        if step.number > MOST_COMMANDS {
            return Err(io::Error::other(TooManyCommands));
        }
        let span = self.offsets.of_word(step.span());
        if step.outcome.is_idle()
            && self.marks.len() < MOST_MARKS
            && let Some(warning) = step.warning()
        {
            self.mark(span.clone(), MarkKind::Idle, warning.to_string());
        }
        self.record(step.machine.robot(), step.command as u8, step.outcome, span);
        Ok(())
    }

    fn skipped(&mut self, chunk: &Chunk, word: Word) {
        if self.marks.len() < MOST_MARKS {
            let span = self.offsets.of_word(chunk.span(word));
            let word = chunk.unknown_word(word);
            let kind = if word.hint == Hint::Code { MarkKind::Code } else { MarkKind::UnknownWord };
            let warning = word.diagnostic();
            self.mark(
                span,
                kind,
                format!("{}; {}", warning.cause, warning.help.unwrap_or_default()),
            );
        }
    }
}

/// Turns places in bytes into places in UTF-16 units, which a page's strings count. It only moves
/// forward.
struct Utf16Offsets<'a> {
    text: &'a str,
    is_ascii: bool,
    bytes: usize,
    units: u32,
}

impl<'a> Utf16Offsets<'a> {
    fn new(text: &'a str, units_before: u32) -> Self {
        Self { text, is_ascii: text.is_ascii(), bytes: 0, units: units_before }
    }

    /// A word is ASCII, so only what lies between words needs counting.
    #[inline(always)]
    fn of_word(&mut self, word: Range<u64>) -> Range<u32> {
        let gap = self.bytes..word.start as usize;
        let gap = if self.is_ascii { gap.len() } else { self.text[gap].encode_utf16().count() };
        let start = self.units + gap as u32;
        self.bytes = word.end as usize;
        self.units = start + (word.end - word.start) as u32;
        start..self.units
    }
}
