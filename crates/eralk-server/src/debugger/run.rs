use std::io;
use std::ops::Range;

use axum::response::Response;
use eralk_core::{
    Chunk, Command, Instance, Machine, Observer, Outcome, Step, Word, judge_observed,
};
use serde::Serialize;
use ts_rs::TS;

use super::verdict::Verdict;
use crate::http::{ApiError, Envelope, Reply};

/// The most words that the editor underlines.
const MOST_MARKS: usize = 2000;

/// Comes with six words for the start and for each step after it:
///
/// 0. the index of the robot's cell
/// 1. the items that it carries
/// 2. where the command starts in the text, in UTF-16 units
/// 3. how far MOVE_TO_WALL would go from here
/// 4. how far MOVE_TO_ITEM would
/// 5. four bytes: the heading; the command; flags (1 idle, 2 stopped short, 4 and 8 that S and E
///    are in reach); and the command's length in the text, up to 255
#[derive(Serialize, TS)]
pub struct RunHead {
    maze_version: String,
    verdict: Verdict,
    marks: Vec<Mark>,
}

/// A stretch of the text, in UTF-16 units, and what is wrong with it.
#[derive(Serialize, TS)]
struct Mark {
    from: u32,
    to: u32,
    is_unknown_word: bool,
    message: String,
}

/// Runs a program and records every step.
pub fn run(
    instance: &Instance,
    maze_version: String,
    text: &str,
    most_commands: u64,
) -> Reply<Response> {
    // The reader would drop a byte order mark, and so count from after it.
    let bare = text.trim_start_matches('\u{feff}');
    let counted = (0, (text.len() - bare.len()) as u32 / 3);
    let mut recorder = Recorder {
        instance,
        text: bare,
        counted,
        most_commands,
        words: Envelope::default(),
        marks: Vec::new(),
    };
    recorder.record(&Machine::new(instance.maze()), Command::Nop, Outcome::Done, 0..0);
    let report =
        judge_observed(instance, bare.as_bytes(), &mut recorder).map_err(ApiError::too_large)?;
    Ok(recorder.words.seal(&RunHead {
        maze_version,
        verdict: Verdict::of(&report),
        marks: recorder.marks,
    }))
}

struct Recorder<'a> {
    instance: &'a Instance,
    text: &'a str,
    /// A place in the text, in bytes and in UTF-16 units. It only moves forward.
    counted: (usize, u32),
    most_commands: u64,
    words: Envelope,
    marks: Vec<Mark>,
}

impl Recorder<'_> {
    fn in_utf16(&mut self, word: Range<u64>) -> Range<u32> {
        let gap = &self.text[self.counted.0..word.start as usize];
        let start = self.counted.1 + gap.encode_utf16().count() as u32;
        self.counted = (word.end as usize, start + (word.end - word.start) as u32);
        start..self.counted.1
    }

    fn record(&mut self, machine: &Machine, command: Command, outcome: Outcome, span: Range<u32>) {
        let (robot, maze) = (machine.robot(), self.instance.maze());
        let reaches =
            |command, mark| robot.position.ahead(robot.heading, machine.steps_of(command)) == mark;
        let flags = u8::from(outcome.is_idle())
            | u8::from(outcome == Outcome::StoppedShort) << 1
            | u8::from(reaches(Command::MoveToStart, maze.start)) << 2
            | u8::from(reaches(Command::MoveToEnd, maze.end)) << 3;
        self.words.push(&[
            maze.grid.index(robot.position) as u32,
            robot.carrying,
            span.start,
            machine.steps_of(Command::MoveToWall),
            machine.steps_of(Command::MoveToItem),
            u32::from_le_bytes([
                robot.heading as u8,
                command as u8,
                flags,
                span.len().min(255) as u8,
            ]),
        ]);
    }
}

impl Observer for &mut Recorder<'_> {
    fn step(&mut self, step: &Step) -> io::Result<()> {
        if step.number > self.most_commands {
            let most = self.most_commands;
            return Err(io::Error::other(format!(
                "the debugger takes up to {most} commands; `eralk test` takes any number"
            )));
        }
        let span = self.in_utf16(step.span());
        if step.outcome.is_idle()
            && self.marks.len() < MOST_MARKS
            && let Some(warning) = step.warning()
        {
            self.marks.push(Mark {
                from: span.start,
                to: span.end,
                is_unknown_word: false,
                message: warning.to_string(),
            });
        }
        self.record(step.machine, step.command, step.outcome, span);
        Ok(())
    }

    fn skipped(&mut self, chunk: &Chunk, word: Word) {
        if self.marks.len() < MOST_MARKS {
            let (span, warning) =
                (self.in_utf16(chunk.span(word)), chunk.unknown_word(word).diagnostic());
            let message = format!("{}; {}", warning.cause, warning.help.unwrap_or_default());
            self.marks.push(Mark {
                from: span.start,
                to: span.end,
                is_unknown_word: true,
                message,
            });
        }
    }
}
