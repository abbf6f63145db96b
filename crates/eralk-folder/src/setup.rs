//! What a new play folder is given: the built-in course, and the starter solvers.

use std::io::Write;
use std::path::PathBuf;

use eralk_core::{Diagnostic, Instance};
use eralk_engine::names::{Part, solver};

use crate::{Folder, Replace, Written, file_error, write_whole};

/// The built-in `course.toml`. Its mazes are the [`starter_puzzles`].
pub const STARTER_COURSE: &str = include_str!("../course/course.toml");

/// The Python module `eralk`, which lies beside the solvers that import it.
pub const PYTHON_MODULE: &str = include_str!("../starter/eralk.py");

#[derive(rust_embed::Embed)]
#[folder = "course/Inputs"]
#[include = "*.in"]
struct Mazes;

const STARTER_FILES: [(&str, &str); 5] = [
    ("README.txt", include_str!("../starter/README.txt")),
    (solver::MODULE, PYTHON_MODULE),
    ("solvers/solver.py", include_str!("../starter/solver.py")),
    ("solvers/solver.cpp", include_str!("../starter/solver.cpp")),
    ("solvers/solver.rs", include_str!("../starter/solver.rs")),
];

impl Folder {
    /// Adds `Outputs/`, and the built-in course with its mazes. Says what became of each file.
    pub fn add_puzzles(&self) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
        let outputs = self.outputs();
        std::fs::create_dir_all(&outputs).map_err(|error| file_error("make", &outputs, &error))?;
        let mut files = Vec::new();
        for (name, instance) in starter_puzzles() {
            files.push(add(self.instance(&name), &instance.to_text())?);
        }
        // It comes last, so that it never names a maze that is not there yet.
        files.push(add(self.course_path(), STARTER_COURSE)?);
        Ok(files)
    }

    /// Adds the module `eralk`, unless it is there.
    pub(crate) fn add_python_module(&self) -> Result<(), Diagnostic> {
        add(self.root().join(solver::MODULE), PYTHON_MODULE).map(drop)
    }

    /// Adds a note on what to do next, and the starter solvers. Says what became of each file.
    pub fn add_starters(&self) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
        STARTER_FILES.into_iter().map(|(name, text)| add(self.root().join(name), text)).collect()
    }
}

/// The puzzles of a new play folder, with their names, in the order of [`Folder::names`].
pub fn starter_puzzles() -> Vec<(String, Instance)> {
    let puzzle = |file: &str| {
        let instance = Instance::read(&*Mazes::get(file)?.data).expect("a built-in maze is valid");
        Some((file.strip_suffix(Part::Inputs.ending())?.to_owned(), instance))
    };
    let mut puzzles: Vec<_> = Mazes::iter().filter_map(|file| puzzle(&file)).collect();
    puzzles.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0));
    puzzles
}

fn add(path: PathBuf, text: &str) -> Result<(PathBuf, Written), Diagnostic> {
    let written = write_whole(&path, Replace::Never, |file| file.write_all(text.as_bytes()))?;
    Ok((path, written))
}
