//! What the debugger page draws: a maze, and a record of every step of a run.
//!
//! The page gets the whole run at once, so seeking needs no request and the server keeps no state.

mod maze;
mod run;
mod verdict;

pub use self::maze::maze;
pub use self::run::run;
pub use self::verdict::Verdict;
#[cfg(test)]
pub use self::{maze::MazeHead, run::RunHead};
