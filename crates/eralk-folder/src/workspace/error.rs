use std::io;
use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;
use eralk_engine::results::SheetError;

use super::MOST_PROGRAM_BYTES;
use crate::file_error;

/// Why a [`Workspace`](super::Workspace) did not do as asked.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum WorkError {
    #[error("{} is not a plain file in {}", path.display(), folder.display())]
    NotPlainFile { path: PathBuf, folder: PathBuf },
    #[error("{} is not a plain folder", .0.display())]
    NotPlainFolder(PathBuf),
    #[error(
        "{} is over {} MiB, too long for the editor; `eralk test` takes any size",
        .0.display(),
        MOST_PROGRAM_BYTES >> 20
    )]
    TooLong(PathBuf),
    #[error("{} is another maze; choose a new name to keep both", .0.display())]
    OtherMaze(PathBuf),
    #[error("{} was changed by another program meanwhile; choose a new name to keep both", .0.display())]
    MazeChanged(PathBuf),
    #[error("{} was changed by another program or tab meanwhile, so nothing was saved", .0.display())]
    CourseChanged(PathBuf),
    #[error("there is no such version")]
    NoSuchVersion,
    #[error("another eralk has held {} for too long; if it is suspended, resume it or end it", .0.display())]
    Busy(PathBuf),
    #[error("could not add to {}: {cause}", path.display())]
    Sheet { path: PathBuf, cause: SheetError },
    #[error(transparent)]
    Other(#[from] Diagnostic),
}

impl WorkError {
    /// For `map_err`, where the system would not let us `verb` a file.
    pub(super) fn unable(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| file_error(verb, path, &error).into()
    }
}

impl From<WorkError> for Diagnostic {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Other(diagnostic) => diagnostic,
            error => Self::error(error, None),
        }
    }
}
