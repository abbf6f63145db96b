//! CSV that a spreadsheet opens safely.

/// Starts a file. Without it, Excel reads UTF-8 as a local code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One line of CSV. A field that a spreadsheet would take for a formula gets a `'` in front.
pub fn row(fields: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<u8> {
    // Where `;` separates cells, each part of a field starts a cell of its own.
    let as_text = |part: &str| match part
        .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    let field = |field: &str| {
        field.replace(char::is_control, " ").split(';').map(as_text).collect::<Vec<_>>().join(";")
    };
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer
        .write_record(fields.into_iter().map(|text| field(text.as_ref())))
        .expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}
