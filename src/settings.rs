//! The `KEY VALUE` words that follow a class on the command line.

use eralk_core::wording::listed;
use eralk_core::{Class, Diagnostic};

/// Groups words into pairs of key and value.
pub fn pairs<'a>(
    class: &Class,
    words: &'a [String],
) -> Result<Vec<(&'a str, &'a str)>, Diagnostic> {
    refuse_joined(words)?;
    let (pairs, rest) = words.as_chunks::<2>();
    if let [last] = rest {
        let keys = listed(class.generator.parameters.iter().map(|parameter| parameter.name));
        return Err(Diagnostic::error(
            format!("parameters come in pairs of key and value, and `{last}` is left over"),
            Some(format!("{} takes {keys}, as in `{0} n 5`", class.name)),
        ));
    }
    Ok(pairs.iter().map(|[key, value]| (key.as_str(), value.as_str())).collect())
}

/// Refuses `n=30`, which could otherwise pass for a NAME and leave `n` at its default.
pub fn refuse_joined(words: &[String]) -> Result<(), Diagnostic> {
    words.iter().find_map(|word| word.split_once('=')).map_or(Ok(()), |(key, value)| {
        let cause = format!("`{key}={value}` is not how a parameter is given");
        Err(Diagnostic::error(cause, Some(format!("put a space between the two: {key} {value}"))))
    })
}

/// The class's parameter that goes by this name, in any letter case.
pub fn parameter_named(class: &Class, name: &str) -> Option<&'static str> {
    let parameters = class.generator.parameters.iter();
    parameters.map(|parameter| parameter.name).find(|known| known.eq_ignore_ascii_case(name))
}
