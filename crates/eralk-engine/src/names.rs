//! What a puzzle may be called.

use eralk_core::Diagnostic;

/// Refuses a name that a new puzzle may not have.
pub fn check_new(name: &str) -> Result<(), Diagnostic> {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '/' | '\\' | ':');
    if name.is_empty() || name.starts_with('.') || name.contains(is_forbidden) {
        let help = "a name has no / \\ or : and does not start with a dot; try one like comb_1";
        return Err(Diagnostic::error(
            format!("`{name}` cannot name an instance"),
            Some(help.into()),
        ));
    }
    Ok(())
}
