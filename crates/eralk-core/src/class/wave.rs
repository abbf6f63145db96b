use super::Class;
use crate::ItemGoal;

pub const CLASS: Class = Class {
    name: "wave",
    summary: "Escape ring after ring and bring every item to E.",
    statement: "\
Eight-sided rings of wall spread out from S like ripples. Each ring has one hole,
a quarter turn clockwise from the last, with an item just inside it. The hole in
the outermost ring is E.

Bring every item to E and drop it there. The robot must finish on E, carrying
nothing. A maze drawn by hand can have any shape.",
    example: "\
wave
11 11
# # # # # # # # # # #
# . . . # # # . . . #
# . . # . . . # . . #
# . # . . . . . # . #
# # . . # I # . . # #
# # . # . S . # I E #
# # . . # . # . . # #
# . # . . # . . # . #
# . . # . . . # . . #
# . . . # # # . . . #
# # # # # # # # # # #
",
    example_solution: "\
MOVE_TO_ITEM COLLECT MOVE_TO_WALL
TURN_RIGHT MOVE_TO_WALL TURN_RIGHT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL TURN_RIGHT MOVE_TO_WALL
TURN_LEFT MOVE_TO_WALL TURN_RIGHT MOVE_TO_ITEM COLLECT
TURN_LEFT MOVE_TO_END DROP DROP
",
    goal: |maze| Ok(ItemGoal::all_on_end(maze)),
};
