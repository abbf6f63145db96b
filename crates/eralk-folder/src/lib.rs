//! A play folder on disk: `Inputs/NAME.in`, `Outputs/NAME.out`, and safe ways to read and write them.

mod draft;
mod folder;
mod read;
mod scan;
mod setup;
mod workspace;
mod write;

pub use draft::{Draft, before_each_draft, discard_drafts};
pub use folder::{Folder, Survey};
pub use read::{file_error, open, read_instance, read_up_to, skipped_file, stamp};
pub use setup::{PYTHON_MODULE, STARTER_COURSE, starter_puzzles};
pub use workspace::{
    Kept, MOST_PROGRAM_BYTES, Pars, Puzzle, Saved, SolverEntry, Versioned, WorkError, Workspace,
};
pub use write::{Replace, Written, make_parent, write_whole};
