use std::fmt;

use serde::Serialize;

use crate::wording::counted;
use crate::{Edge, Position};

/// One way in which the final state misses the goal. `at` is always the cell to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Fault {
    /// The robot is not on `E`.
    NotAtEnd { at: Position, end: Position },
    /// The inventory is not empty.
    StillCarrying { at: Position, count: u32 },
    /// A cell holds too many or too few items.
    WrongCount { at: Position, found: u32, wanted: u32 },
    /// No edge of the matrix was taken.
    NoPath { at: Position, from: u32, to: u32 },
    /// The edges taken lead from the goal node to the start node.
    PathReversed { at: Position, from: u32, to: u32 },
    /// The edges taken lead from the start node only as far as `reached`.
    PathBroken { at: Position, from: u32, reached: u32, to: u32 },
    /// The edges taken make a path, but a shorter one exists.
    PathTooLong { at: Position, length: u32, shortest: u32 },
    /// An edge was taken that is no part of the path.
    StrayEdge { at: Position, edge: Edge },
}

impl Fault {
    /// The cell to look at.
    pub fn at(&self) -> Position {
        match *self {
            Self::NotAtEnd { at, .. }
            | Self::StillCarrying { at, .. }
            | Self::WrongCount { at, .. }
            | Self::NoPath { at, .. }
            | Self::PathReversed { at, .. }
            | Self::PathBroken { at, .. }
            | Self::PathTooLong { at, .. }
            | Self::StrayEdge { at, .. } => at,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotAtEnd { at, end } => write!(f, "the robot ends at {at}, not on E at {end}"),
            Self::StillCarrying { count, .. } => {
                write!(f, "the robot still carries {}", counted(count, "item"))
            }
            Self::WrongCount { at, found: 0, wanted } => {
                write!(f, "{at} is empty but should hold {}", counted(wanted, "item"))
            }
            Self::WrongCount { at, found, wanted: 0 } => {
                write!(f, "{at} holds {} but should be empty", counted(found, "item"))
            }
            Self::WrongCount { at, found, wanted } => {
                write!(f, "{at} holds {} but should hold {wanted}", counted(found, "item"))
            }
            Self::NoPath { at, from, to } => write!(
                f,
                "no edge was taken, but S at {at} asks for a path from node {from} to node {to}"
            ),
            Self::PathReversed { from, to, .. } => write!(
                f,
                "the edges taken lead from node {to} to node {from}, the wrong way round: \
                 an edge leaves its row's node and enters its column's"
            ),
            Self::PathBroken { at, from, reached, to } if from == reached => write!(
                f,
                "no edge taken leaves node {from} (row {}), where the path to node {to} must start",
                at.row
            ),
            Self::PathBroken { at, from, reached, to } => write!(
                f,
                "the path from node {from} breaks off at node {reached} (row {}), short of node {to}",
                at.row
            ),
            Self::PathTooLong { length, shortest, .. } => {
                write!(f, "the path taken has {length} edges, but the shortest has {shortest}")
            }
            Self::StrayEdge { at, edge } if edge.from == edge.to => {
                write!(f, "edge {edge} at {at} was taken, but a loop is never on a shortest path")
            }
            Self::StrayEdge { at, edge } => {
                write!(f, "edge {edge} at {at} was taken, but is not on the path")
            }
        }
    }
}
