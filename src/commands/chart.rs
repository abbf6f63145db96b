use std::io;
use std::path::PathBuf;

use anyhow::Result;
use console::Alignment::{Left, Right};
use eralk_core::Diagnostic;
use eralk_dance::{Chart, Format, NoteKind, Song, counted_notes};
use serde::Serialize;

use super::Status;
use crate::terminal::style::PLAIN;
use crate::terminal::table::Table;
use crate::terminal::{harmless, print_json, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  eralk chart Songs/Pack/Song/song.ssc")]
pub struct Args {
    /// A StepMania .sm or .ssc file
    file: PathBuf,
    /// Print every note's time as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ChartJson {
    difficulty: &'static str,
    meter: u32,
    notes: Vec<(f64, u8, NoteKind, Option<f64>)>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let refuse = |cause: String| {
            Diagnostic::error(cause, Some("give a StepMania .sm or .ssc file".into()))
                .in_file(self.file.display())
        };
        let file = eralk_folder::open(&self.file)?;
        let format = Format::of(&self.file)
            .ok_or_else(|| refuse("the name ends in neither .sm nor .ssc".into()))?;
        let song = Song::read(file, format).map_err(|error| refuse(error.to_string()))?;
        for fault in &song.faults {
            say(harmless(&format!("warning: {}: {fault}", self.file.display())));
        }
        Status::Success.once_printed(match self.json {
            true => print_json(&song.charts.iter().map(as_json).collect::<Vec<_>>()),
            false => list(&song, &mut anstream::stdout().lock()),
        })
    }
}

fn as_json(chart: &Chart) -> ChartJson {
    let notes =
        chart.notes().into_iter().map(|note| (note.seconds, note.column, note.kind, note.end));
    ChartJson { difficulty: chart.difficulty, meter: chart.meter, notes: notes.collect() }
}

fn list(song: &Song, out: &mut impl io::Write) -> io::Result<()> {
    let by = if song.artist.is_empty() { "" } else { ", by " };
    writeln!(out, "{}\n", harmless(&format!("{}{by}{}", song.title, song.artist)))?;
    if song.charts.is_empty() {
        return writeln!(out, "It has no dance-single chart, the kind for four arrows.");
    }
    let mut table = Table::new(&[
        ("difficulty", Left),
        ("meter", Right),
        ("notes", Right),
        ("last note", Right),
    ]);
    for chart in &song.charts {
        let notes = counted_notes(&chart.notes());
        let last = notes.last().map_or("-".into(), |last| format!("{:.1} s", last.seconds));
        table.push(
            &[chart.difficulty.into(), chart.meter.to_string(), notes.len().to_string(), last],
            0,
            PLAIN,
        );
    }
    table.write(out)
}
