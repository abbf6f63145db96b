//! All the shortest paths that a matrix goal accepts.

use eralk_core::{Edge, Graph, Grid, PathGoal};
use fixedbitset::FixedBitSet;

/// The edges that lie on some shortest path, in order of their step along it.
pub struct Paths {
    pub edges: Vec<(Edge, u32)>,
    pub goal: PathGoal,
    nodes: usize,
}

impl Paths {
    pub fn new(grid: &Grid, goal: PathGoal) -> Self {
        let graph = Graph::of(grid);
        let (from_start, to_end) = (graph.distances(goal.from), graph.distances(goal.to));
        let with_step = |edge: Edge| {
            let step = from_start[edge.from as usize]?;
            (step + 1 + to_end[edge.to as usize]? == goal.length).then_some((edge, step))
        };
        let mut edges: Vec<_> =
            grid.piles().filter_map(|pile| with_step(Edge::at(pile.at))).collect();
        edges.sort_by_key(|&(_, step)| step);
        Self { edges, goal, nodes: from_start.len() }
    }

    /// Keeps in `open` only the edges that share a shortest path with edge number `taken`.
    pub fn keep_compatible(&self, taken: usize, open: &mut FixedBitSet) {
        let mut keep_linked =
            |first: u32, indices: &mut dyn Iterator<Item = usize>, orient: fn(Edge) -> Edge| {
                let mut linked = FixedBitSet::with_capacity(self.nodes);
                linked.insert(first as usize);
                for index in indices {
                    let edge = orient(self.edges[index].0);
                    if linked.contains(edge.from as usize) {
                        linked.insert(edge.to as usize);
                    } else {
                        open.remove(index);
                    }
                }
            };
        let edge = self.edges[taken].0;
        keep_linked(edge.to, &mut (taken + 1..self.edges.len()), |edge| edge);
        keep_linked(edge.from, &mut (0..taken).rev(), Edge::reverse);
    }

    /// Every path as its edges, unless there are more than `most`.
    pub fn list(&self, most: usize) -> Option<Vec<Vec<Edge>>> {
        let mut paths = vec![Vec::<Edge>::new()];
        for step in self.edges.chunk_by(|a, b| a.1 == b.1) {
            let extended = paths.iter().flat_map(|path| {
                let end = path.last().map_or(self.goal.from, |edge| edge.to);
                let onward = step.iter().filter(move |(edge, _)| edge.from == end);
                onward.map(|&(edge, _)| [path.as_slice(), &[edge]].concat())
            });
            paths = extended.take(most + 1).collect();
            if paths.len() > most {
                return None;
            }
        }
        Some(paths)
    }

    /// Each edge takes a collect and a drop. No two share a row or a column, so two moves and a
    /// turn lie between one and the next; and one move leads from `S` and one back.
    pub fn lower_bound(&self) -> usize {
        5 * self.goal.length as usize - 1
    }
}
