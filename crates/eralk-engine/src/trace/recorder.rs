use std::io;
use std::ops::Range;

use eralk_core::{Chunk, Hint, Observer, Outcome, Robot, Step, Word};

use super::{MOST_COMMANDS, Mark, MarkKind, Steps, TooManyCommands};

/// The most words that the editor underlines.
const MOST_MARKS: usize = 2000;

/// Watches a run, and adds to its steps and marks.
pub struct Recorder<'a> {
    pub width: u32,
    pub offsets: Utf16Offsets<'a>,
    pub steps: &'a mut Steps,
    pub marks: &'a mut Vec<Mark>,
}

impl Recorder<'_> {
    #[inline(always)]
    pub fn record(&mut self, robot: Robot, command: u8, outcome: Outcome, span: Range<u32>) {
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

impl Observer for Recorder<'_> {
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
pub struct Utf16Offsets<'a> {
    pub text: &'a str,
    pub is_ascii: bool,
    pub place: TextPlace,
}

/// One place, counted in both ways.
#[derive(Clone, Copy)]
pub struct TextPlace {
    pub bytes: usize,
    pub units: u32,
}

impl Utf16Offsets<'_> {
    /// A word is ASCII, so only what lies between words needs counting.
    #[inline(always)]
    fn of_word(&mut self, word: Range<u64>) -> Range<u32> {
        let gap = self.place.bytes..word.start as usize;
        let gap = if self.is_ascii { gap.len() } else { self.text[gap].encode_utf16().count() };
        let start = self.place.units + gap as u32;
        let end = start + (word.end - word.start) as u32;
        self.place = TextPlace { bytes: word.end as usize, units: end };
        start..end
    }
}
