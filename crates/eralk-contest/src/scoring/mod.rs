//! Points and ranks. None are stored: they follow from what was achieved and the settings in force.

mod csv;
mod grid;
mod points;
mod scoreboard;

pub use self::grid::Grid;
use self::points::Points;
pub use self::scoreboard::Scoreboard;
use crate::clock::Millis;
use crate::settings::{Column, Scoring};

/// What a team has done on all of a column's problems.
#[derive(Clone, Copy)]
struct Solved {
    at: Millis,
    shortest: u32,
    shortest_at: Millis,
}

/// What a team has earned, and when it last earned any.
#[derive(Clone, Copy, Default)]
struct Earned {
    points: Points,
    last_at: Option<Millis>,
}

impl Earned {
    /// `record` is the shortest of any team, and `cleared_at` when a dance that counts first cleared.
    fn on(column: &Column, solved: Solved, record: u32, cleared_at: Option<Millis>) -> Self {
        let full = Points::whole(column.points);
        let for_program = match column.scoring {
            Scoring::Solved => Self::at(full, solved.at),
            Scoring::Length => Self::at(full.share(record, solved.shortest), solved.shortest_at),
        };
        let for_dance = cleared_at.map(|at| Self::at(Points::whole(column.dance_points), at));
        for_program.plus(for_dance.unwrap_or_default())
    }

    fn at(points: Points, at: Millis) -> Self {
        // What gains nothing must not worsen the tie-break.
        Self { points, last_at: (points > Points::default()).then_some(at) }
    }

    fn plus(self, other: Self) -> Self {
        Self { points: self.points + other.points, last_at: self.last_at.max(other.last_at) }
    }
}

/// What a first success is sure to earn. Points by length would tell of others' programs.
pub fn for_first_success(column: &Column) -> u32 {
    if column.scoring == Scoring::Solved { column.points } else { 0 }
}
