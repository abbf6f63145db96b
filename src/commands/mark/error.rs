use std::path::PathBuf;

use eralk_core::Diagnostic;

use super::find::MOST_ZIP_BYTES;

/// What keeps a pupil, or all of them, from being marked.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("there are no puzzles to mark by")]
    NoPuzzles,
    #[error("{} holds no zip and no play folder", .0.display())]
    NothingHandedIn(PathBuf),
    #[error("no file matches {}", .0.display())]
    NoMatch(PathBuf),
    #[error("--json and --csv - would both print the grid")]
    TwoFormats,
    #[error("{} already has other content, so it was left alone", .0.display())]
    InTheWay(PathBuf),
    #[error("{} is skipped: it is neither a zip nor a folder", .0.display())]
    Stray(PathBuf),
    #[error("this folder holds no zip and no play folder")]
    NoWork,
    #[error("this is not a plain file")]
    NoPlainFile,
    #[error("this file is larger than {} MiB, the limit for a zip", MOST_ZIP_BYTES >> 20)]
    TooLarge,
}

impl From<Trouble> for Diagnostic {
    fn from(trouble: Trouble) -> Self {
        let help = match trouble {
            Trouble::NoPuzzles => {
                Some("run this in your own play folder, or name that with --from FOLDER")
            }
            Trouble::TwoFormats => Some("give --csv a file's name"),
            Trouble::InTheWay(_) => Some("choose another name, or replace it with --force"),
            _ => None,
        };
        Self::error(trouble, help.map(str::to_owned))
    }
}
