use std::path::PathBuf;

use anyhow::Result;
use eralk_core::wording::counted;
use eralk_folder::{Folder, Written};

use super::{Status, play};
use crate::terminal::{quoted, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eralk init robots\n  eralk init robots --play")]
pub struct Args {
    /// Where to make it [default: here]
    dir: Option<PathBuf>,
    /// Then open it in the playground
    #[arg(long)]
    play: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let folder = Folder::at(self.dir.clone().unwrap_or_default());
        let files = [folder.add_puzzles()?, folder.add_starters()?].concat();
        for (path, _) in files.iter().filter(|file| file.1 == Written::No) {
            say(format!("kept your own {}", path.display()));
        }
        let added = files.iter().filter(|file| file.1 == Written::Yes).count() as u64;
        say(format!(
            "added {}: a course with its puzzles in Inputs, starters in solvers, and README.txt",
            counted(added, "file")
        ));
        if self.play {
            return play::Args::in_folder(self.dir).run();
        }
        say("\nNext:");
        if let Some(dir) = &self.dir {
            say(format!("  cd {}", quoted(dir)));
        }
        say("  eralk play");
        Ok(Status::Success)
    }
}
