use super::Class;
use crate::ItemGoal;

pub const CLASS: Class = Class {
    name: "comb",
    summary: "Weave between the teeth and bring every item to E.",
    statement: "\
Walls reach into the room like the teeth of two combs. Each leaves one gap, and
some of the gaps hold an item.

Bring every item to E and drop it there. The robot must finish on E, carrying
nothing. A maze drawn by hand can have any shape.",
    example: "\
comb
4 7
# # # # # # #
# S # . I . #
# . . . # E #
# # # # # # #
",
    example_solution: "\
TURN_RIGHT TURN_RIGHT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_ITEM COLLECT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_END DROP
",
    goal: |maze| Ok(ItemGoal::all_on_end(maze)),
};
