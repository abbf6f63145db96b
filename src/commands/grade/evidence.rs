//! Keeping the smallest failing case, so that it can be looked into.

use std::ffi::OsString;
use std::io::{self, Read};

use eralk_core::{Diagnostic, Instance};
use eralk_engine::grade::{Case, Verdict};
use eralk_folder::{Folder, Replace, Written, write_whole};
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::terminal::{quoted, show};

/// A play folder of its own, so that failures do not crowd the player's puzzles.
const FOLDER: &str = "Failed";
/// How much is saved of the output of a solver that had to be stopped.
const RUNAWAY_BYTES: u64 = 1 << 20;

pub struct Evidence {
    pub verdict: Verdict,
    pub reasons: Vec<String>,
    pub stderr: String,
    pub instance: Instance,
    pub output: NamedTempFile,
}

#[derive(Serialize)]
pub struct Failure {
    pub case: String,
    pub verdict: Verdict,
    pub reasons: Vec<String>,
    pub stderr: String,
    #[serde(flatten)]
    pub saved: Option<Saved>,
}

#[derive(Serialize)]
pub struct Saved {
    instance: String,
    output: String,
    pub replay: String,
    pub rerun: String,
    pub debug: String,
}

impl Evidence {
    /// Saves the files. If that fails, the results are still worth showing.
    pub fn save(self, case: &Case, command: &[OsString]) -> Failure {
        let saved = self.write_files(case, command).inspect_err(show).ok();
        Failure {
            case: case.label(),
            verdict: self.verdict,
            reasons: self.reasons,
            stderr: self.stderr,
            saved,
        }
    }

    /// Uses the first name whose files are free or the same already.
    fn write_files(&self, case: &Case, command: &[OsString]) -> Result<Saved, Diagnostic> {
        let (folder, stem) = (Folder::at(FOLDER), case.recipe.name_with(case.seed));
        let was_stopped = matches!(self.verdict, Verdict::Timeout | Verdict::TooMuchOutput);
        let most = if was_stopped { RUNAWAY_BYTES } else { u64::MAX };
        let mut attempt = 1;
        loop {
            let name = if attempt == 1 { stem.clone() } else { format!("{stem}-{attempt}") };
            let (instance, output) = (folder.instance(&name), folder.program(&name));
            let copy_output =
                |file: &mut _| io::copy(&mut self.output.reopen()?.take(most), file).map(drop);
            if write_whole(&instance, Replace::Never, |file| self.instance.write(file))?
                != Written::No
                && write_whole(&output, Replace::Never, copy_output)? != Written::No
            {
                let (instance, output) =
                    (instance.display().to_string(), output.display().to_string());
                let solver: Vec<String> = command.iter().map(quoted).collect();
                let (replay, rerun) = (
                    format!("eralk test {instance} {output}"),
                    format!("{} < {instance}", solver.join(" ")),
                );
                return Ok(Saved {
                    instance,
                    output,
                    replay,
                    rerun,
                    debug: format!("eralk play {FOLDER}"),
                });
            }
            attempt += 1;
        }
    }
}
