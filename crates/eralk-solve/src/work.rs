//! What the searches' steps take, in the units of a [`Budget`](crate::budget::Budget).
//!
//! Each is roughly that step's time over the time of one step along an edge. They need only keep
//! work in proportion to time. Changing one moves where searches stop, and so changes programs.

/// Trying the moves from one pose.
pub const MOVES: u64 = 4;
/// Copying or clearing a set takes one unit for this many of its members.
pub const BITS_PER_UNIT: u64 = 256;

/// Looking along a line for a beam's next task.
pub const LOOK_AHEAD: u64 = 20;
/// Offering a child to a beam's shortlist.
pub const OFFER: u64 = 30;
/// Making the child that was chosen.
pub const CHILD: u64 = 20;
/// Copying its parent, apart from the sets.
pub const STATE_COPY: u64 = 30;
/// Seeing which shortest paths are left to it, apart from the edges.
pub const PATH_CHOICE: u64 = 50;

/// Measuring a tour's distances, for each pose that is visited.
pub const TOUR_VISIT: u64 = 8;
/// Trying a move of a tour.
pub const TOUR_MOVE: u64 = 10;
/// A move that is taken costs one unit for this many tasks that it shifts.
pub const SHIFTS_PER_UNIT: u64 = 4;

/// One step of the walk from line to line.
pub const LINE_STEP: u64 = 10;

/// Drawing up a change to a program that is being polished.
pub const PROPOSAL: u64 = 45;
/// Checking a walk of it, and each of its commands.
pub const WALK_CHECK: u64 = 12;
pub const WALK_COMMAND: u64 = 2;
/// Setting up the search for a new walk.
pub const WALK_SEARCH: u64 = 50;
/// Indexing a call that has moved.
pub const MOVED_CALL: u64 = 4;

/// Storing a state of the rooms, tables and their slack included.
pub const ROOM_STATE: u64 = 150;
/// Undoing or redoing one step of a plan of the rooms.
pub const PLAN_STEP: u64 = 4;
/// Weighing a door, apart from those behind it.
pub const DOOR: u64 = 10;
/// Weighing a change to a place's items.
pub const RESTOCK: u64 = 15;
/// Starting a flood of the rooms, and each place or exit that it meets.
pub const ROOM_FLOOD: u64 = 20;
pub const FLOODED: u64 = 2;

/// Storing a state of A*. The budget therefore bounds memory too.
pub const EXACT_STATE: u64 = 40;
/// Looking up a layout of the items, storing a new one, and handling each pile that has changed.
pub const LAYOUT_LOOKUP: u64 = 20;
pub const NEW_LAYOUT: u64 = 80;
pub const PILE: u64 = 2;
/// One step in filling the estimate's table.
pub const TABLE_STEP: u64 = 2;
/// Each stop of a search for relaxed distances.
pub const RELAXED_STOP: u64 = 40;
/// Looking up a state of A*, or storing one of the piles in which it differs from the start.
pub const LOOKUP: u64 = 4;
