use std::io::Write;
use std::path::PathBuf;

use eralk_core::{DEFAULT_SEED, Diagnostic, Instance, ItemGoal, Recipe, class};

use crate::{Folder, Replace, Written, file_error, write_whole};

const STARTER_FILES: [(&str, &str); 4] = [
    ("README.txt", include_str!("../starter/README.txt")),
    ("solvers/solver.py", include_str!("../starter/solver.py")),
    ("solvers/solver.cpp", include_str!("../starter/solver.cpp")),
    ("solvers/solver.rs", include_str!("../starter/solver.rs")),
];

impl Folder {
    /// Adds `Outputs/` and a ladder of instances of each class. Says what became of each file.
    pub fn add_puzzles(&self) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
        let outputs = self.outputs();
        std::fs::create_dir_all(&outputs).map_err(|error| file_error("make", &outputs, &error))?;
        let puzzles = starter_puzzles().into_iter();
        puzzles.map(|(name, instance)| add(self.instance(&name), &instance.to_text())).collect()
    }

    /// Adds a note on what to do next, and the starter solvers. Says what became of each file.
    pub fn add_starters(&self) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
        STARTER_FILES.into_iter().map(|(name, text)| add(self.root().join(name), text)).collect()
    }
}

/// The puzzles of a new play folder, with their names, in the order that the folder lists them in.
pub fn starter_puzzles() -> Vec<(String, Instance)> {
    let recipes = class::ALL.iter().flat_map(|class| Recipe::ladder(class));
    let mut puzzles: Vec<_> = recipes.map(|recipe| with_work_to_do(&recipe)).collect();
    puzzles.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0));
    puzzles
}

/// A name and an instance. A tiny maze may by chance have no item to gather, and so teach nothing.
fn with_work_to_do(recipe: &Recipe) -> (String, Instance) {
    let (mut name, mut seed) = (recipe.short_name(), DEFAULT_SEED);
    loop {
        let instance = recipe.generate(seed);
        if instance.goal().items != ItemGoal::Exactly(Vec::new()) {
            return (name, instance);
        }
        seed += 1;
        name = recipe.name_with(seed);
    }
}

fn add(path: PathBuf, text: &str) -> Result<(PathBuf, Written), Diagnostic> {
    let written = write_whole(&path, Replace::Never, |file| file.write_all(text.as_bytes()))?;
    Ok((path, written))
}
