//! Eralk's dance stage: from a StepMania file to note times, and from notes hit to commands run.
//!
//! ```
//! use eralk_core::Command;
//! use eralk_dance::{Format, Record, Song};
//!
//! let file = "#BPMS:0=120; #NOTES:dance-single::Easy:1::1000\n0100\n0010\n0001;";
//! let notes = Song::read(file.as_bytes(), Format::Sm)?.charts[0].notes();
//! assert_eq!(notes[3].seconds, 1.5);
//!
//! let record = Record { seed: 7, hits: vec![vec![false, false, true, false]] };
//! assert_eq!(record.perform(&[Command::Drop]).commands, [Command::Drop]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod chart;
mod songs;

pub use batch::{Batch, CountedNote, Performance, Record, as_danced, counted_notes};
pub use chart::{
    Chart, ChartError, Format, MAX_BYTES, Note, NoteKind, Outline, Song, TICKS_PER_BEAT,
};
pub use songs::{BUILT_IN, Tune};
