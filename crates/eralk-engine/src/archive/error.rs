use eralk_core::Diagnostic;

use super::{MOST_BYTES, MOST_FILE_BYTES};

/// Why a whole zip cannot be made or opened.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("this file is not a zip")]
    NoZip,
    #[error("this zip is damaged, or is only the beginning of one")]
    Damaged,
    #[error("this zip holds no play folder")]
    NoPlayFolder,
    #[error("this zip holds more than one play folder, such as {0} and {1}")]
    SeveralFolders(String, String),
    #[error("two puzzles are named `{0}`")]
    SameName(String),
    #[error("the zip could not be made: {0}")]
    Unwritable(#[from] std::io::Error),
}

impl From<ArchiveError> for Diagnostic {
    fn from(error: ArchiveError) -> Self {
        let help = match error {
            ArchiveError::NoZip => Some("choose a file whose name ends in .zip"),
            ArchiveError::Damaged => Some("download or copy it again"),
            ArchiveError::NoPlayFolder => Some("zip the folder that has Inputs and Outputs in it"),
            ArchiveError::SeveralFolders(..) => Some("zip just one of them"),
            ArchiveError::SameName(_) | ArchiveError::Unwritable(_) => None,
        };
        Self::error(error, help.map(str::to_owned))
    }
}

/// Why one file of a zip is left out.
#[derive(Debug, thiserror::Error)]
pub enum Omission {
    #[error("it is damaged; download or copy the zip again")]
    Damaged,
    #[error("it is locked with a password; zip the folder again without one")]
    Encrypted,
    #[error("it is compressed in an unusual way; zip the folder again with the usual settings")]
    UnknownMethod,
    #[error("it is larger than {} MiB, the limit for a file in a zip", MOST_FILE_BYTES >> 20)]
    TooLarge,
    #[error("with it the zip would unpack to more than {} MiB, the limit", MOST_BYTES >> 20)]
    NoRoomLeft,
    #[error("it is a link; zip the file that it leads to instead")]
    Link,
    #[error("its path leads out of the folder")]
    LeadsOut,
    #[error("the zip has another file of the same name")]
    Twice,
    #[error("it is neither a puzzle, a program, a history, the course nor the results")]
    Foreign,
    #[error("the history lists it, but the zip does not have it")]
    Missing,
    #[error("no history that could be read lists it")]
    Unlisted,
    #[error("it is not a history that this version of Eralk can read")]
    UnknownHistory,
}
