//! The shape of a `results.csv`, as its own headings show it.

use csv::{StringRecord, Terminator};

use super::{COLUMNS, DanceResult, SheetError};
use crate::read_text;
use crate::{BYTE_ORDER_MARK, spreadsheet};

/// What spreadsheets put between cells.
const SEPARATORS: [u8; 4] = *b",;\t|";
/// The original's files have only the first of our columns.
const ORIGINAL_COLUMNS: usize = 7;

/// The place in a row of each of [`COLUMNS`], where the sheet has it.
type Places = [Option<usize>; COLUMNS.len()];

pub struct Sheet<'a> {
    file: &'a [u8],
    text: String,
    separator: u8,
    places: Places,
    /// How many cells a row has.
    width: usize,
    /// How many records come before the dances: any title, and the headings.
    preamble: usize,
}

pub fn is_blank(file: &[u8]) -> bool {
    text_of(file).trim().is_empty()
}

impl<'a> Sheet<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self, SheetError> {
        let text = text_of(file);
        // Some line, split at some separator, has most of our headings. This also passes over a
        // title, and over the `sep=;` that tells Excel the separator.
        let lines = SEPARATORS.into_iter().flat_map(|separator| {
            records(&text, separator)
                .enumerate()
                .map(move |(index, cells)| (separator, index, cells))
        });
        let best = lines
            .min_by_key(|(.., cells)| COLUMNS.len().saturating_sub(count_headings(cells)))
            .filter(|(.., cells)| count_headings(cells) > 1);
        let Some((separator, index, cells)) = best else {
            return Self::without_headings(file, text);
        };
        let places = match places(&cells) {
            Ok(places) => places,
            // A dance's own words may look like a few headings.
            Err(error) if count_headings(&cells) < ORIGINAL_COLUMNS => {
                return Self::without_headings(file, text).or(Err(error));
            }
            Err(error) => return Err(error),
        };
        Ok(Self { file, text, separator, places, width: cells.len(), preamble: index + 1 })
    }

    /// Takes rows that have lost their headings, if the columns are still as we write them.
    fn without_headings(file: &'a [u8], text: String) -> Result<Self, SheetError> {
        let places = std::array::from_fn(Some);
        let is_dance = |cells: StringRecord| {
            cells.len() == COLUMNS.len()
                && DanceResult::from_fields(0, &fields(&cells, &places)).is_ok()
        };
        let fits = |&separator: &u8| records(&text, separator).next().is_some_and(is_dance);
        let separator = SEPARATORS.into_iter().find(fits).ok_or(SheetError::NoHeadings)?;
        Ok(Self { file, text, separator, places, width: COLUMNS.len(), preamble: 0 })
    }

    /// Each row's line, and its fields in the order of [`COLUMNS`].
    pub fn rows(&self) -> Result<Vec<(u64, [String; 10])>, SheetError> {
        self.check_quotes()?;
        let mut rows = Vec::new();
        let mut line = 1;
        let mut counted = 0;
        for cells in records(&self.text, self.separator).skip(self.preamble) {
            let fields = fields(&cells, &self.places);
            if self.is_in_code_page() && !fields.iter().all(|field| field.is_ascii()) {
                return Err(SheetError::CodePage);
            }
            // The reader's position may lie before the line ends that precede the record.
            let before = cells.position().map_or(0, |position| position.byte() as usize);
            let start =
                self.text.len() - self.text[before..].trim_start_matches(['\r', '\n']).len();
            line += self.text[counted..start].matches('\n').count() as u64;
            counted = start;
            // Sheets that were joined repeat their headings.
            if count_headings(&cells) < ORIGINAL_COLUMNS
                && fields.iter().any(|field| !field.trim().is_empty())
            {
                rows.push((line, fields));
            }
        }
        Ok(rows)
    }

    pub fn with_rows(
        &self,
        rows: impl Iterator<Item = [String; 10]>,
    ) -> Result<Vec<u8>, SheetError> {
        self.check_quotes()?;
        let (line_end, terminator) = match self.text.find(['\r', '\n']).map(|at| &self.text[at..]) {
            Some(rest) if rest.starts_with('\n') => ("\n", Terminator::Any(b'\n')),
            Some(rest) if !rest.starts_with("\r\n") => ("\r", Terminator::Any(b'\r')),
            _ => ("\r\n", Terminator::CRLF),
        };
        let mut added = String::from(if self.text.ends_with(['\r', '\n']) { "" } else { line_end });
        for row in rows {
            let mut cells = vec![String::new(); self.width];
            for (place, field) in self.places.iter().zip(row) {
                if let Some(place) = place {
                    cells[*place] = field;
                }
            }
            added +=
                &String::from_utf8_lossy(&spreadsheet::line(cells, self.separator, terminator));
        }
        self.followed_by(&added)
    }

    /// The file's own bytes, and then this text in the same encoding.
    fn followed_by(&self, added: &str) -> Result<Vec<u8>, SheetError> {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            self.file.iter().copied().chain(added.encode_utf16().flat_map(bytes)).collect()
        };
        Ok(match self.file {
            [0xff, 0xfe, ..] => utf16(u16::to_le_bytes),
            [0xfe, 0xff, ..] => utf16(u16::to_be_bytes),
            _ if added.is_ascii() => [self.file, added.as_bytes()].concat(),
            _ if self.is_in_code_page() => return Err(SheetError::CodePage),
            // So far it could be in any encoding, and a spreadsheet would guess the local one.
            _ if self.file.is_ascii() => {
                [BYTE_ORDER_MARK.as_bytes(), self.file, added.as_bytes()].concat()
            }
            _ => [self.file, added.as_bytes()].concat(),
        })
    }

    /// Nothing in such a file says which code page.
    fn is_in_code_page(&self) -> bool {
        !matches!(self.file, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
            && str::from_utf8(self.file).is_err()
    }

    /// An open quotation would swallow every row after it.
    fn check_quotes(&self) -> Result<(), SheetError> {
        let last = records(&format!("{}\nend", self.text), self.separator).last();
        last.filter(|cells| *cells == ["end"][..]).map(drop).ok_or(SheetError::OpenQuote)
    }
}

fn text_of(file: &[u8]) -> String {
    read_text(file).expect("reading from memory cannot fail")
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

fn fields(cells: &StringRecord, places: &Places) -> [String; 10] {
    places
        .map(|place| spreadsheet::unguarded(place.and_then(|at| cells.get(at)).unwrap_or_default()))
}

/// Which of [`COLUMNS`] a cell names. `Team name` will do.
fn column_of(cell: &str) -> Option<usize> {
    let heading = cell.trim().replace(' ', "_");
    COLUMNS.iter().position(|column| column.eq_ignore_ascii_case(&heading))
}

fn count_headings(cells: &StringRecord) -> usize {
    cells.iter().filter_map(column_of).count()
}

fn places(headings: &StringRecord) -> Result<Places, SheetError> {
    let mut places = Places::default();
    let mut has_others = false;
    for (place, heading) in headings.iter().enumerate() {
        match column_of(heading) {
            Some(column) if places[column].is_some() => {
                return Err(SheetError::RepeatedColumn(COLUMNS[column]));
            }
            Some(column) => places[column] = Some(place),
            None => has_others |= !heading.trim().is_empty(),
        }
    }
    // Beside a heading that we do not know, a column may be renamed rather than left out.
    let needed = if has_others { COLUMNS.len() } else { ORIGINAL_COLUMNS };
    match places[..needed].iter().position(Option::is_none) {
        Some(column) => Err(SheetError::MissingColumn(COLUMNS[column])),
        None => Ok(places),
    }
}
