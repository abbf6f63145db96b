//! A grid read as an adjacency matrix, and the goal of taking a shortest path out of it.

use std::collections::VecDeque;
use std::fmt;

use serde::Serialize;

use crate::{Fault, Grid, Maze, Position};

/// A directed edge between two nodes, which are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Edge {
    /// The node that it leaves: its cell's row, less one.
    pub from: u32,
    /// The node that it enters: its cell's column, less one.
    pub to: u32,
}

impl Edge {
    /// The edge that a cell inside the border stands for.
    pub fn at(cell: Position) -> Self {
        Self { from: cell.row - 1, to: cell.col - 1 }
    }

    /// The cell that stands for the edge.
    pub fn cell(self) -> Position {
        Position::new(self.from + 1, self.to + 1)
    }

    /// The edge that runs the other way.
    pub fn reverse(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}→{}", self.from, self.to)
    }
}

/// A directed graph on the nodes `1..=nodes`, given by a test for each edge.
pub struct Graph<F> {
    nodes: u32,
    has_edge: F,
}

impl Graph<()> {
    /// The graph whose edges are the items inside a square grid.
    pub fn of(grid: &Grid) -> Graph<impl Fn(Edge) -> bool> {
        Graph { nodes: grid.height() - 2, has_edge: |edge: Edge| grid.items(edge.cell()) > 0 }
    }
}

impl<F: Fn(Edge) -> bool> Graph<F> {
    /// The number of edges on a shortest path from `source` to each node, indexed by node.
    pub fn distances(&self, source: u32) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.nodes as usize + 1];
        distances[source as usize] = Some(0);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((from, distance)) = queue.pop_front() {
            for to in 1..=self.nodes {
                if (self.has_edge)(Edge { from, to }) && distances[to as usize].is_none() {
                    distances[to as usize] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
            }
        }
        distances
    }

    /// The nodes of a shortest path to `target` or, failing that, to the farthest node in reach.
    fn path_towards(&self, source: u32, target: u32) -> Vec<u32> {
        let distances = self.distances(source);
        let distance = |node: u32| distances[node as usize];
        let farthest = (1..=self.nodes).max_by_key(|&node| distance(node)).unwrap_or(source);
        let last = if distance(target).is_some() { target } else { farthest };
        let before = |&to: &u32| {
            let earlier = distance(to)?.checked_sub(1)?;
            (1..=self.nodes)
                .find(|&from| distance(from) == Some(earlier) && (self.has_edge)(Edge { from, to }))
        };
        let mut path: Vec<u32> = std::iter::successors(Some(last), before).collect();
        path.reverse();
        path
    }
}

/// The goal of moving the edges of any one shortest path to `E`, and changing nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PathGoal {
    /// The node where the path starts.
    pub from: u32,
    /// The node where it ends.
    pub to: u32,
    /// The number of edges on a shortest path.
    pub length: u32,
}

impl PathGoal {
    pub(crate) fn for_each_fault(&self, maze: &Maze, now: &Grid, report: &mut impl FnMut(Fault)) {
        let before = &maze.grid;
        let is_taken = |at: Position| now.items(at) < before.items(at);
        if before.differences(now).any(is_taken) {
            self.report_path(maze, now, report);
        } else {
            report(Fault::NoPath { at: maze.start, from: self.from, to: self.to });
        }
        if now.items(maze.end) != self.length {
            let found = now.items(maze.end);
            report(Fault::WrongCount { at: maze.end, found, wanted: self.length });
        }
        for at in before.differences(now).filter(|&at| at != maze.end && !is_taken(at)) {
            report(Fault::WrongCount { at, found: now.items(at), wanted: before.items(at) });
        }
    }

    fn report_path(&self, maze: &Maze, now: &Grid, report: &mut impl FnMut(Fault)) {
        let Self { from, to, length: shortest } = *self;
        let is_taken = |edge: Edge| now.items(edge.cell()) < maze.grid.items(edge.cell());
        let taken = Graph { nodes: now.height() - 2, has_edge: is_taken };

        let path = taken.path_towards(from, to);
        let (reached, length) = (path[path.len() - 1], path.len() as u32 - 1);
        if reached != to && taken.distances(to)[from as usize].is_some() {
            return report(Fault::PathReversed { at: maze.start, from, to });
        } else if reached != to {
            let at = Edge { from: reached, to: reached }.cell();
            report(Fault::PathBroken { at, from, reached, to });
        } else if length > shortest {
            report(Fault::PathTooLong { at: maze.start, length, shortest });
        }

        let mut next = vec![None; taken.nodes as usize + 1];
        for pair in path.windows(2) {
            next[pair[0] as usize] = Some(pair[1]);
        }
        for edge in maze.grid.differences(now).map(Edge::at) {
            if is_taken(edge) && next[edge.from as usize] != Some(edge.to) {
                report(Fault::StrayEdge { at: edge.cell(), edge });
            }
        }
    }
}
