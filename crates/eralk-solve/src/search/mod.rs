//! The ways of finding short programs. Switching off any one of them makes some ordinary kind of
//! maze come out longer or unsolved; `docs/solver.md` says which.
//!
//! - `beam` builds programs task by task, and keeps only the most promising after each.
//! - `tour` orders tasks that only collect as a travelling salesman would, for a beam to follow.
//! - `lines` clears a maze line by line. It strands nothing and is quick at any size, but fails
//!   if an item lies past a trap.
//! - `rooms` plans where to leave and borrow stoppers, and can prove that no plan works.
//! - `polish` rearranges a program that works.
//!
//! `strategy` puts them together. None of them decides how much work it gets.

mod beam;
mod lines;
mod polish;
mod rooms;
mod scramble;
mod strategy;
mod temperature;
mod tour;

pub use self::strategy::{Runner, Strategy};
