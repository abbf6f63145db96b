//! For mazes whose one-way traps need more stoppers than the robot has to spare.
//!
//! The maze shrinks to a map of rooms and doors (`map`). A search of that map, which heeds no
//! distances, finds where to leave and borrow items or proves that nothing works (`search`). It
//! prefers to put the places right in a safe order (`agenda`). Its plan is then walked (`walk`).

mod agenda;
mod map;
mod search;
mod walk;

pub use self::map::Map;
pub use self::search::{Outcome, search};
pub use self::walk::walk;
