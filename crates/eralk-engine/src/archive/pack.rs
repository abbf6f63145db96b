use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};

use eralk_core::Diagnostic;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::error::ArchiveError;
use super::{LocalTime, RESULTS, Work, WorkPuzzle, text_path, true_to};
use crate::course;
use crate::history::{self, History};
use crate::names::{self, Part};

/// Makes a zip that has the play folder's `Inputs/` and `Outputs/` at its root.
pub fn pack(work: &Work, now: LocalTime) -> Result<Vec<u8>, Diagnostic> {
    let mut seen = BTreeSet::new();
    for WorkPuzzle { name, .. } in &work.puzzles {
        names::check_program(name)?;
        if !seen.insert(names::composed(name)) {
            return Err(ArchiveError::SameName(name.clone()).into());
        }
    }
    // A clock that is set wrong is no reason to keep a player from their work.
    let LocalTime { year, month, day, hour, minute, second } = now;
    let date = DateTime::from_date_and_time(year, month, day, hour, minute, second);
    let options = SimpleFileOptions::default().last_modified_time(date.unwrap_or_default());
    let packer = Packer { zip: ZipWriter::new(Cursor::default()), options };
    Ok(packer.pack(work).map_err(ArchiveError::from)?)
}

struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    options: SimpleFileOptions,
}

impl Packer {
    fn pack(mut self, work: &Work) -> io::Result<Vec<u8>> {
        for part in Part::ALL {
            self.zip.add_directory(part.folder(), self.options)?;
        }
        for puzzle in &work.puzzles {
            if let Some(maze) = &puzzle.maze {
                self.add(&Part::Inputs.path(&puzzle.name), maze)?;
            }
            if let Some(program) = &puzzle.program {
                match names::solver::file_in(&puzzle.name) {
                    Some(_) => self.add(&puzzle.name, program)?,
                    None => self.add(&Part::Outputs.path(&puzzle.name), program)?,
                }
            }
            if !puzzle.history.is_empty() {
                self.add_history(puzzle)?;
            }
        }
        if let Some(course) = &work.course {
            self.add(course::FILE, course)?;
        }
        if let Some(results) = &work.results {
            self.add(RESULTS, results)?;
        }
        Ok(self.zip.finish()?.into_inner())
    }

    fn add_history(&mut self, puzzle: &WorkPuzzle) -> io::Result<()> {
        let mut index = History::default();
        for (version, text) in &puzzle.history {
            let version = true_to(text, version);
            if index.find(&version.id).is_none() {
                self.add(&text_path(&puzzle.name, &version), text)?;
                index.versions.push(version);
            }
        }
        let path = [history::FOLDER, &puzzle.name, history::INDEX].join("/");
        self.add(&path, &serde_json::to_vec(&index)?)
    }

    fn add(&mut self, path: &str, content: &[u8]) -> io::Result<()> {
        self.zip.start_file(path, self.options)?;
        self.zip.write_all(content)
    }
}
