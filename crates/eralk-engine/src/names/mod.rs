//! What a puzzle may be called, and which files of a play folder are puzzles and programs.
//!
//! A folder on disk and a zip of one follow the same rules.

mod contents;
mod part;
mod skipped;
pub mod solver;

use eralk_core::Diagnostic;
use unicode_normalization::UnicodeNormalization;

pub use self::contents::{Contents, Files, SNIFFED_BYTES};
pub(crate) use self::part::without_ending;
pub use self::part::{Part, is_litter};
use self::skipped::Cause;
pub use self::skipped::Skipped;

/// A file's name has room for 255 bytes or UTF-16 units. This leaves some for its ending, and for
/// macOS to take accented letters apart.
const MOST_BYTES: usize = 160;

/// Why a name will not do.
#[derive(Clone, Debug, thiserror::Error)]
enum BadName {
    #[error("it is blank")]
    Blank,
    #[error("it starts with a dot, which hides a file")]
    Hidden,
    #[error("it has a control character")]
    Control,
    #[error("it has `{0}`, which some computers refuse in a file's name")]
    Symbol(char),
    #[error("it starts or ends with a space")]
    Padded,
    #[error("it ends with a dot, which Windows drops")]
    FinalDot,
    #[error("Windows keeps the name {0} for a device")]
    Device(String),
    #[error("it is too long; the limit is {MOST_BYTES} plain letters")]
    TooLong,
}

impl BadName {
    fn of_existing(name: &str) -> Option<Self> {
        if name.is_empty() {
            Some(Self::Blank)
        } else if name.starts_with('.') {
            Some(Self::Hidden)
        } else if name.contains(char::is_control) {
            Some(Self::Control)
        } else {
            name.chars().find(|&symbol| "/\\:".contains(symbol)).map(Self::Symbol)
        }
    }

    fn of_new(name: &str) -> Option<Self> {
        let is_invisible = |symbol: char| {
            symbol.is_whitespace() || matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{feff}')
        };
        let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
        if name.chars().all(is_invisible) {
            Some(Self::Blank)
        } else if let Some(bad) = Self::of_existing(name) {
            Some(bad)
        } else if let Some(symbol) = name.chars().find(|&symbol| "<>\"|?*".contains(symbol)) {
            Some(Self::Symbol(symbol))
        } else if name.trim() != name {
            Some(Self::Padded)
        } else if name.ends_with('.') {
            Some(Self::FinalDot)
        } else if is_device(&stem) {
            Some(Self::Device(stem))
        } else {
            (name.len() > MOST_BYTES).then_some(Self::TooLong)
        }
    }

    fn refuse(self, name: &str) -> Result<(), Diagnostic> {
        Err(Diagnostic::error(
            format!("`{name}` cannot name an instance: {self}"),
            Some("try a name like comb_1 or Week 2".into()),
        ))
    }
}

fn is_device(stem: &str) -> bool {
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem)
        || port.is_some_and(|port| port.chars().count() == 1 && "0123456789¹²³".contains(port))
}

/// Refuses a name that could lead out of `Inputs/` on any system, or that hides its file.
pub fn check(name: &str) -> Result<(), Diagnostic> {
    BadName::of_existing(name).map_or(Ok(()), |bad| bad.refuse(name))
}

/// Like [`check`], but it also takes a [solver's name](solver).
pub fn check_program(name: &str) -> Result<(), Diagnostic> {
    check(solver::file_in(name).unwrap_or(name))
}

/// Refuses, for a new puzzle, also what would not survive a copy to Windows, macOS or Linux.
pub fn check_new(name: &str) -> Result<(), Diagnostic> {
    BadName::of_new(name).map_or(Ok(()), |bad| bad.refuse(name))
}

/// The name as a keyboard gives it. macOS may keep a letter and its accent as two characters.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}
