//! An instance in the solver's terms.
//!
//! ```text
//! # # # # # # #        # # # # # # #
//! # S . I . . #        # a . b . c #
//! # # # . # . #        # # # . # . #
//! # # # I # E #        # # # d # e #
//! # # # # # # #        # # # # # # #
//! ```
//!
//! Here both items must be brought to `E`.
//!
//! - A *stop* is a cell on which a move can end: `a` to `e`. All others are only slid over, so the
//!   searches never see them. A *pose* is a stop and a heading.
//! - A *stopper* is an item that is there to halt the robot. The one on `b` is its only way to turn
//!   off towards `d`. Without it the robot could come up from `d`, but never go back down.
//! - A *trap* is such a move, which cannot be undone without a stopper.
//! - A *change* is a stop whose pile is wrong: `b` and `d` must lose an item, and `e` gain two.
//! - A *task* is a piece of work that is done in one go, on arriving at a stop. Most are one change.
//! - An *errand* is a task that walks into a dead end, makes all its changes, and comes back to its
//!   *mouth*. `b` and `d` are one errand, with its mouth at `b`.
//!
//! What is left to choose is the order of the tasks, and where to leave stoppers. `route` finds the
//! walks between them.

pub mod dead_end;
pub mod floor;
pub mod paths;
pub mod problem;
pub mod route;
pub mod stops;
pub mod tasks;
