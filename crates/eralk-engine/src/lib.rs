//! What Eralk's pages ask, and what pages and servers must answer alike.
//!
//! It has no I/O, threads or clock, so it runs natively and as WebAssembly.
//!
//! ```
//! use eralk_engine::Tracer;
//!
//! let instance = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n".parse()?;
//! let mut tracer = Tracer::new(instance);
//! let trace = tracer.trace("TURN_RIGHT MOVE_TO_END".into())?;
//! assert!(trace.verdict.success);
//! assert_eq!(trace.steps.cell, [6, 6, 8]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod archive;
mod catalog;
pub mod class_list;
pub mod course;
pub mod dance;
mod drawing;
mod failure;
mod generate;
pub mod grade;
pub mod history;
pub mod marks;
mod maze;
pub mod names;
mod par;
pub mod results;
mod sight;
pub mod site;
pub mod spreadsheet;
mod stars;
mod text;
pub mod toml_file;
mod trace;
mod verdict;

pub use catalog::Catalog;
pub use drawing::{Drawing, DrawingError};
pub use failure::Failure;
pub use generate::{Generated, Order, ladder};
pub use maze::{MazeHead, MazeView, WALL};
pub use par::{Par, Solution};
pub use sight::{Sight, Stop};
pub use stars::{MOST_STARS, stars};
pub use text::{BYTE_ORDER_MARK, fingerprint, maze_fingerprint, program_text, read_text};
pub use trace::{Mark, MarkKind, Steps, TooManyCommands, Trace, Tracer};
pub use verdict::{Progress, Reason, Verdict};
