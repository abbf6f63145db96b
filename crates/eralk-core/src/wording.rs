//! Small pieces of English that messages share.

/// A number with its noun: `1 item`, `2 items`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Names in a sentence: `a, b and c`.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match names.into_iter().collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The candidate that `typed` is most likely a slip for, if any is close. Case does not count.
pub fn nearest<T: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = typed.to_lowercase();
    let allowed = typed.chars().count().div_ceil(3);
    let slips = |candidate: &T| strsim::osa_distance(&typed, &candidate.as_ref().to_lowercase());
    let scored = candidates.into_iter().map(|candidate| (slips(&candidate), candidate));
    scored.filter(|(slips, _)| *slips <= allowed).min_by_key(|(slips, _)| *slips).map(|best| best.1)
}
