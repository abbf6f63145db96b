use std::io::{self, Write};

use anstyle::Style;
use console::{Alignment, measure_text_width, pad_str};

use super::harmless;
use super::style::{HEADING, PLAIN};

/// Between two columns.
pub const GAP: &str = "  ";

/// Text in columns that line up.
pub struct Table {
    alignments: Vec<Alignment>,
    rows: Vec<Vec<(String, Style)>>,
}

impl Table {
    pub fn new(columns: &[(&str, Alignment)]) -> Self {
        let headings = columns.iter().map(|column| (column.0.to_owned(), HEADING)).collect();
        Self { alignments: columns.iter().map(|column| column.1).collect(), rows: vec![headings] }
    }

    /// Adds a row whose cell number `styled` is drawn in `style`.
    pub fn push(&mut self, cells: &[String], styled: usize, style: Style) {
        let cell =
            |(at, text): (usize, &String)| (text.clone(), if at == styled { style } else { PLAIN });
        self.push_styled(cells.iter().enumerate().map(cell));
    }

    pub fn push_styled(&mut self, cells: impl IntoIterator<Item = (String, Style)>) {
        self.rows.push(cells.into_iter().map(|(text, style)| (harmless(&text), style)).collect());
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let width = |at: usize| self.rows.iter().map(|row| measure_text_width(&row[at].0)).max();
        let widths: Vec<usize> = (0..self.alignments.len()).filter_map(width).collect();
        for row in &self.rows {
            let used = row.iter().rposition(|cell| !cell.0.is_empty()).unwrap_or(0);
            let cells = row[..=used].iter().enumerate().map(|(at, (text, style))| {
                let text = format!("{style}{text}{style:#}");
                pad_str(&text, widths[at], self.alignments[at], None).into_owned()
            });
            writeln!(out, "{}", cells.collect::<Vec<_>>().join(GAP).trim_end())?;
        }
        Ok(())
    }
}
