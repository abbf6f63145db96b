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
    /// Adds a ladder of instances of each class, `Outputs/`, a note and the starter solvers.
    /// No file is overwritten. Says what became of each.
    pub fn set_up(&self) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
        let outputs = self.outputs();
        std::fs::create_dir_all(&outputs).map_err(|error| file_error("make", &outputs, &error))?;
        let instances = class::ALL.iter().flat_map(|class| Recipe::ladder(class)).map(|recipe| {
            (self.instance(&recipe.short_name()), recipe.generate(DEFAULT_SEED).to_text())
        });
        let starters = STARTER_FILES.map(|(name, text)| (self.root().join(name), text.to_owned()));
        let write = |(path, text): (PathBuf, String)| {
            let written =
                write_whole(&path, Replace::Never, |file| file.write_all(text.as_bytes()))?;
            Ok((path, written))
        };
        instances.chain(starters).map(write).collect()
    }
}
