use std::io;

use super::plain_text::{describe, is_invisible};
use crate::class::{Misfit, UnknownClass};
use crate::wording::counted;
use crate::{Class, Diagnostic, Excerpt, MAX_BYTES, MAX_CELLS, Position};

/// Why a file is not an instance, and the line to blame.
#[derive(Debug, thiserror::Error)]
#[error("{}{flaw}", excerpt.as_ref().map(|at| format!("line {}: ", at.line)).unwrap_or_default())]
pub struct InstanceError {
    /// What is wrong.
    pub flaw: Flaw,
    /// Where, if one line is to blame.
    pub excerpt: Option<Box<Excerpt>>,
}

impl InstanceError {
    /// Blames a line. If that has an invisible character, it may well look right, so the
    /// character is named in place of what it led to.
    pub(super) fn on_line(flaw: Flaw, excerpt: Excerpt) -> Self {
        let invisible = excerpt.text.chars().find(|&symbol| is_invisible(symbol));
        let flaw = match (flaw, invisible) {
            (flaw @ Flaw::UnknownSymbol { .. }, _) | (flaw, None) => flaw,
            (_, Some(symbol)) => Flaw::Invisible(symbol),
        };
        Self { flaw, excerpt: Some(Box::new(excerpt)) }
    }

    /// The error to show.
    pub fn diagnostic(&self) -> Diagnostic {
        let excerpt = self.excerpt.clone();
        Diagnostic { excerpt, ..Diagnostic::error(&self.flaw, self.flaw.help()) }
    }
}

impl From<Flaw> for InstanceError {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, excerpt: None }
    }
}

/// What keeps a file or a maze from being an instance.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("the file could not be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("the file is larger than {} MiB, the limit for an instance", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not plain text, or is UTF-16 without a byte order mark")]
    NotText,
    #[error("this line has {}", describe(*.0))]
    Invisible(char),
    #[error("this is a program, not an instance")]
    IsProgram,
    #[error("the maze or its size starts here, but no line above names the class")]
    MissingClass(UnknownClass),
    #[error(transparent)]
    UnknownClass(UnknownClass),
    #[error("the line with the class must hold nothing else")]
    TextAfterClass,
    #[error("the line after the class must hold two whole numbers: the height, then the width")]
    BadSize,
    #[error("a maze needs at least 3 rows and 3 columns, but this one is {height} by {width}")]
    TooSmall { height: u64, width: u64 },
    #[error("the maze has more than {MAX_CELLS} cells, the limit for an instance")]
    TooManyCells,
    #[error("cell {at} has {}, which is none of . # {}", describe(*found), class.letters().join(" "))]
    UnknownSymbol { at: Position, found: char, class: &'static Class },
    #[error("cell {at} has `O`, which asks for an item there, but {} sets its own goal", class.name)]
    GoalIsNotDrawn { at: Position, class: &'static Class },
    #[error("an item is wanted at {at}, which is not floor")]
    WantedOffTheFloor { at: Position },
    #[error("the items wanted at {at} are listed twice, out of reading order, or as none")]
    WantedOutOfOrder { at: Position },
    #[error("cell {at} has `{symbol}` together with another symbol")]
    NotAlone { at: Position, symbol: char },
    #[error("cell {at} has a second `{letter}`; the first is at {first}")]
    SecondMark { at: Position, first: Position, letter: char },
    #[error("the maze has no `{letter}`")]
    MissingMark { letter: char },
    #[error("row {row} has {}, but the width is {width}", counted(*found, "cell"))]
    RowLength { row: u32, found: u64, width: u32, height: u32 },
    #[error("the maze has {}, but the height is {height}", counted(*found, "row"))]
    TooFewRows { found: u32, height: u32 },
    #[error("there is more text after the {height} rows of the maze")]
    TextAfterMaze { height: u32 },
    #[error("cell {at} is on the border, but is not a wall")]
    OpenBorder { at: Position },
    /// The maze breaks a rule of its class.
    #[error("{}", .0.cause)]
    Misfit(Misfit),
}

impl From<Misfit> for Flaw {
    fn from(misfit: Misfit) -> Self {
        Self::Misfit(misfit)
    }
}

impl Flaw {
    pub(crate) fn check_size(height: u64, width: u64) -> Result<(), Self> {
        if height < 3 || width < 3 {
            Err(Self::TooSmall { height, width })
        } else if height.saturating_mul(width) > MAX_CELLS {
            Err(Self::TooManyCells)
        } else {
            Ok(())
        }
    }

    /// The cell to blame, if there is one.
    pub fn at(&self) -> Option<Position> {
        match self {
            Self::UnknownSymbol { at, .. }
            | Self::GoalIsNotDrawn { at, .. }
            | Self::WantedOffTheFloor { at }
            | Self::WantedOutOfOrder { at }
            | Self::NotAlone { at, .. }
            | Self::SecondMark { at, .. }
            | Self::OpenBorder { at } => Some(*at),
            Self::Misfit(misfit) => misfit.at,
            _ => None,
        }
    }

    /// What to try.
    pub fn help(&self) -> Option<String> {
        let help = match self {
            Self::Unreadable(_) | Self::WantedOutOfOrder { .. } => return None,
            Self::TooManyBytes | Self::TooManyCells => "use a smaller maze",
            Self::Empty => {
                "an instance has a class, a size and a maze; `eralk explain comb` shows one"
            }
            Self::NotText => "save it as plain text, in UTF-8",
            Self::Invisible(_) => "delete it, or type the line afresh",
            Self::IsProgram => {
                "an instance starts with its class, and its name usually ends in .in"
            }
            Self::MissingClass(unknown) | Self::UnknownClass(unknown) => &unknown.help(),
            Self::TextAfterClass => "the height and the width go on the next line",
            Self::BadSize => "for 5 rows of 8 cells, walls included, write `5 8`",
            Self::TooSmall { .. } => "the size counts the walls around the maze too",
            Self::GoalIsNotDrawn { .. } => {
                "to draw a goal of your own, make the class `place`; for plain floor, write `.`"
            }
            Self::WantedOffTheFloor { .. } => "move the `O`, or take the wall away",
            Self::UnknownSymbol { class, .. } if class.has_drawn_goal => {
                "write . for floor, # for a wall, I for an item, the letter O where an item must \
                 end up, S for the start and E for the end"
            }
            Self::UnknownSymbol { .. } => {
                "write . for floor, # for a wall, I for an item, S for the start and E for the end"
            }
            Self::NotAlone { .. } => "put a space between cells; only letters can share one",
            Self::SecondMark { .. } | Self::MissingMark { .. } => {
                "a maze has exactly one start, S, and one end, E"
            }
            Self::RowLength { row: 1, found, height, .. } if *found == u64::from(*height) => {
                "the size gives the height first, then the width; are they swapped?"
            }
            Self::RowLength { .. } => {
                "fix the row or the width; an empty cell needs a `.`, in a spreadsheet too"
            }
            Self::TooFewRows { .. } => "add the missing rows, or fix the height",
            Self::TextAfterMaze { .. } => "remove it or, if it is another row, fix the height",
            Self::OpenBorder { .. } => "make it `#`, so that the robot cannot leave the maze",
            Self::Misfit(misfit) => misfit.help,
        };
        Some(help.to_owned())
    }
}
