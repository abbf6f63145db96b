//! `eralk mark`: the grid of pupils against puzzles.

mod error;
mod find;
mod pars;
mod pupil_folder;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use eralk_core::Diagnostic;
use eralk_engine::marks::{Marker, PupilMarks, Task, roster};
use eralk_folder::{Folder, Replace, Written, write_whole};
use rayon::prelude::*;

use self::error::Trouble;
use super::Status;
use crate::puzzles::Puzzles;
use crate::terminal::{print_json, say, show};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    eralk mark handed-in                          mark every zip and folder in handed-in/\n  \
    eralk mark Ada.zip Bob --from robots          mark two pupils on robots/Inputs\n  \
    eralk mark handed-in/*.zip --csv marks.csv    also write the grid for a spreadsheet")]
pub struct Args {
    /// Each pupil's zip or play folder, or a folder that holds them
    #[arg(required = true)]
    handed_in: Vec<PathBuf>,
    /// Your own play folder, whose puzzles and course to mark by [default: the current folder]
    #[arg(long, value_name = "FOLDER", value_parser = crate::values::folder)]
    from: Option<PathBuf>,
    /// Print the grid as JSON
    #[arg(long)]
    json: bool,
    /// Also write the grid to this file, as CSV; with - print only that
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Replace that file if it has other content
    #[arg(long, requires = "csv")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let prints_csv = self.csv.as_deref() == Some(Path::new("-"));
        if prints_csv && self.json {
            return Err(Diagnostic::from(Trouble::TwoFormats).into());
        }
        let folder = self.from.as_ref().map(Folder::at).unwrap_or_default();
        let Puzzles { mazes, file, errors, .. } = Puzzles::of(&folder)?;
        errors.iter().for_each(show);
        if mazes.is_empty() {
            return Err(Diagnostic::from(Trouble::NoPuzzles).into());
        }
        let handed_in = find::all(&self.handed_in, &folder)?;
        let course = file.map(|file| file.course);
        let marker = Marker::new(Task::all(course.as_ref(), pars::with_pars(mazes, &folder)));
        let mark = |it: &find::HandIn| marker.mark(&it.source(), it.read(&marker).as_ref());
        let rows = roster(handed_in.par_iter().map(mark).collect());

        let printing = if prints_csv {
            io::stdout().write_all(&marker.csv(&rows))
        } else if self.json {
            print_json(&rows)
        } else {
            table::write(marker.tasks(), &rows, &mut anstream::stdout().lock())
        };
        // After the grid, which would scroll them off the screen.
        rows.iter().for_each(show_notes);
        if let Some(path) = self.csv.as_ref().filter(|_| !prints_csv) {
            self.save(path, &marker.csv(&rows))?;
        }
        let is_whole = errors.is_empty() && rows.iter().all(|row| row.error.is_none());
        Status::of(is_whole).once_printed(printing)
    }

    fn save(&self, path: &Path, csv: &[u8]) -> Result<(), Diagnostic> {
        let replace = if self.force { Replace::Always } else { Replace::Never };
        if write_whole(path, replace, |file| file.write_all(csv))? == Written::No {
            return Err(Trouble::InTheWay(path.to_owned()).into());
        }
        say(format!("wrote {}", path.display()));
        Ok(())
    }
}

fn show_notes(row: &PupilMarks) {
    let about_it = |text: &String| Diagnostic::error(text, None).in_file(&row.source);
    row.error.iter().for_each(|error| show(&about_it(error)));
    for note in &row.notes {
        show(&about_it(note).into_warning());
    }
}
