use serde::Serialize;
use ts_rs::TS;

use super::{BadName, Part};

/// A file that is not used.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Skipped {
    /// From the play folder, with `/` between its parts.
    pub path: String,
    /// Why, and what to do about it.
    pub cause: String,
}

impl Skipped {
    /// The file at `path`, with the cause in words.
    pub fn new(path: impl ToString, cause: impl ToString) -> Self {
        Self { path: path.to_string(), cause: cause.to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("its name will not do, as {0}; rename it")]
    BadName(BadName),
    #[error("its name is not in UTF-8; rename it")]
    NotUnicode,
    #[error("it is in a subfolder; move it up into {}", .0.folder())]
    InSubfolder(Part),
    #[error("it is in the wrong folder; move it to {}", .0.folder())]
    BelongsIn(Part),
    #[error("{0} goes by the same name; rename or remove one of them")]
    SameNameAs(String),
    #[error("it holds a maze, but its name does not end in .in; rename it")]
    MazeWithoutEnding,
    #[error("its name does not end in {}; rename it if it is meant to be read", .0.ending())]
    NoEnding(Part),
    #[error("there is no puzzle of its name; give it the name of the one that it solves")]
    NoPuzzle,
}
