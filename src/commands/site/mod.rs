//! `eralk site`: the playground as plain files, for any static host.

mod content;
mod error;
mod target;

use std::path::PathBuf;

use anyhow::Result;
use eralk_core::wording::counted;
use eralk_folder::{Folder, starter_puzzles};

use self::content::Site;
use self::target::Target;
use super::Status;
use crate::terminal::{quoted, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    eralk site public                            publish the built-in puzzles\n  \
    eralk site public --from robots              publish those in robots/Inputs\n  \
    eralk site public --from robots --force      bring that site up to date")]
pub struct Args {
    /// The folder to write the site into
    out: PathBuf,
    /// A play folder whose puzzles to publish; its programs never are [default: the built-in puzzles]
    #[arg(long, value_name = "FOLDER", value_parser = crate::cli::folder)]
    from: Option<PathBuf>,
    /// Replace files that have other content, such as those of an earlier site
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let source = self.from.as_ref().map(Folder::at);
        let target = Target::new(&self.out, source.as_ref())?;
        let puzzles = match &source {
            Some(folder) => content::puzzles_of(folder)?,
            None => starter_puzzles(),
        };
        target.publish(&Site::of(&puzzles)?, self.force)?;

        let noun = if source.is_some() { "puzzle" } else { "built-in puzzle" };
        let count = counted(puzzles.len() as u64, noun);
        let out = quoted(&self.out);
        let python = if cfg!(windows) { "py" } else { "python3" };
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
