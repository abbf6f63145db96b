use std::ops::Range;

use eralk_core::Command;
use eralk_core::wording::{listed, nearest};

use super::read::Level;
use super::{FORMAT, MOST_BYTES, MOST_CHAPTERS};
use crate::names::Part;
use crate::toml_file::Mistake;

/// What is wrong with a course that is valid TOML, or too large to tell.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("a course may have up to {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("a course may have up to {MOST_CHAPTERS} chapters")]
    TooManyChapters,
    #[error("this course has format {0}, and this Eralk reads format {FORMAT}")]
    LaterFormat(i64),
    #[error("{} has no `{key}`", level.noun())]
    UnknownKey { level: Level, key: String },
    #[error("`{key}` must be {}", kind.noun())]
    WrongKind { key: &'static str, kind: Kind },
    #[error("each {} must start with {}", .0.key(), .0.header())]
    NoList(Level),
    #[error("this puzzle is in no chapter")]
    NoChapter,
    #[error("this puzzle has no name")]
    NoName,
    #[error("`{0}` is listed twice")]
    Twice(String),
    #[error("`{0}` is not a command")]
    UnknownCommand(String),
    #[error("only a solver task has `code`")]
    CodeWithoutCases,
    #[error("there is no puzzle {}", Part::Inputs.path(name))]
    Missing { name: String, near: Option<String> },
}

/// What a key's value must be.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Text,
    Texts,
    Flag,
    Format,
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::Text => "text in quotes",
            Self::Texts => "a list of texts in quotes",
            Self::Flag => "true or false, without quotes",
            Self::Format => "a whole number from 1 up",
        }
    }

    fn example(self) -> &'static str {
        match self {
            Self::Text => "\"…\"",
            Self::Texts => "[\"…\", \"…\"]",
            Self::Flag => "true",
            Self::Format => "1",
        }
    }
}

impl Cause {
    pub fn at(self, span: Option<Range<usize>>) -> Mistake {
        let mut mistake = Mistake::new(span.unwrap_or_default(), &self);
        mistake.error.help = Some(self.help());
        mistake
    }

    fn help(&self) -> String {
        match self {
            Self::TooLarge | Self::TooManyChapters => "split it into several folders".into(),
            Self::LaterFormat(_) => "install a newer Eralk to open it".into(),
            Self::UnknownKey { level, key } => help_with_key(*level, key),
            Self::WrongKind { key, kind } => format!("write {key} = {}", kind.example()),
            Self::NoList(_) => "write two brackets on each side".into(),
            Self::NoChapter => format!("put a line {} above it", Level::Chapter.header()),
            Self::NoName => "add name = \"corner\" for the maze in Inputs/corner.in".into(),
            Self::Twice(_) => "remove one; to use a maze again, copy it under another name".into(),
            Self::UnknownCommand(word) => {
                let names = Command::ALL.map(Command::name);
                nearest(word, names).map_or_else(
                    || format!("the commands are {}", listed(names)),
                    |name| format!("did you mean `{name}`?"),
                )
            }
            Self::Missing { near: Some(near), .. } => format!("did you mean `{near}`?"),
            Self::Missing { .. } => "draw it in `eralk play`, or take it out of the course".into(),
            Self::CodeWithoutCases => {
                "add cases = [\"…\"] with the mazes that it must solve".into()
            }
        }
    }
}

fn help_with_key(level: Level, key: &str) -> String {
    if nearest(key, [Level::Lesson.key()]).is_some() {
        return format!("a puzzle starts with {}", Level::Lesson.header());
    }
    let home = Level::ALL.into_iter().find(|level| level.keys().contains(&key));
    match (home, nearest(key, level.keys())) {
        (Some(Level::Course), _) => {
            format!("move it to the top, above the first {}", Level::Chapter.header())
        }
        (Some(home), _) => format!("it belongs under a line {}", home.header()),
        (None, Some(near)) => format!("did you mean `{near}`?"),
        (None, None) => format!("it may have {}", listed(level.keys().iter().copied())),
    }
}
