//! New puzzles: one from a form, or a class's ladder of sizes.

use std::collections::BTreeMap;

use eralk_core::{Class, DEFAULT_SEED, Diagnostic, Instance, ItemGoal, Recipe};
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

/// A class's instances from tiny to large, under the names that every play folder gives them.
pub fn ladder(class: &'static Class) -> Vec<(String, Instance)> {
    Recipe::ladder(class).iter().map(with_work_to_do).collect()
}

/// A name and an instance. A tiny maze may by chance have no item to gather, and so teach nothing.
fn with_work_to_do(recipe: &Recipe) -> (String, Instance) {
    let mut name = recipe.short_name();
    let mut seed = DEFAULT_SEED;
    loop {
        let instance = recipe.generate(seed);
        if instance.goal().items != ItemGoal::Exactly(Vec::new()) {
            return (name, instance);
        }
        seed += 1;
        name = recipe.name_with(seed);
    }
}
