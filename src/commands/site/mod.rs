//! `eralk site`: the playground as plain files, for any static host.

#[cfg(feature = "solver")]
mod check;
mod content;
mod error;
mod target;

use std::path::PathBuf;

use anyhow::Result;
use eralk_core::wording::counted;
use eralk_core::{Diagnostic, Severity};
use eralk_engine::Par;
use eralk_folder::Folder;

use self::content::Site;
use self::error::Refusal;
use self::target::Target;
use super::Status;
use crate::puzzles::Puzzles;
use crate::terminal::{quoted, say, show};
use crate::values::PythonOption;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    eralk site public                            publish the built-in course\n  \
    eralk site public --from robots              publish the puzzles and the course in robots/\n  \
    eralk site public --from robots --force      bring that site up to date")]
pub struct Args {
    /// The folder to write the site into
    out: PathBuf,
    /// A play folder to publish; its programs never are [default: the built-in course]
    #[arg(long, value_name = "FOLDER", value_parser = crate::values::folder)]
    from: Option<PathBuf>,
    #[command(flatten)]
    python: PythonOption,
    /// Replace files that have other content, such as those of an earlier site
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let source = self.from.as_ref().map(Folder::at);
        let target = Target::new(&self.out, source.as_ref())?;
        let pyodide = self.python.read()?;
        let puzzles = match &source {
            Some(folder) => Puzzles::of(folder)?,
            None => Puzzles::built_in()?,
        };
        let (pars, findings) = solved(&puzzles);
        // All the puzzles, or none: a missing one would be noticed first by a pupil.
        let messages = [puzzles.errors.as_slice(), &findings].concat();
        messages.iter().for_each(show);
        let errors = messages.iter().filter(|it| it.severity == Severity::Error).count();
        if errors > 0 {
            return Err(Diagnostic::from(Refusal::BadPuzzles(errors as u64)).into());
        } else if puzzles.mazes.is_empty() {
            return Err(Diagnostic::from(Refusal::NoPuzzles(self.from.unwrap_or_default())).into());
        }
        target.publish(&Site::of(&puzzles, pars, pyodide)?, self.force)?;

        let noun = if source.is_some() { "puzzle" } else { "built-in puzzle" };
        let count = counted(puzzles.mazes.len() as u64, noun);
        let out = quoted(&self.out);
        let python = crate::solvers::python::command();
        say(format!(
            "wrote a site with {count} to {out}\n\n\
             Next: copy that folder to any static host, such as GitHub Pages or your school's web space.\n\
             It does not work when opened as a file. To look at it first, run this and open\n\
             http://127.0.0.1:8000/\n  \
             {python} -m http.server --bind 127.0.0.1 --directory {out}"
        ));
        Ok(Status::Success)
    }
}

/// Each maze's par, and what the solver has against any of them.
#[cfg(feature = "solver")]
fn solved(puzzles: &Puzzles) -> (Vec<Option<Par>>, Vec<Diagnostic>) {
    let mazes: Vec<_> = puzzles.mazes.iter().map(|(_, instance)| instance).collect();
    let solutions = crate::puzzles::solve_all(&mazes);
    let findings = check::findings(puzzles, &solutions);
    (solutions.into_iter().map(|solution| Some(solution.par)).collect(), findings)
}

#[cfg(not(feature = "solver"))]
fn solved(puzzles: &Puzzles) -> (Vec<Option<Par>>, Vec<Diagnostic>) {
    say("This eralk has no solver, so the site has no par and its puzzles may be impossible.");
    (vec![None; puzzles.mazes.len()], Vec::new())
}
