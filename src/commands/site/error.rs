use std::path::PathBuf;

use eralk_core::Diagnostic;
use eralk_core::wording::counted;

/// Why no site was written.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{} has no puzzles", .0.display())]
    NoPuzzles(PathBuf),
    #[error("{} cannot be published, so no site was written", counted(*.0, "puzzle"))]
    BadPuzzles(u64),
    #[error("two puzzles are named `{0}`, with the accents written in different ways")]
    SameName(String),
    #[error("{} is a file, not a folder", .0.display())]
    NoFolder(PathBuf),
    #[error("{} is part of a play folder, whose programs would be published with the site", .0.display())]
    HoldsPlayFolder(PathBuf),
    #[error("{} lies among the puzzles or the programs", .0.display())]
    InPlayFolder(PathBuf),
    #[error("{} already has other content, so nothing was written", .0.display())]
    InTheWay(PathBuf),
}

impl From<Refusal> for Diagnostic {
    fn from(refusal: Refusal) -> Self {
        let help = match refusal {
            Refusal::NoPuzzles(_) => {
                "--from takes a folder with Inputs/NAME.in files; `eralk init` makes one"
            }
            Refusal::BadPuzzles(_) => "mend each, or take it out of the folder and the course",
            Refusal::SameName(_) => "rename one of them",
            Refusal::NoFolder(_) | Refusal::HoldsPlayFolder(_) | Refusal::InPlayFolder(_) => {
                "give the site a folder of its own, as in `eralk site public --from FOLDER`"
            }
            Refusal::InTheWay(_) => "choose another folder, or replace the site there with --force",
        };
        Self::error(refusal, Some(help.into()))
    }
}
