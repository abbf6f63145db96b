use std::io;
use std::path::PathBuf;

use eralk_core::Diagnostic;
use eralk_engine::dance::DanceError;

use crate::clock::{self, Millis};
use crate::contest::LONGEST_NOTICE;
use crate::store::accounts::LONGEST_NAME;
use crate::store::schema;

#[allow(missing_docs)]
pub type Result<T> = std::result::Result<T, Error>;

/// Whatever a contest refuses, or fails at.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("there is no contest in {}", .0.display())]
    NoContest(PathBuf),
    #[error("{} holds a contest already", .0.display())]
    Occupied(PathBuf),
    #[error("{} is there already, with other content", .0.display())]
    InTheWay(PathBuf),
    #[error("another server is running the contest in {}", .0.display())]
    Served(PathBuf),
    #[error("another program has {} open", .0.display())]
    InUse(PathBuf),
    #[error("{} is damaged: {cause}", .path.display())]
    Damaged { path: PathBuf, cause: &'static str },
    #[error(
        "{} is from a newer Eralk: its schema is version {version}, and this one knows {}",
        .path.display(),
        schema::VERSION
    )]
    Newer { path: PathBuf, version: u32 },
    #[error("{} is older than the database beside it, and may be another contest's", .0.display())]
    DoubtfulLog(PathBuf),
    #[error("could not open {}: {cause}", .path.display())]
    Unopened { path: PathBuf, cause: rusqlite::Error },
    #[error("could not copy the database: {0}")]
    NotCopied(rusqlite::Error),

    #[error("this needs a valid token; an organiser can give you a new one")]
    UnknownToken,
    #[error("your team has been withdrawn; ask an organiser")]
    Withdrawn,
    #[error("the scoreboard is not for you to see")]
    PrivateScoreboard,
    #[error("{0} is 1 to {LONGEST_NOTICE} characters")]
    UnfitNotice(&'static str),
    #[error("every maze of this problem has gone to another team; tell an organiser")]
    NoMazeLeft,
    #[error("this draft stays in the browser only: your team has used up its space for drafts")]
    NoSpaceForDraft,
    #[error("a team's name is one line of 1 to {LONGEST_NAME} characters, and {0:?} is not")]
    UnfitName(String),
    #[error("there is a team named {0:?} already")]
    NameTaken(String),
    #[error("there is no such {0}")]
    NoSuch(&'static str),
    #[error("the contest starts at {}", clock::local(*.0))]
    NotStarted(Millis),
    #[error("the contest ended at {}", clock::local(*.0))]
    Ended(Millis),
    #[error("your team has no input for this problem yet; ask for one first")]
    NoInput,
    #[error("the input has expired; ask for a new one")]
    Expired,
    #[error("a newer input has replaced that one")]
    Replaced,
    #[error("the problem has just been changed; ask again")]
    ProblemChanged,
    #[error("only a program that has succeeded can be danced")]
    Unsolved,
    #[error("this was not stored: it earns no points, and your team has used up its space")]
    NoSpace,
    #[error(transparent)]
    Dance(#[from] DanceError),

    #[error("this was not stored ({0}); tell an organiser")]
    NotStored(String),
    /// About a file, such as `contest.toml`.
    #[error(transparent)]
    File(#[from] Diagnostic),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    fn help(&self) -> Option<&'static str> {
        Some(match self {
            Self::NoContest(_) => "`eralk contest init` makes one",
            Self::Occupied(_) | Self::InTheWay(_) => "choose another folder",
            Self::Served(_) => "stop that one first",
            Self::InUse(_) => "close that program first",
            Self::Damaged { .. } => {
                "it was not changed. `eralk contest restore BACKUP DIR` puts a backup in its place; \
                 with no backup, try `.recover` in the sqlite3 program, on a copy of the folder"
            }
            Self::Newer { .. } => "update Eralk; the database was not changed",
            Self::DoubtfulLog(_) => {
                "if contest.sqlite was made anew or replaced, move this file out of the folder; \
                 if not, delete the file .serving there. Nothing was changed"
            }
            _ => return None,
        })
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        match error {
            Error::File(diagnostic) => diagnostic,
            other => Self::error(&other, other.help().map(str::to_owned)),
        }
    }
}
