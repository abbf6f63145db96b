//! Keeping the smallest failing case, so that it can be looked into.

use std::fs;
use std::io::{self, Read};

use eralk_core::{Diagnostic, Instance};
use eralk_engine::grade::{Case, Verdict};
use eralk_engine::history::{self, Origin};
use eralk_folder::{Folder, Replace, Workspace, Written, write_whole};
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::solvers::SolverCommand;
use crate::terminal::show;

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
    pub fn save(self, case: &Case, command: &SolverCommand) -> Failure {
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
    fn write_files(&self, case: &Case, command: &SolverCommand) -> Result<Saved, Diagnostic> {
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
                let replay = format!("eralk test {instance} {output}");
                let rerun = format!("eralk grade {} -- {}", arguments_for(case), command.typed());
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

fn arguments_for(case: &Case) -> String {
    let is_random = case.recipe.class().generator.is_random;
    let seed = if is_random { format!(" --seed {}", case.seed) } else { String::new() };
    format!("{}{seed}", case.recipe)
}

/// Removes what was saved of these cases, unless someone has worked on its program in the page.
pub fn drop_passed<'a>(cases: impl Iterator<Item = &'a Case>) {
    let folder = Folder::at(FOLDER);
    let names = folder.names();
    if names.is_empty() {
        return;
    }
    for case in cases {
        let stem = case.recipe.name_with(case.seed);
        for name in names.iter().filter(|name| name.split('-').next() == Some(&stem)) {
            // The name does not tell all of a case's parameters.
            let is_same = |saved: Instance| saved.to_text() == case.instance().to_text();
            if folder.read_puzzle(name).is_ok_and(is_same) && !was_edited(&folder, name) {
                let _ = fs::remove_file(folder.instance(name));
                let _ = fs::remove_file(folder.program(name));
            }
        }
    }
    if folder.names().is_empty() {
        // Each of these goes only if it is empty.
        for emptied in [folder.inputs(), folder.outputs(), FOLDER.into()] {
            let _ = fs::remove_dir(emptied);
        }
    }
}

fn was_edited(folder: &Folder, name: &str) -> bool {
    let versions = || Workspace::open(folder.clone()).ok()?.history(name).ok();
    folder.root().join(history::FOLDER).exists()
        && versions().is_none_or(|all| all.iter().any(|it| it.origin != Origin::Outside))
}
