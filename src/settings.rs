//! The `KEY VALUE` words that follow a class on the command line.

use eralk_core::wording::listed;
use eralk_core::{Class, Diagnostic};

/// Groups words into pairs of key and value.
pub fn pairs<'a>(
    class: &Class,
    words: &'a [String],
) -> Result<Vec<(&'a str, &'a str)>, Diagnostic> {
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
