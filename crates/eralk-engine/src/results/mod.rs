//! `results.csv`: a row for each dance outside a contest.
//!
//! People open it in a spreadsheet and save it again, so it may come back with another separator or
//! encoding, or with its columns moved. What is there is never changed; new rows are made to fit it.

mod sheet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::sheet::Sheet;
use crate::{BYTE_ORDER_MARK, spreadsheet};

/// Its name in a play folder.
pub const FILE: &str = "results.csv";

/// The original's seven, then ours.
pub const COLUMNS: [&str; 10] = [
    "timestamp",
    "team_name",
    "level_cleared",
    "total_num_of_steps",
    "played_num_of_steps",
    "num_of_instructions",
    "num_of_randomized_instructions",
    "instance",
    "song",
    "difficulty",
];

/// How one dance went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct DanceResult {
    /// When the song ended, in local time, as in `2030-07-01 09:00:00`.
    pub timestamp: String,
    pub team: String,
    pub cleared: bool,
    pub notes: u64,
    pub notes_hit: u64,
    pub commands: u64,
    pub randomised: u64,
    pub puzzle: String,
    pub song: String,
    pub difficulty: String,
}

impl DanceResult {
    /// In the order of [`COLUMNS`].
    pub fn fields(&self) -> [String; 10] {
        [
            self.timestamp.clone(),
            self.team.clone(),
            self.cleared.to_string(),
            self.notes.to_string(),
            self.notes_hit.to_string(),
            self.commands.to_string(),
            self.randomised.to_string(),
            self.puzzle.clone(),
            self.song.clone(),
            self.difficulty.clone(),
        ]
    }

    fn from_fields(line: u64, fields: &[String; 10]) -> Result<Self, SheetError> {
        let bad = |column: usize, expected| SheetError::BadValue {
            line,
            column: COLUMNS[column],
            value: fields[column].clone(),
            expected,
        };
        let truth = |column: usize| match fields[column].trim().to_ascii_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(bad(column, "true or false")),
        };
        let number = |column: usize| {
            fields[column].trim().parse().map_err(|_| bad(column, "a whole number"))
        };
        Ok(Self {
            timestamp: fields[0].clone(),
            team: fields[1].clone(),
            cleared: truth(2)?,
            notes: number(3)?,
            notes_hit: number(4)?,
            commands: number(5)?,
            randomised: number(6)?,
            puzzle: fields[7].clone(),
            song: fields[8].clone(),
            difficulty: fields[9].clone(),
        })
    }
}

/// Why a sheet cannot be read, or cannot take a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SheetError {
    #[error(
        "it has no line of headings such as timestamp and team_name; rename it, and a new one is begun"
    )]
    NoHeadings,
    #[error("it has no column headed {0}; put that heading back, or rename the file")]
    MissingColumn(&'static str),
    #[error("it has two columns headed {0}; rename one")]
    RepeatedColumn(&'static str),
    #[error(
        "it was saved in a local code page, in which only plain English letters are certain; save it as CSV UTF-8"
    )]
    CodePage,
    #[error("a quotation mark in it is never closed")]
    OpenQuote,
    #[error("line {line} has `{value}` under {column}, which takes {expected}")]
    BadValue { line: u64, column: &'static str, value: String, expected: &'static str },
}

/// The file with these rows added. An empty file gets its headings first.
pub fn with_rows(file: &[u8], results: &[DanceResult]) -> Result<Vec<u8>, SheetError> {
    if sheet::is_blank(file) {
        let headings = [BYTE_ORDER_MARK.as_bytes(), &spreadsheet::row(COLUMNS)].concat();
        return with_rows(&headings, results);
    }
    Sheet::parse(file)?.with_rows(results.iter().map(DanceResult::fields))
}

/// The dances in a file. A time is given as it stands, since a spreadsheet writes it the local way.
pub fn read(file: &[u8]) -> Result<Vec<DanceResult>, SheetError> {
    if sheet::is_blank(file) {
        return Ok(Vec::new());
    }
    let rows = Sheet::parse(file)?.rows()?;
    rows.iter().map(|(line, fields)| DanceResult::from_fields(*line, fields)).collect()
}
