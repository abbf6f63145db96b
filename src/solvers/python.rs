//! Finding the machine's own Python.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// On Windows, `python` and `python3` may be only the Store's offer to install one.
const COMMANDS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

/// Fails on any Python that is too old for the module `eralk`, and prints its path in UTF-8.
const PROBE: &str = "import sys; assert sys.version_info >= (3, 9); \
                     sys.stdout.buffer.write(sys.executable.encode())";

/// A Python 3.9 or later that has been seen to start.
pub struct Python {
    /// What a person types to start it.
    pub command: &'static str,
    /// The interpreter itself. A launcher in front of it can take longer than a whole run.
    pub executable: PathBuf,
}

/// The machine's Python, if it has one. Only the first call looks.
pub fn find() -> Option<&'static Python> {
    static FOUND: OnceLock<Option<Python>> = OnceLock::new();
    FOUND.get_or_init(|| COMMANDS.iter().find_map(|command| probe(command))).as_ref()
}

/// What to call Python in a hint: the one that is here, or else the one that installing gives.
pub fn command() -> &'static str {
    find().map_or(COMMANDS[0], |python| python.command)
}

fn probe(command: &'static str) -> Option<Python> {
    if cfg!(target_os = "macos") && is_only_apples_offer(command) {
        return None;
    }
    // Isolated, so that no file in the current folder is imported.
    let path = output_of(command, &["-I", "-c", PROBE])?;
    Some(Python { command, executable: if path.is_empty() { command.into() } else { path.into() } })
}

/// Without the developer tools, starting macOS's own `python3` opens a dialog that installs them.
fn is_only_apples_offer(command: &str) -> bool {
    output_of("which", &[command]).is_some_and(|path| path.starts_with("/usr/bin/"))
        && output_of("xcode-select", &["--print-path"]).is_none()
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}
