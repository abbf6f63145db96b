//! What a new play folder is given: the built-in course, and the starter solvers.

use std::borrow::Cow;
use std::io::Write;
use std::path::PathBuf;

use eralk_core::{Diagnostic, Instance};
use eralk_engine::names::{Part, solver};

use crate::write::write_many;
use crate::{Folder, Replace, Written, file_error, write_whole};

/// The built-in `course.toml`. Its mazes are the [`starter_puzzles`].
pub const STARTER_COURSE: &str = include_str!("../course/course.toml");

/// The Python module `eralk`, which lies beside the solvers that import it.
pub const PYTHON_MODULE: &str = include_str!("../starter/eralk.py");

#[derive(rust_embed::Embed)]
#[folder = "course/Inputs"]
#[include = "*.in"]
struct Mazes;

const README: &str = include_str!("../starter/README.txt");

const STARTER_SOLVERS: [(&str, &str); 4] = [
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
        // Asked once, since each name that is missing would have a new folder searched again.
        let (inputs, present) = (self.inputs(), self.names());
        let path = |name: String| match present.contains(&name) {
            true => self.instance(&name),
            false => inputs.join(name + Part::Inputs.ending()),
        };
        let mazes: Vec<_> = mazes().map(|(name, file)| (path(name), file)).collect();
        let mut files = write_many(&mazes)?;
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
        let mut files = vec![add(self.root().join("README.txt"), README)?];
        files.extend(write_many(&STARTER_SOLVERS.map(|(name, it)| (self.root().join(name), it)))?);
        Ok(files)
    }
}

/// The puzzles of a new play folder, with their names, in the order of [`Folder::names`].
pub fn starter_puzzles() -> Vec<(String, Instance)> {
    let read = |file: &[u8]| Instance::read(file).expect("a built-in maze is valid");
    let mut puzzles: Vec<_> = mazes().map(|(name, file)| (name, read(&file))).collect();
    puzzles.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0));
    puzzles
}

/// Each built-in maze's name and file.
fn mazes() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    Mazes::iter().filter_map(|file| {
        Some((file.strip_suffix(Part::Inputs.ending())?.to_owned(), Mazes::get(&file)?.data))
    })
}

fn add(path: PathBuf, text: &str) -> Result<(PathBuf, Written), Diagnostic> {
    let written = write_whole(&path, Replace::Never, |file| file.write_all(text.as_bytes()))?;
    Ok((path, written))
}
