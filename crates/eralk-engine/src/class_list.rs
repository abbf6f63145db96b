//! A list of pupils, as a teacher types it or a school's system saves it.

use eralk_core::Diagnostic;

use crate::toml_file::text_of;

/// The one on the most lines counts, and in a tie the last, since names and notes hold commas.
const SEPARATORS: [u8; 3] = *b",;\t";
/// An export may have a title and a date above its headings.
const MOST_ROWS_ABOVE: usize = 8;
/// A row of headings has one of these in a cell.
const HEADINGS: [&str; 12] = [
    "name",
    "names",
    "fullname",
    "firstname",
    "lastname",
    "givenname",
    "familyname",
    "surname",
    "forename",
    "pupil",
    "student",
    "team",
];

/// The names in a file that has one pupil to a line. A line's cells are joined, as `Ada;Byron` is.
/// Under headings, only the columns that hold names count. Numbers and addresses never do.
pub fn names_in(file: &[u8]) -> Result<Vec<String>, Diagnostic> {
    let text = text_of(file)?;
    let lines_with = |&it: &u8| text.lines().filter(|line| line.contains(char::from(it))).count();
    let separator = SEPARATORS.into_iter().max_by_key(lines_with).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator).trim(csv::Trim::All);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten();
    // Excel may start the file with the separator's name.
    let is_filled = |row: &csv::StringRecord| !["", "sep="].contains(&row.as_slice());
    let mut rows: Vec<_> = rows.filter(is_filled).collect();
    // Further down a plain list, a line that says only `Team` is a name.
    let are_headings = |(index, row): (usize, &csv::StringRecord)| {
        row.iter().any(is_heading) && (index == 0 || row.len() > 1)
    };
    let at = rows.iter().take(MOST_ROWS_ABOVE + 1).enumerate().position(are_headings);
    let headings = at.and_then(|at| rows.drain(..=at).next_back());
    let is_name = |(column, cell): &(usize, &str)| {
        headings.as_ref().is_none_or(|row| row.get(*column).is_some_and(is_heading))
            && cell.contains(char::is_alphabetic)
            && !cell.contains('@')
    };
    let name_in = |row: csv::StringRecord| {
        let cells = row.iter().enumerate().filter(is_name);
        cells
            .flat_map(|(_, cell)| cell.split([' ', '\u{a0}']))
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    Ok(rows.into_iter().map(name_in).filter(|name| !name.is_empty()).collect())
}

fn is_heading(cell: &str) -> bool {
    let letters: String = cell.chars().filter(|it| it.is_alphanumeric()).collect();
    HEADINGS.contains(&letters.to_lowercase().as_str())
}
