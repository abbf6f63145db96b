//! A new puzzle, from a form.

use std::collections::BTreeMap;

use eralk_core::{Class, Diagnostic, Instance, Recipe};
use serde::Deserialize;
use ts_rs::TS;

/// What to generate. Each value is as the player typed it.
#[derive(Deserialize, TS)]
#[allow(missing_docs)]
pub struct Order {
    pub class: String,
    pub settings: BTreeMap<String, String>,
    pub seed: String,
}

/// A puzzle that was just made.
pub struct Generated {
    /// A name that tells how to make it again.
    pub name: String,
    /// The puzzle.
    pub instance: Instance,
}

impl Order {
    /// Makes the puzzle.
    pub fn generate(&self) -> Result<Generated, Diagnostic> {
        let recipe = Recipe::new(Class::named(&self.class)?, &self.settings)?;
        let seed = Recipe::parse_seed(&self.seed)?;
        Ok(Generated { name: recipe.name_with(seed), instance: recipe.generate(seed) })
    }
}
