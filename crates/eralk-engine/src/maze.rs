//! A puzzle as the canvas draws it.

use eralk_core::{Instance, ItemGoal, Position};
use serde::Serialize;
use ts_rs::TS;

/// Stands for a wall where a number of items would.
pub const WALL: u32 = u32::MAX;

/// A puzzle, with its cells in reading order.
pub struct MazeView {
    /// All but the cells.
    pub head: MazeHead,
    /// The items on each cell at first, or [`WALL`].
    pub cells: Vec<u32>,
    /// The items that each cell should hold at the end, unless the goal leaves that open.
    pub wanted: Option<Vec<u32>>,
}

/// A puzzle without its cells.
#[derive(Serialize, TS)]
pub struct MazeHead {
    class: &'static str,
    /// What there is to do, in a sentence that is true of any maze with such a goal.
    goal: &'static str,
    height: u32,
    width: u32,
    start: Position,
    end: Position,
    /// Whether the items are a graph's edges. Which of them go is then the player's choice.
    is_graph: bool,
}

impl MazeView {
    /// Lays an instance out.
    pub fn of(instance: &Instance) -> Self {
        let maze = instance.maze();
        let grid = &maze.grid;
        let mut cells = Vec::with_capacity(grid.height() as usize * grid.width() as usize);
        for row in 1..=grid.height() {
            let places = (1..=grid.width()).map(|col| Position::new(row, col));
            cells.extend(places.map(|at| if grid.is_wall(at) { WALL } else { grid.items(at) }));
        }
        let goal = &instance.goal().items;
        let wanted = match goal {
            ItemGoal::Anywhere => None,
            ItemGoal::Exactly(piles) => {
                let mut wanted = vec![0; cells.len()];
                for pile in piles {
                    wanted[grid.index(pile.at)] = pile.count;
                }
                Some(wanted)
            }
            ItemGoal::ShortestPath(path) => {
                let mut wanted = cells.clone();
                wanted[grid.index(maze.end)] = path.length;
                Some(wanted)
            }
        };
        let head = MazeHead {
            class: instance.class().name,
            goal: goal_in_words(instance),
            height: grid.height(),
            width: grid.width(),
            start: maze.start,
            end: maze.end,
            is_graph: matches!(goal, ItemGoal::ShortestPath(_)),
        };
        Self { head, cells, wanted }
    }
}

/// A class's own summary tells of its generated mazes, and would mislead in a drawn one.
pub(crate) fn goal_in_words(instance: &Instance) -> &'static str {
    let end = instance.maze().end;
    match &instance.goal().items {
        ItemGoal::Anywhere => "Bring the robot to E.",
        ItemGoal::Exactly(piles) if piles.is_empty() => "Bring the robot to E.",
        ItemGoal::Exactly(piles) if piles.iter().all(|pile| pile.at == end) => {
            "Bring every item to E, and finish there."
        }
        ItemGoal::Exactly(_) => "Move the items to the marked cells, and finish on E.",
        ItemGoal::ShortestPath(_) => instance.class().summary,
    }
}
