mod generator;

use super::{Class, Misfit};
use crate::grid::WALL;
use crate::{Edge, Graph, Grid, ItemGoal, Maze, PathGoal, Pile, Position};

pub const CLASS: Class = Class {
    name: "matrix",
    summary: "Pick a shortest path out of a graph's adjacency matrix.",
    statement: "\
The inside of the maze is a table of a graph with nodes 1 to n. An item at
(u+1,v+1) is an edge from node u to node v. Every edge also runs the other way,
and every node has an edge to itself.

S and E share the cell (r+1,s+1), which asks for a shortest path from node r to
node s. Choose any one. Bring the item of each of its edges, in the direction
from r to s, to E and drop it there. Every other cell must end as it began. The
robot must finish on E, carrying nothing.

The example asks for a path from node 1 to node 3. That is 1 to 2, at (2,3), and
then 2 to 3, at (3,4).",
    example: "\
matrix
5 5
# # # # #
# I I ES #
# I I I #
# . I I #
# # # # #
",
    example_solution: "\
TURN_LEFT MOVE_TO_ITEM COLLECT
TURN_LEFT MOVE_TO_ITEM
TURN_LEFT MOVE_TO_ITEM COLLECT
TURN_LEFT MOVE_TO_END DROP DROP
",
    generator: generator::GENERATOR,
    has_drawn_goal: false,
    goal,
};

fn goal(maze: &Maze) -> Result<ItemGoal, Misfit> {
    let (grid, height, width) = (&maze.grid, maze.grid.height(), maze.grid.width());
    if height != width {
        return Err(Misfit {
            at: None,
            cause: format!("a matrix maze is square, but this is {height} by {width}"),
            help: "for n nodes, make it n+2 cells each way",
        });
    }
    check_is_matrix(grid)?;
    let (at, Edge { from, to }) = (maze.start, Edge::at(maze.start));
    if maze.end != at {
        let cause = format!("S is at {at} and E at {}, but they must share a cell", maze.end);
        return Err(blame(
            maze.end,
            cause,
            "write `ES` at (r+1,s+1) to ask for a path from r to s",
        ));
    }
    match Graph::of(grid).distances(from)[to as usize] {
        Some(length @ 2..) => Ok(ItemGoal::ShortestPath(PathGoal { from, to, length })),
        Some(_) => {
            let cause = format!("S at {at} asks for a path that is just the edge {from}→{to}");
            Err(blame(at, cause, "move ES to an empty cell, so that the path has 2 edges or more"))
        }
        None => {
            let cause = format!(
                "S at {at} asks for a path from node {from} to node {to}, but there is none"
            );
            Err(blame(at, cause, "add edges that connect the two nodes, or move ES"))
        }
    }
}

fn check_is_matrix(grid: &Grid) -> Result<(), Misfit> {
    for node in 1..=grid.height() - 2 {
        let inside = &grid.row(node + 1)[1..grid.width() as usize - 1];
        if let Some(offset) = memchr::memchr(WALL, inside) {
            let at = Position::new(node + 1, offset as u32 + 2);
            let cause = format!("cell {at} is a wall, but a matrix has none inside its border");
            return Err(blame(at, cause, "write I for an edge, or . for none"));
        }
        let edge = Edge { from: node, to: node };
        if grid.items(edge.cell()) == 0 {
            let cause = format!("the loop {edge} at {} is missing", edge.cell());
            return Err(blame(edge.cell(), cause, "put an item on every cell of the diagonal"));
        }
    }
    grid.piles().try_for_each(|Pile { at, count }| {
        let (edge, back) = (Edge::at(at), Edge::at(at).reverse());
        if count > 1 {
            let cause = format!("edge {edge} at {at} is a stack of {count} items");
            Err(blame(at, cause, "an edge is a single item"))
        } else if grid.items(back.cell()) == 0 {
            let cause =
                format!("edge {edge} at {at} has no edge {back} at {} to match", back.cell());
            Err(blame(
                at,
                cause,
                "every edge runs both ways: add the other item, or remove this one",
            ))
        } else {
            Ok(())
        }
    })
}

fn blame(at: Position, cause: String, help: &'static str) -> Misfit {
    Misfit { at: Some(at), cause, help }
}
