//! Points and ranks. None are stored: they follow from what was achieved and the settings in force.

mod scoreboard;

pub use self::scoreboard::Scoreboard;
use crate::clock::Millis;
use crate::settings::Problem;

/// What a team has earned, and when it last earned any.
#[derive(Clone, Copy, Default)]
pub struct Earned {
    pub points: u64,
    pub last_at: Option<Millis>,
}

impl Earned {
    /// For one problem, given when it was first solved, and when a dance that counts first cleared it.
    pub fn on(problem: &Problem, solved_at: Millis, cleared_at: Option<Millis>) -> Self {
        let achieved = [(problem.points, Some(solved_at)), (problem.dance_points, cleared_at)];
        achieved
            .into_iter()
            // What is worth nothing must not worsen the tie-break.
            .filter(|&(points, at)| points > 0 && at.is_some())
            .map(|(points, last_at)| Self { points: points.into(), last_at })
            .fold(Self::default(), Self::plus)
    }

    fn plus(self, other: Self) -> Self {
        Self { points: self.points + other.points, last_at: self.last_at.max(other.last_at) }
    }
}
