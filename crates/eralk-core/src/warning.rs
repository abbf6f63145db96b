use std::fmt;

use serde::Serialize;

use crate::{Command, Outcome, Place, Position};

/// A command that did not do what its name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    /// What happened; never [`Outcome::Done`].
    pub kind: Outcome,
    /// The command's number in the program, counted from 1.
    pub step: u64,
    /// The command.
    pub command: Command,
    /// Where the robot stood afterwards.
    pub at: Position,
    /// Where the command is written.
    #[serde(flatten)]
    pub place: Place,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { step, command, at, .. } = self;
        write!(f, "command {step}, {command}, ")?;
        match (self.kind, command) {
            (Outcome::NothingToCollect, _) => write!(f, "found no item at {at}"),
            (Outcome::NothingToDrop, _) => write!(f, "had nothing to drop at {at}"),
            (_, Command::MoveToStart) => write!(f, "met a wall before S and stopped at {at}"),
            (_, Command::MoveToEnd) => write!(f, "met a wall before E and stopped at {at}"),
            _ => write!(f, "met a wall before any item and stopped at {at}"),
        }
    }
}
