use axum::response::Response;
use eralk_core::{Instance, ItemGoal, PathGoal, Pile, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::http::Envelope;

const WALL: u32 = u32::MAX;

/// Comes with one word for each cell: its items, or all ones for a wall.
#[derive(Serialize, TS)]
pub struct MazeHead {
    /// Changes whenever the instance does.
    version: String,
    class: &'static str,
    height: u32,
    width: u32,
    start: Position,
    end: Position,
    goal: GoalView,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum GoalView {
    Anywhere,
    /// After the cells come two words for each pile: its cell's index and its items.
    Exactly,
    ShortestPath(PathGoal),
}

pub fn maze(instance: &Instance, version: String) -> Response {
    let (maze, mut words) = (instance.maze(), Envelope::default());
    let (grid, height, width) = (&maze.grid, maze.grid.height(), maze.grid.width());
    for at in (1..=height).flat_map(|row| (1..=width).map(move |col| Position::new(row, col))) {
        words.push(&[if grid.is_wall(at) { WALL } else { grid.items(at) }]);
    }
    let goal = match &instance.goal().items {
        ItemGoal::Anywhere => GoalView::Anywhere,
        ItemGoal::ShortestPath(path) => GoalView::ShortestPath(*path),
        ItemGoal::Exactly(piles) => {
            piles
                .iter()
                .for_each(|&Pile { at, count }| words.push(&[grid.index(at) as u32, count]));
            GoalView::Exactly
        }
    };
    let (class, start, end) = (instance.class().name, maze.start, maze.end);
    words.seal(&MazeHead { version, class, height, width, start, end, goal })
}
