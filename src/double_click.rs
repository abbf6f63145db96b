//! Started from a file manager, Eralk opens the playground in a folder of its own.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

const FOLDER: &str = "Eralk";

/// A file manager gives the program's full path and no arguments, and starts it in the program's
/// folder or, on a Mac, at home. A person at a shell seldom does all three.
pub fn happened(args: &[OsString]) -> bool {
    let [program] = args else { return false };
    let program = Path::new(program);
    let real = |path: &Path| path.canonicalize().ok();
    let is_here = |folder: &Path| real(folder) == real(Path::new("."));
    program.is_absolute()
        && (program.parent().is_some_and(is_here)
            || cfg!(target_os = "macos") && env::home_dir().is_some_and(|home| is_here(&home)))
}

/// The command line that a double click stands for. Only the first adds puzzles, so that deleted
/// ones stay deleted.
pub fn command_line() -> Vec<OsString> {
    let folder = env::home_dir().unwrap_or_default().join(FOLDER);
    let words: &[&str] = match folder.join("Inputs").is_dir() {
        true => &["eralk", "play"],
        false => &["eralk", "init", "--play"],
    };
    words.iter().map(OsString::from).chain([folder.into()]).collect()
}

/// The window would close before its error could be read.
pub fn hold_window_open() {
    if io::stdin().is_terminal() {
        crate::terminal::say("Press Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
