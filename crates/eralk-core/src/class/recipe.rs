use std::fmt;

use super::Class;
use crate::wording::listed;
use crate::{Diagnostic, Instance, Maze, Random};

/// The seed used when none is given.
pub const DEFAULT_SEED: u64 = 42;

/// A whole number that shapes a generated maze.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its key on the command line.
    pub name: &'static str,
    /// What it counts, and its default.
    pub about: &'static str,
    /// Its lowest value.
    pub min: u32,
    /// Its highest value. Other parameters may lower that.
    pub max: u32,
}

/// The value given for each parameter, if any.
pub type Given = [Option<u32>];

/// How a class makes its mazes.
pub struct Generator {
    /// What may be set.
    pub parameters: &'static [Parameter],
    /// Whether the seed changes the maze.
    pub is_random: bool,
    /// Values of `n` from tiny to large, for practice and for grading.
    pub ladder: &'static [u32],
    /// Fills in the defaults, or refuses a mix of values that are each in range.
    /// Both lists are in the order of `parameters`.
    pub complete: fn(&Given) -> Result<Vec<u32>, RecipeError>,
    /// Draws the maze for the completed values.
    pub draw: fn(&[u32], &mut Random) -> Maze,
}

/// A class and valid values for its parameters. With a seed, it names an instance for good.
///
/// ```
/// use eralk_core::{Class, Recipe};
///
/// let recipe = Recipe::new(Class::named("comb")?, [("n", "2")])?;
/// assert_eq!(recipe.to_string(), "comb n 2 m 8");
/// assert_eq!(recipe.generate(42).maze().grid.width(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recipe {
    class: &'static Class,
    values: Vec<u32>,
}

impl Recipe {
    /// Checks settings as a user typed them, in pairs of key and value.
    pub fn new(
        class: &'static Class,
        settings: impl IntoIterator<Item = (impl AsRef<str>, impl ToString)>,
    ) -> Result<Self, RecipeError> {
        let parameters = class.generator.parameters;
        let mut given = vec![None; parameters.len()];
        for (key, value) in settings {
            let (key, value) = (key.as_ref(), value.to_string());
            let index = (parameters.iter().position(|known| known.name.eq_ignore_ascii_case(key)))
                .ok_or_else(|| RecipeError::UnknownParameter { class, key: key.to_owned() })?;
            let parameter = parameters[index];
            let number = value.parse().ok().filter(|n| (parameter.min..=parameter.max).contains(n));
            let number = number.ok_or(RecipeError::BadValue { parameter, value })?;
            if given[index].replace(number).is_some() {
                return Err(RecipeError::Repeated { parameter });
            }
        }
        Ok(Self { class, values: (class.generator.complete)(&given)? })
    }

    /// The class's sizes from tiny to large.
    pub fn ladder(class: &'static Class) -> Vec<Self> {
        let rung = |n| Self::new(class, [("n", n)]).expect("a ladder's sizes are in range");
        class.generator.ladder.iter().map(rung).collect()
    }

    /// The class.
    pub fn class(&self) -> &'static Class {
        self.class
    }

    /// Every parameter's name and value, defaults included.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, u32)> {
        let names = self.class.generator.parameters.iter().map(|parameter| parameter.name);
        names.zip(self.values.iter().copied())
    }

    /// A short name for files, such as `comb_n10`: the class and its first parameter.
    pub fn short_name(&self) -> String {
        let size = self.settings().next().map(|(key, value)| format!("_{key}{value}"));
        format!("{}{}", self.class.name, size.unwrap_or_default())
    }

    /// The short name and, if it matters, the seed: `comb_n10_s7`.
    pub fn name_with(&self, seed: u64) -> String {
        let suffix = self.class.generator.is_random.then(|| format!("_s{seed}"));
        self.short_name() + &suffix.unwrap_or_default()
    }

    /// Reads a seed as a user typed it.
    pub fn parse_seed(text: &str) -> Result<u64, RecipeError> {
        text.parse().map_err(|_| RecipeError::BadSeed { value: text.to_owned() })
    }

    /// The instance for a seed.
    pub fn generate(&self, seed: u64) -> Instance {
        let maze = (self.class.generator.draw)(&self.values, &mut Random::new(seed));
        Instance::new(self.class, maze).expect("a generator draws valid mazes")
    }
}

/// As on the command line: `comb n 10 m 8`.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class.name)?;
        self.settings().try_for_each(|(key, value)| write!(f, " {key} {value}"))
    }
}

/// Why settings make no maze.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum RecipeError {
    #[error("{} has no parameter `{key}`", class.name)]
    UnknownParameter { class: &'static Class, key: String },
    #[error(
        "{} must be a whole number from {} to {}, not `{value}`",
        parameter.name, parameter.min, parameter.max
    )]
    BadValue { parameter: Parameter, value: String },
    #[error("the seed must be a whole number from 0 to {}, not `{value}`", u64::MAX)]
    BadSeed { value: String },
    #[error("{} is given twice", parameter.name)]
    Repeated { parameter: Parameter },
    /// Values that are each in range, but do not go together.
    #[error("{cause}")]
    Impossible { cause: String, allowed: String },
}

impl From<RecipeError> for Diagnostic {
    fn from(error: RecipeError) -> Self {
        let help = match &error {
            RecipeError::UnknownParameter { class, .. } => {
                let names = class.generator.parameters.iter().map(|parameter| parameter.name);
                format!("it takes {}", listed(names))
            }
            RecipeError::BadValue { parameter, .. } | RecipeError::Repeated { parameter } => {
                format!("{} is {}", parameter.name, parameter.about)
            }
            RecipeError::BadSeed { .. } => return Self::error(error, None),
            RecipeError::Impossible { allowed, .. } => allowed.clone(),
        };
        Self::error(error, Some(help))
    }
}
