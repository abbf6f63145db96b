//! Telling pupils apart by what their files are called.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::PupilMarks;
use crate::names::{composed, without_ending};

/// The pupil whom a zip or a folder names.
pub fn pupil_of(source: &str) -> String {
    let file = split(source).1;
    composed(without_ending(file, ".zip").filter(|stem| !stem.is_empty()).unwrap_or(file))
}

/// Puts the rows in order, and deals with work that seems to be handed in twice.
///
/// `Ada (1).zip` may be Ada's second try, or another Ada's. So it is taken for a copy only if it
/// lies beside `Ada.zip` and has the very same programs, as is a folder `Ada`. Otherwise each has a
/// row. Either way a note says so.
pub fn roster(mut rows: Vec<PupilMarks>) -> Vec<PupilMarks> {
    // Decomposed, a letter with an accent sorts beside the plain one. An original precedes its copies.
    rows.sort_by_cached_key(|row| (key(&row.pupil), row.source.clone()));
    let mut kept: Vec<PupilMarks> = Vec::new();
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for mut row in rows {
        let original = key(without_copy_mark(&row.pupil));
        let name = if namesakes.contains_key(&original) { original } else { key(&row.pupil) };
        let others = namesakes.entry(name).or_default();
        if let Some(&same) = others.iter().find(|&&other| is_copy(&row, &kept[other])) {
            kept[same]
                .notes
                .push(format!("{} has the same programs, so it has no row", row.source));
            continue;
        }
        if let Some(&first) = others.first() {
            let other = &kept[first].source;
            row.notes.push(format!("this may be the same pupil as {other}; each has a row"));
        }
        others.push(kept.len());
        kept.push(row);
    }
    make_distinct(&mut kept, |row, _| row.source.clone());
    // A browser gives no paths, so even sources may be the same.
    make_distinct(&mut kept, |row, number| format!("{} #{number}", row.pupil));
    kept
}

fn is_copy(row: &PupilMarks, of: &PupilMarks) -> bool {
    let lies_beside = split(&row.source).0 == split(&of.source).0;
    lies_beside && row.fingerprint == of.fingerprint && row.error.is_none() && of.error.is_none()
}

/// Renames the rows that share a name. `rename` is also given the row's number among them.
fn make_distinct(rows: &mut [PupilMarks], rename: impl Fn(&PupilMarks, usize) -> String) {
    let mut bearers: HashMap<String, Vec<&mut PupilMarks>> = HashMap::new();
    for row in rows {
        bearers.entry(key(&row.pupil)).or_default().push(row);
    }
    for namesakes in bearers.into_values().filter(|rows| rows.len() > 1) {
        for (row, number) in namesakes.into_iter().zip(1..) {
            row.pupil = rename(row, number);
        }
    }
}

fn key(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

/// Without what browsers and file managers add to a second file's name. A bare number, as in
/// `Team 2`, is no such mark.
fn without_copy_mark(name: &str) -> &str {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let name = numbered.filter(|(_, n)| is_number(n)).map_or(name, |(stem, _)| stem.trim_end());
    without_ending(name, " - copy").or(without_ending(name, " copy")).unwrap_or(name)
}

/// The folder and the name in a path.
fn split(source: &str) -> (&str, &str) {
    let source = source.trim_end_matches(std::path::is_separator);
    source.rsplit_once(std::path::is_separator).unwrap_or(("", source))
}
