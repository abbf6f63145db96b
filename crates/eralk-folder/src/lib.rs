//! A play folder on disk: `Inputs/NAME.in`, `Outputs/NAME.out`, and safe ways to read and write them.

mod draft;
mod folder;
mod read;
mod scan;
mod setup;
mod write;

pub use draft::{Draft, discard_drafts};
pub use folder::{Folder, Survey};
pub use read::{file_error, judge_if_written, open, read_instance, skipped_file, stamp};
pub use write::{Replace, Written, fill_whole, make_parent, write_whole};
