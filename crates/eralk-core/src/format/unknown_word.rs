use std::fmt;

use super::lookalikes::is_in_comment;
use super::plain_text::describe;
use crate::wording::{listed, nearest};
use crate::{Command, Diagnostic, Excerpt, Note, Place, Severity};

const CODE_WORDS: [&str; 10] =
    ["for", "while", "repeat", "loop", "times", "range", "if", "else", "def", "import"];

/// A word of a program that is no command, and so is skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownWord {
    /// Where it starts.
    pub place: Place,
    /// Its line. A very long word is cut short.
    pub excerpt: Excerpt,
    /// What its author probably meant.
    pub hint: Hint,
}

/// What the author of an unknown word probably meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A slip for this command: `turnlfet`.
    Misspelt(Command),
    /// With its neighbours it spells this command: `turn left`.
    Split(Command),
    /// It would be this command, but for a character that is easy to miss: an invisible one, a
    /// dash that is no `-`, or a letter of another alphabet.
    Broken(Command, char),
    /// These commands, run together: `turnleft-turnleft`.
    Joined(Vec<Command>),
    /// It belongs to a programming language: `while`, `repeat`.
    Code,
    /// It stands in what looks like a comment.
    InComment,
    /// The file is a document or the like, so nobody wrote the word.
    NotText,
    /// It resembles no command.
    None,
}

impl UnknownWord {
    pub(super) fn new(place: Place, excerpt: Excerpt) -> Self {
        let before = &excerpt.text[..excerpt.span.start];
        let after = &excerpt.text[excerpt.span.end..];
        let word = letters(excerpt.marked());
        let hint = if is_in_comment(before.as_bytes()) {
            Hint::InComment
        } else if CODE_WORDS.contains(&word.as_str()) {
            Hint::Code
        } else {
            broken(&excerpt)
                .or_else(|| split(before, &word, after).map(Hint::Split))
                .or_else(|| joined(&word).map(Hint::Joined))
                .or_else(|| misspelt(&word).map(Hint::Misspelt))
                .unwrap_or(Hint::None)
        };
        Self { place, excerpt, hint }
    }

    /// The warning to show.
    pub fn diagnostic(&self) -> Diagnostic {
        Diagnostic {
            severity: Severity::Warning,
            cause: format!("`{}` is not a command, so it is skipped", self.excerpt.marked()),
            file: None,
            excerpt: Some(Box::new(self.excerpt.clone())),
            help: Some(self.hint.to_string()),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Misspelt(command) => write!(f, "did you mean {command}?"),
            Self::Split(command) => write!(f, "a command is one word: write {command}"),
            Self::Broken(command, symbol) => {
                write!(f, "the word has {}, so type {command} afresh", describe(*symbol))
            }
            Self::NotText => write!(f, "{}", Note::NotText),
            Self::Joined(commands) => {
                let names: Vec<&str> = commands.iter().map(|command| command.name()).collect();
                write!(f, "put a space or a new line between commands: {}", names.join(" "))
            }
            Self::Code => {
                write!(f, "a list of commands has no loops or conditions; for those, write Python")
            }
            Self::InComment => write!(f, "programs have no comments: every word is read"),
            Self::None => write!(f, "the commands are {}", listed(Command::ALL.map(Command::name))),
        }
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// Reads the word as a person would, on through the characters that only look like part of it.
fn broken(excerpt: &Excerpt) -> Option<Hint> {
    let is_plain = |c: char| c.is_ascii_alphabetic() || c == '-' || c == '_';
    let is_odd = |c: char| !c.is_ascii_graphic() && !c.is_whitespace();
    let is_part = |c: char| is_plain(c) || is_odd(c);
    let start = excerpt.text[..excerpt.span.start].trim_end_matches(is_part).len();
    let seen = excerpt.text[start..].split(|c| !is_part(c)).next()?;
    let seen = seen.trim_matches(|c: char| !c.is_alphabetic());
    let odd = seen.chars().find(|&c| is_odd(c))?;
    let as_ascii = |c: char| if is_odd(c) && c.is_alphabetic() { 'x' } else { c };
    let with_stand_ins = letters(&seen.chars().map(as_ascii).collect::<String>());
    let command = Command::from_word(letters(seen).as_bytes())
        .or_else(|| misspelt(&with_stand_ins).filter(|_| odd.is_alphabetic()))?;
    Some(Hint::Broken(command, odd))
}

/// The command that the word spells together with up to two of its neighbours.
fn split(before: &str, word: &str, after: &str) -> Option<Command> {
    let words = |text: &str| -> Vec<String> {
        let parts = text.split(|c: char| !c.is_ascii_alphabetic() && c != '-' && c != '_');
        parts.map(letters).filter(|part| !part.is_empty()).collect()
    };
    let (before, after) = (words(before), words(after));
    let neighbours = [(0, 1), (1, 0), (0, 2), (1, 1), (2, 0)];
    neighbours.into_iter().filter(|_| !word.is_empty()).find_map(|(left, right)| {
        let left = before[before.len().checked_sub(left)?..].concat();
        Command::from_word((left + word + &after.get(..right)?.concat()).as_bytes())
    })
}

fn joined(mut word: &str) -> Option<Vec<Command>> {
    let mut commands = Vec::new();
    while !word.is_empty() {
        let starts =
            |command: Command| Some((command, word.strip_prefix(&letters(command.name()))?));
        let (command, rest) = Command::ALL.into_iter().find_map(starts)?;
        commands.push(command);
        word = rest;
    }
    (commands.len() > 1).then_some(commands)
}

/// The command a few slips away, or else the only one that has the word in it (`left`, `wall`).
fn misspelt(word: &str) -> Option<Command> {
    let names = Command::ALL.map(|command| letters(command.name()));
    let holders: Vec<&String> = names.iter().filter(|name| name.contains(word)).collect();
    let only_holder = (holders.len() == 1 && word.len() >= 3).then(|| holders[0]);
    Command::from_word(nearest(word, &names).or(only_holder)?.as_bytes())
}
