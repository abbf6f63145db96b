use super::Class;
use crate::ItemGoal;

pub const CLASS: Class = Class {
    name: "spiral",
    summary: "Find the way to E.",
    statement: "\
A corridor winds inward from S. Bring the robot to E, at its far end.

The robot may finish facing any way. A maze drawn by hand can have any shape, and
if it has items, they may end up anywhere.",
    example: "\
spiral
6 5
# # # # #
# . . S #
# . # # #
# . # E #
# . . . #
# # # # #
",
    example_solution: "\
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_END
",
    goal: |_| Ok(ItemGoal::Anywhere),
};
