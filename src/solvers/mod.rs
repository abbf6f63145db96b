//! Running players' solvers as processes.

mod attempt;
mod child;
mod for_page;
pub mod python;

pub use self::attempt::{Attempt, SolverCommand};
pub use self::for_page::PageRunner;
