//! A solver's source is kept as a program is, under its path as its name: `solvers/mine.py`. No
//! puzzle's name has a `/`.

/// The folder of a play folder that holds them.
pub const FOLDER: &str = "solvers";
/// The module `eralk`, which lies among them.
pub const MODULE: &str = "solvers/eralk.py";

/// `mine.py`, if the name is that of a Python file in [`FOLDER`].
pub fn file_in(name: &str) -> Option<&str> {
    name.strip_prefix(FOLDER)?.strip_prefix('/').filter(|file| file.ends_with(".py"))
}

/// The name of the solver that a task is solved in.
pub fn named(task: &str) -> String {
    format!("{FOLDER}/{task}.py")
}

/// Whether it is a player's own solver.
pub fn is_solver(name: &str) -> bool {
    name != MODULE && file_in(name).is_some_and(|file| super::check(file).is_ok())
}
