use std::io::Write;
use std::path::PathBuf;

use eralk_core::{DEFAULT_SEED, Diagnostic, Recipe, class};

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
        let puzzle = |recipe: Recipe| {
            add(self.instance(&recipe.short_name()), &recipe.generate(DEFAULT_SEED).to_text())
        };
        class::ALL.iter().flat_map(|class| Recipe::ladder(class)).map(puzzle).collect()
    }

    /// Adds a note on what to do next, and the starter solvers. Says what became of each file.
    pub fn add_starters(&self) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
        STARTER_FILES.into_iter().map(|(name, text)| add(self.root().join(name), text)).collect()
    }
}

fn add(path: PathBuf, text: &str) -> Result<(PathBuf, Written), Diagnostic> {
    let written = write_whole(&path, Replace::Never, |file| file.write_all(text.as_bytes()))?;
    Ok((path, written))
}
