//! CSV that a spreadsheet opens safely.

/// One line of CSV. A field that a spreadsheet would take for a formula gets a `'` in front.
pub fn row(fields: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<u8> {
    line(fields, b',', csv::Terminator::CRLF)
}

/// The same, for a file that separates its cells or its lines otherwise.
pub(crate) fn line(
    fields: impl IntoIterator<Item = impl AsRef<str>>,
    separator: u8,
    terminator: csv::Terminator,
) -> Vec<u8> {
    // A spreadsheet that expects another separator starts a cell after each of those.
    let other_separator = |c: char| matches!(c, ',' | ';') && c != char::from(separator);
    let as_text = |part: &str| match is_formula(part) {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    let field = |field: &str| -> String {
        field.replace(char::is_control, " ").split_inclusive(other_separator).map(as_text).collect()
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(terminator)
        .from_writer(Vec::new());
    writer
        .write_record(fields.into_iter().map(|text| field(text.as_ref())))
        .expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}

/// A field as it was before [`line`] guarded it.
pub(crate) fn unguarded(field: &str) -> String {
    let parts = field.split_inclusive([',', ';']);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part))
        .collect()
}

fn is_formula(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    let is_negative_number =
        text.strip_prefix('-').is_some_and(|it| !it.is_empty() && it.chars().all(is_digit));
    !is_negative_number
        && text
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@'])
}
