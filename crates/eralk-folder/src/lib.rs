//! A play folder on disk: `Inputs/NAME.in`, `Outputs/NAME.out`, and safe ways to read and write them.

mod folder;
mod read;
mod setup;
mod write;

pub use folder::Folder;
pub use read::{file_error, judge_if_written, open, read_instance, stamp};
pub use write::{Replace, Written, make_parent, write_whole};
