use std::fmt;

use serde::{Deserialize, Serialize};

/// One instruction to the robot. [`Command::effect`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[allow(missing_docs)]
pub enum Command {
    TurnLeft,
    TurnRight,
    Collect,
    Drop,
    MoveToWall,
    MoveToItem,
    MoveToStart,
    MoveToEnd,
    Nop,
}

impl Command {
    /// All nine; `command as usize` indexes it.
    pub const ALL: [Self; 9] = [
        Self::TurnLeft,
        Self::TurnRight,
        Self::Collect,
        Self::Drop,
        Self::MoveToWall,
        Self::MoveToItem,
        Self::MoveToStart,
        Self::MoveToEnd,
        Self::Nop,
    ];

    /// What a player must know before reading about the commands.
    pub const INTRODUCTION: &str = "\
Eralk is a robot in a maze of floor (.), walls (#) and items (I). It starts on S,
facing north (up), carrying nothing, and must finish on E. A program is a list of
commands, run once from top to bottom.";

    /// What holds for several commands at once.
    pub const FINE_PRINT: &str = "\
A move that meets a wall before its target stops at the wall. The robot passes
freely over items, S and E, and an item that it drops is like any other.
Case, - and _ do not matter, so movetowall works too. There are no comments,
repeat counts or loops.";

    /// The spelling that Eralk writes, such as `MOVE_TO_WALL`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TurnLeft => "TURN_LEFT",
            Self::TurnRight => "TURN_RIGHT",
            Self::Collect => "COLLECT",
            Self::Drop => "DROP",
            Self::MoveToWall => "MOVE_TO_WALL",
            Self::MoveToItem => "MOVE_TO_ITEM",
            Self::MoveToStart => "MOVE_TO_START",
            Self::MoveToEnd => "MOVE_TO_END",
            Self::Nop => "NOP",
        }
    }

    /// What the command does, in a sentence or two for players.
    pub const fn effect(self) -> &'static str {
        match self {
            Self::TurnLeft => "Turn a quarter to the left, on the spot.",
            Self::TurnRight => "Turn a quarter to the right, on the spot.",
            Self::Collect => "Pick up one item from this cell, if it has any.",
            Self::Drop => "Put down one carried item on this cell, if there is one to put.",
            Self::MoveToWall => "Go forward until the next cell is a wall.",
            Self::MoveToItem => "Go to the nearest item ahead, not counting this cell.",
            Self::MoveToStart => "Go forward to S. On S, stay.",
            Self::MoveToEnd => "Go forward to E. On E, stay.",
            Self::Nop => "Do nothing.",
        }
    }

    /// The command that a word stands for. Case, `-` and `_` do not matter.
    ///
    /// ```
    /// use eralk_core::Command;
    /// assert_eq!(Command::from_word(b"move-toWall"), Some(Command::MoveToWall));
    /// assert_eq!(Command::from_word(b"jump"), None);
    /// ```
    pub fn from_word(word: &[u8]) -> Option<Self> {
        Letters::default().then_all(word).command()
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The letters of a word in lower case, packed in a number, so a word of any length takes no memory.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Letters(u128);

impl Letters {
    const OF_COMMANDS: [Self; 9] = {
        let mut all = [Self(0); 9];
        let mut index = 0;
        while index < all.len() {
            let (name, mut at) = (Command::ALL[index].name().as_bytes(), 0);
            while at < name.len() {
                all[index] = all[index].then(name[at]);
                at += 1;
            }
            index += 1;
        }
        all
    };

    pub fn then_all(self, bytes: &[u8]) -> Self {
        bytes.iter().copied().fold(self, Self::then)
    }

    /// Early letters of a very long word fall off the top. The 16 that remain match no command.
    const fn then(self, byte: u8) -> Self {
        match byte {
            b'-' | b'_' => self,
            _ => Self(self.0 << 8 | byte.to_ascii_lowercase() as u128),
        }
    }

    pub fn command(self) -> Option<Command> {
        Self::OF_COMMANDS.iter().position(|&letters| letters == self).map(|at| Command::ALL[at])
    }
}
