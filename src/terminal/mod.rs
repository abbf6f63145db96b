//! Output meant for people. Styles are always written; `anstream` drops them off a terminal.

pub mod log;
pub mod maze_view;
pub mod style;
pub mod table;
pub mod verdicts;

use std::fmt::Display;
use std::io::Write;

use eralk_core::Diagnostic;
use indicatif::{ProgressBar, ProgressStyle};

/// Prints an error or a warning on stderr.
pub fn show(diagnostic: &Diagnostic) {
    say(diagnostic.styled());
}

/// Any error as a message. Ours keep their place and their help.
pub fn diagnostic_of(error: anyhow::Error) -> Diagnostic {
    error.downcast().unwrap_or_else(|error| Diagnostic::error(format!("{error:#}"), None))
}

/// Prints a line on stderr. If that is closed, there is nobody to tell.
pub fn say(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

/// A user's text with its control characters made visible, so that it cannot drive the terminal.
pub fn harmless(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

/// Prints a value on stdout as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> std::io::Result<()> {
    writeln!(std::io::stdout(), "{}", serde_json::to_string(value)?)
}

/// A bar on stderr, which shows only on a terminal.
pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style)
}

/// A word of a command that the user is invited to type, quoted if a shell would split or expand it.
pub fn quoted(word: impl AsRef<std::ffi::OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || c == std::path::MAIN_SEPARATOR;
    match word {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.into_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
