//! The rules of Eralk, a robot in a grid maze who runs a flat list of commands.
//!
//! This crate reads and writes both file formats, runs the robot and judges the result. It opens
//! no file and prints nothing.
//!
//! # Judging a program
//!
//! ```
//! use eralk_core::{Instance, judge};
//!
//! let instance: Instance = "spiral\n3 5\n# # # # #\n# S . E #\n# # # # #\n".parse()?;
//!
//! let report = judge(&instance, "TURN_RIGHT MOVE_TO_WALL".as_bytes())?;
//! assert!(report.is_success());
//!
//! let report = judge(&instance, "MOVE_TO_WALL".as_bytes())?;
//! assert_eq!(report.reasons(), ["the robot ends at (2,2), not on E at (2,4)"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Writing a solver
//!
//! A solver reads an [`Instance`] (usually with `Instance::read(std::io::stdin())`), drives a
//! [`Machine`] to know where the robot is, and prints the [`Command`]s it used. This one follows
//! the corridor of a spiral:
//!
//! ```
//! use eralk_core::{Command, Instance, Machine, write_program};
//!
//! let text = "spiral\n6 5\n# # # # #\n# . . S #\n# . # # #\n# . # E #\n# . . . #\n# # # # #\n";
//! let instance = Instance::read(text.as_bytes())?;
//!
//! let mut machine = Machine::new(instance.maze());
//! let mut program = Vec::new();
//! while machine.robot().position != instance.goal().finish {
//!     for command in [Command::TurnLeft, Command::MoveToEnd] {
//!         machine.step(command);
//!         program.push(command);
//!     }
//! }
//!
//! assert_eq!(instance.goal().faults(instance.maze(), &machine).count, 0);
//! write_program(std::io::stdout(), &program)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Instance::maze`] gives the walls and items, and [`Instance::goal`] says where items must end up.

mod bit_tree;
mod bits;
mod checkpoint;
pub mod class;
mod command;
mod diagnostic;
mod fault;
mod format;
mod geometry;
mod goal;
mod graph;
mod grid;
mod instance;
mod judge;
mod machine;
mod obstacles;
mod random;
mod sample;
mod warning;
pub mod wording;

pub use checkpoint::Checkpoint;
pub use class::{Class, DEFAULT_SEED, Recipe};
pub use command::Command;
pub use diagnostic::{Diagnostic, Excerpt, Place, Severity};
pub use fault::Fault;
pub use format::chunk::{Chunk, Word};
pub use format::grid_writer::write_state;
pub use format::instance_error::{Flaw, InstanceError};
pub use format::plain_text;
pub use format::program::{ProgramReader, write_program};
pub use format::unknown_word::{Hint, UnknownWord};
pub use format::window::decoded;
pub use geometry::{Heading, Position};
pub use goal::{Goal, ItemGoal};
pub use graph::{Edge, Graph, PathGoal};
pub use grid::{Grid, Pile};
pub use instance::{Instance, MAX_BYTES, MAX_CELLS, Maze};
pub use judge::{Note, Observer, Report, Step, judge, judge_observed};
pub use machine::{Machine, Outcome, Robot};
pub use random::Random;
pub use sample::Sample;
pub use warning::Warning;
