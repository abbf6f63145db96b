//! The problem classes. Each is one module, listed in [`ALL`].

mod comb;
mod matrix;
mod place;
mod recipe;
mod sortp;
mod spiral;
mod wave;

use std::fmt;

pub use self::recipe::{DEFAULT_SEED, Generator, Given, Parameter, Recipe, RecipeError};
use crate::wording::{listed, nearest};
use crate::{Diagnostic, ItemGoal, Maze, Position};

/// Every class, in the order in which to learn them.
pub const ALL: &[&Class] =
    &[&spiral::CLASS, &comb::CLASS, &wave::CLASS, &sortp::CLASS, &matrix::CLASS, &place::CLASS];

/// A kind of puzzle.
pub struct Class {
    /// The first line of its instance files, in lower case.
    pub name: &'static str,
    /// The task in one line.
    pub summary: &'static str,
    /// The task in full, for players: paragraphs of plain text.
    pub statement: &'static str,
    /// A small instance file.
    pub example: &'static str,
    /// A program that solves the example.
    pub example_solution: &'static str,
    /// How it makes mazes.
    pub generator: Generator,
    /// Whether its mazes may hold `O`s, which `goal` finds in [`Maze::wanted`].
    pub has_drawn_goal: bool,
    /// Checks a maze against the class's own rules, and says where its items must end up.
    pub goal: fn(&Maze) -> Result<ItemGoal, Misfit>,
}

impl Class {
    /// The letters that its cells may hold, in the order in which Eralk writes them.
    pub fn letters(&self) -> &'static [&'static str] {
        if self.has_drawn_goal { &["E", "I", "O", "S"] } else { &["E", "I", "S"] }
    }

    /// The class of this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, Diagnostic> {
        Self::named_among(ALL, name).map_err(|error| Diagnostic::error(&error, Some(error.help())))
    }

    pub(crate) fn named_among(
        classes: &[&'static Self],
        name: &str,
    ) -> Result<&'static Self, UnknownClass> {
        let names = || classes.iter().map(|class| class.name);
        classes.iter().copied().find(|class| class.name.eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let (known, nearest) = (listed(names()), nearest(name, names()));
                UnknownClass { name: name.to_owned(), known, nearest }
            },
        )
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A name that no class has.
#[derive(Clone, Debug, thiserror::Error)]
#[error("`{name}` is not a problem class")]
pub struct UnknownClass {
    name: String,
    known: String,
    nearest: Option<&'static str>,
}

impl UnknownClass {
    /// What to try.
    pub fn help(&self) -> String {
        match self.nearest {
            Some(name) => format!("did you mean `{name}`? The classes are {}", self.known),
            None => format!("the classes are {}", self.known),
        }
    }
}

/// How a maze breaks a rule of its class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// The cell to blame. Without one, the error shows the line with the size.
    pub at: Option<Position>,
    /// What is wrong.
    pub cause: String,
    /// What to try.
    pub help: &'static str,
}
