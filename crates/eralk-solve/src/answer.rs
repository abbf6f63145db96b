use std::fmt;

use eralk_core::wording::counted;
use eralk_core::{Command, Position};

/// What the solver found out. Every claim allows for items dropped as stoppers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The judge accepts `program`. It is optimal if its length is `lower_bound`.
    Solved {
        /// The shortest program found.
        program: Vec<Command>,
        /// No program is shorter than this.
        lower_bound: usize,
    },
    /// It is proved that no program solves the instance.
    Impossible(Impossibility),
    /// The effort was spent with neither a program nor a proof that there is none.
    GaveUp {
        /// No program is shorter than this.
        lower_bound: usize,
    },
}

/// Why no program exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossibility {
    /// The goal needs the robot on this cell, but no commands can stop it there.
    CannotStopAt(Position),
    /// Every state that the robot can reach was tried.
    AllStatesTried,
}

impl Answer {
    /// The program, if one was found.
    pub fn program(&self) -> Option<&[Command]> {
        match self {
            Self::Solved { program, .. } => Some(program),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved { program, lower_bound } => {
                write!(f, "{}, ", counted(program.len() as u64, "command"))?;
                if program.len() == *lower_bound {
                    write!(f, "optimal")
                } else {
                    write!(f, "lower bound {lower_bound}")
                }
            }
            Self::Impossible(Impossibility::CannotStopAt(at)) => {
                write!(
                    f,
                    "impossible: the goal needs the robot at {at}, and no program gets it to stop there"
                )
            }
            Self::Impossible(Impossibility::AllStatesTried) => {
                write!(f, "impossible: none of the states that the robot can reach meets the goal")
            }
            Self::GaveUp { lower_bound } => {
                write!(
                    f,
                    "gave up: no program found, though one may exist (lower bound {lower_bound})"
                )
            }
        }
    }
}
