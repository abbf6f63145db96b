use std::fmt;
use std::io::{self, Read};
use std::ops::Range;

use serde::Serialize;

use crate::wording::counted;
use crate::{
    Chunk, Command, Excerpt, Fault, Hint, Instance, Machine, Outcome, Place, ProgramReader, Sample,
    UnknownWord, Warning, Word,
};

/// Everything that judging a program found.
#[derive(Clone, Debug)]
pub struct Report {
    /// The final state.
    pub machine: Machine,
    /// How many commands ran.
    pub commands: u64,
    /// How the final state misses the goal.
    pub faults: Sample<Fault>,
    /// Each `COLLECT` and `DROP` that did nothing.
    pub warnings: Sample<Warning>,
    /// The words that were skipped.
    pub unknown_words: Sample<UnknownWord>,
    /// What may have misled the author. Empty on success.
    pub notes: Vec<Note>,
}

impl Report {
    /// Whether the program solves the instance.
    pub fn is_success(&self) -> bool {
        self.faults.count == 0
    }

    /// Why the program fails, a sentence each: the first faults, how many more, and the notes.
    pub fn reasons(&self) -> Vec<String> {
        let more = self.faults.left_out();
        let more = (more > 0).then(|| format!("and {}", counted(more, "more fault")));
        let notes = self.notes.iter().map(|note| format!("note: {note}"));
        self.faults.first.iter().map(Fault::to_string).chain(more).chain(notes).collect()
    }
}

/// Something in a failing program that does not mean what its author may think.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Note {
    /// The file is a word processor's document or the like. It comes with no other note.
    NotText,
    /// The first `#`, `//` or `/*`.
    Comment(Place),
    /// The first number outside such a comment that does not just number a line.
    RepeatCount(Place),
    /// The first word that is no command.
    SkippedWord {
        /// Where it starts.
        #[serde(flatten)]
        place: Place,
        /// The word, cut short if it is long.
        word: String,
        /// What its author probably meant.
        hint: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotText => write!(
                f,
                "the file is not plain text; in a word processor, save it as plain text, in UTF-8"
            ),
            Self::Comment(Place { line, .. }) => write!(
                f,
                "line {line} looks like a comment, but programs have no comments: \
                 any command in one still runs"
            ),
            Self::RepeatCount(Place { line, .. }) => write!(
                f,
                "line {line} has a number, but programs have no repeat counts: \
                 write a command once for each time it should run, or write the loop in Python"
            ),
            Self::SkippedWord { place: Place { line, column }, word, hint } => {
                write!(
                    f,
                    "`{word}` at line {line}, column {column} is no command and was skipped; {hint}"
                )
            }
        }
    }
}

/// A command that has just run.
pub struct Step<'a> {
    /// Its number in the program, counted from 1.
    pub number: u64,
    /// The command.
    pub command: Command,
    /// How it went.
    pub outcome: Outcome,
    /// The state after it.
    pub machine: &'a Machine,
    chunk: &'a Chunk,
    word: Word,
}

impl Step<'_> {
    /// The command's source line.
    pub fn excerpt(&self) -> Excerpt {
        self.chunk.excerpt(self.word)
    }

    /// The command's bytes in the program, as UTF-8.
    pub fn span(&self) -> Range<u64> {
        self.chunk.span(self.word)
    }

    /// The warning about the command, if it did not do what its name says.
    pub fn warning(&self) -> Option<Warning> {
        (self.outcome != Outcome::Done).then(|| Warning {
            kind: self.outcome,
            step: self.number,
            command: self.command,
            at: self.machine.robot().position,
            place: self.chunk.place(self.word),
        })
    }
}

/// Watches a run, to show it or to record it.
pub trait Observer {
    /// Called after each command. An error ends the run.
    fn step(&mut self, step: &Step) -> io::Result<()>;

    /// Called for each word that is no command.
    fn skipped(&mut self, _chunk: &Chunk, _word: Word) {}
}

impl<F: FnMut(&Step) -> io::Result<()>> Observer for F {
    #[inline(always)]
    fn step(&mut self, step: &Step) -> io::Result<()> {
        self(step)
    }
}

/// Runs a program file on an instance and checks the final state.
///
/// The program is streamed, so memory does not grow with it. Any bytes are a program: the only
/// errors are those of `program` itself.
pub fn judge(instance: &Instance, mut program: impl Read + Send) -> io::Result<Report> {
    // Not generic, so the hot loop is compiled once, here, with this crate's optimisations.
    fn unobserved(instance: &Instance, program: &mut (dyn Read + Send)) -> io::Result<Report> {
        judge_observed(instance, program, |_: &Step| Ok(()))
    }
    unobserved(instance, &mut program)
}

/// Like [`judge`], and shows every step to `observer`.
pub fn judge_observed(
    instance: &Instance,
    program: impl Read + Send,
    mut observer: impl Observer,
) -> io::Result<Report> {
    Run::new(instance).finish(instance, ProgramReader::new(program), &mut observer)
}

/// What the commands so far have come to.
#[derive(Clone)]
pub(crate) struct Run {
    machine: Machine,
    commands: u64,
    warnings: Sample<Warning>,
    unknown_words: Sample<UnknownWord>,
}

impl Run {
    pub fn new(instance: &Instance) -> Self {
        let (warnings, unknown_words) = Default::default();
        Self { machine: Machine::new(instance.maze()), commands: 0, warnings, unknown_words }
    }

    pub fn take(&mut self, chunk: &Chunk, observer: &mut impl Observer) -> io::Result<()> {
        let Self { machine, commands: number, warnings, unknown_words } = self;
        for &word in chunk.words() {
            let Some(command) = word.command else {
                unknown_words.add(|| chunk.unknown_word(word));
                observer.skipped(chunk, word);
                continue;
            };
            *number += 1;
            let outcome = machine.step(command);
            let step = Step { number: *number, command, outcome, machine, chunk, word };
            let did_nothing = outcome.is_idle();
            if warnings.is_full() {
                warnings.count += u64::from(did_nothing);
            } else if did_nothing && let Some(warning) = step.warning() {
                warnings.add(|| warning);
            }
            observer.step(&step)?;
        }
        Ok(())
    }

    pub fn finish(
        mut self,
        instance: &Instance,
        mut reader: ProgramReader<impl Read + Send>,
        observer: &mut impl Observer,
    ) -> io::Result<Report> {
        reader.for_each_chunk(|chunk| self.take(chunk, observer))?;
        let Self { machine, commands, warnings, mut unknown_words } = self;
        let faults = instance.goal().faults(instance.maze(), &machine);
        let mut notes = vec![
            reader.first_comment().map(Note::Comment),
            reader.first_number().map(Note::RepeatCount),
            unknown_words.first.first().map(|word| Note::SkippedWord {
                place: word.place,
                word: word.excerpt.marked().to_owned(),
                hint: word.hint.to_string(),
            }),
        ];
        if reader.is_not_text() {
            notes = vec![Some(Note::NotText)];
            // One of a document's own words is enough to warn with.
            unknown_words.first.truncate(1);
            unknown_words.first.iter_mut().for_each(|word| word.hint = Hint::NotText);
        }
        let notes = notes.into_iter().flatten().filter(|_| faults.count > 0).collect();
        Ok(Report { machine, commands, faults, warnings, unknown_words, notes })
    }
}
