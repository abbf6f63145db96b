//! New puzzles: one from a form, or a class's ladder of sizes.

use std::collections::BTreeMap;

use eralk_core::{Class, DEFAULT_SEED, Diagnostic, Instance, ItemGoal, Recipe};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::grade::Case;

/// Up to this size, a maze may by chance have no item to gather, and so teach nothing.
const LARGEST_TINY: u32 = 10;

/// What to generate. Each value is as the player typed it.
#[derive(Serialize, Deserialize, TS)]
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

impl From<&Case> for Order {
    fn from(Case { recipe, seed }: &Case) -> Self {
        Self {
            class: recipe.class().name.to_owned(),
            settings: recipe
                .settings()
                .map(|(key, value)| (key.into(), value.to_string()))
                .collect(),
            seed: seed.to_string(),
        }
    }
}

/// A class's instances from tiny to large, under the names that every play folder gives them.
pub fn ladder(class: &'static Class) -> Vec<(String, Case)> {
    Recipe::ladder(class).into_iter().map(with_work_to_do).collect()
}

fn with_work_to_do(recipe: Recipe) -> (String, Case) {
    let is_tiny = recipe.settings().next().is_some_and(|(_, size)| size <= LARGEST_TINY);
    let mut name = recipe.short_name();
    let mut seed = DEFAULT_SEED;
    while is_tiny && recipe.generate(seed).goal().items == ItemGoal::Exactly(Vec::new()) {
        seed += 1;
        name = recipe.name_with(seed);
    }
    (name, Case { recipe, seed })
}
