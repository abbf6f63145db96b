//! A random connected graph in which two nodes are exactly `distance` apart.
//!
//! A spine of `distance` edges joins the two. Every node has a level from 0 to `distance`, and an
//! edge may only join levels that differ by one at most, so no shortcut can arise.

use crate::class::{Generator, Parameter, RecipeError};
use crate::{Edge, Grid, Maze, Random};

const MAX_NODES: u32 = 7069;

pub const GENERATOR: Generator = Generator {
    parameters: &[
        Parameter { name: "n", about: "the number of nodes (default 10)", min: 3, max: MAX_NODES },
        Parameter {
            name: "m",
            about: "the number of edges, not counting loops (default up to 2n)",
            min: 2,
            max: most_edges(MAX_NODES, 2),
        },
        Parameter {
            name: "distance",
            about: "the length of the shortest path (default about the square root of n)",
            min: 2,
            max: MAX_NODES - 1,
        },
    ],
    is_random: true,
    ladder: &[3, 5, 10, 30, 100],
    complete,
    draw,
};

/// The densest such graph has every node off the spine on one inner level.
const fn most_edges(nodes: u32, distance: u32) -> u32 {
    let off_spine = nodes - distance - 1;
    distance + off_spine * (off_spine + 5) / 2
}

fn complete(given: &[Option<u32>]) -> Result<Vec<u32>, RecipeError> {
    let (n, m) = (given[0].unwrap_or(10), given[1]);
    let rounded_root = (4 * n).isqrt().div_ceil(2);
    let usual = rounded_root.max(3).min(n - 1);
    let fits_m = |&distance: &u32| m.is_none_or(|m| m <= most_edges(n, distance));
    let distance = given[2].or((2..=usual).rev().find(fits_m)).unwrap_or(2);
    if distance >= n {
        return Err(RecipeError::Impossible {
            cause: format!("no graph of {n} nodes has a shortest path of {distance} edges"),
            allowed: format!("with n {n}, distance goes from 2 to {}", n - 1),
        });
    }
    let (fewest, most) = (n - 1, most_edges(n, distance));
    let m = m.unwrap_or((2 * n).min((fewest + most) / 2));
    if !(fewest..=most).contains(&m) {
        let (path, mix, most) = match given[2] {
            Some(_) => {
                (format!("{distance} edges"), format!("n {n} and distance {distance}"), most)
            }
            None => ("2 edges or more".to_owned(), format!("n {n}"), most_edges(n, 2)),
        };
        return Err(RecipeError::Impossible {
            cause: format!(
                "no connected graph has {n} nodes, {m} edges and a shortest path of {path}"
            ),
            allowed: format!("with {mix}, m goes from {fewest} to {most}"),
        });
    }
    Ok(vec![n, m, distance])
}

fn draw(values: &[u32], random: &mut Random) -> Maze {
    let (n, m, distance) = (values[0], values[1], values[2]);
    let mut nodes: Vec<u32> = (1..=n).collect();
    random.shuffle(&mut nodes);
    let (spine, others) = nodes.split_at(distance as usize + 1);

    let mut grid = Grid::room(n + 2, n + 2);
    nodes.iter().for_each(|&node| join(&mut grid, node, node));
    spine.windows(2).for_each(|pair| join(&mut grid, pair[0], pair[1]));

    let mut levels: Vec<Vec<u32>> = spine.iter().map(|&node| vec![node]).collect();
    for (&node, level) in others.iter().zip(choose_levels(n, m, distance, random)) {
        let near = &levels[level.saturating_sub(1)..levels.len().min(level + 2)];
        let near = &near[random.below(near.len() as u32) as usize];
        join(&mut grid, node, near[random.below(near.len() as u32) as usize]);
        levels[level].push(node);
    }
    add_edges(&mut grid, &levels, m - (n - 1), random);

    let question = Edge { from: spine[0], to: spine[distance as usize] }.cell();
    Maze::new(grid, question, question)
}

/// Random levels for the nodes off the spine, crowded into the middle until `m` edges fit.
fn choose_levels(n: u32, m: u32, distance: u32, random: &mut Random) -> Vec<usize> {
    let mut levels: Vec<usize> =
        (distance + 1..n).map(|_| random.below(distance + 1) as usize).collect();
    let mut sizes = vec![1; distance as usize + 1];
    levels.iter().for_each(|&level| sizes[level] += 1);
    let middle = distance as usize / 2;
    for level in &mut levels {
        if allowed_pairs(&sizes) >= m {
            break;
        }
        sizes[std::mem::replace(level, middle)] -= 1;
        sizes[middle] += 1;
    }
    levels
}

fn allowed_pairs(sizes: &[u32]) -> u32 {
    let within = sizes.iter().map(|size| size * (size - 1) / 2);
    within.chain(sizes.windows(2).map(|pair| pair[0] * pair[1])).sum()
}

/// Adds `wanted` edges to a spanning tree, chosen uniformly among the allowed pairs still apart.
fn add_edges(grid: &mut Grid, levels: &[Vec<u32>], mut wanted: u32, random: &mut Random) {
    let sizes: Vec<u32> = levels.iter().map(|level| level.len() as u32).collect();
    let mut left = allowed_pairs(&sizes) - (sizes.iter().sum::<u32>() - 1);
    for (level, nodes) in levels.iter().enumerate() {
        for (index, &from) in nodes.iter().enumerate() {
            for &to in nodes[index + 1..].iter().chain(levels.get(level + 1).into_iter().flatten())
            {
                if grid.items(Edge { from, to }.cell()) == 0 {
                    if random.below(left) < wanted {
                        join(grid, from, to);
                        wanted -= 1;
                    }
                    left -= 1;
                }
            }
        }
    }
}

fn join(grid: &mut Grid, from: u32, to: u32) {
    let edge = Edge { from, to };
    grid.set_items(edge.cell(), 1);
    grid.set_items(edge.reverse().cell(), 1);
}
