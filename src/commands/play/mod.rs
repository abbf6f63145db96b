mod address;
mod browser;

use std::ffi::OsString;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use anyhow::{Context, Result};
use eralk_folder::{Folder, Workspace};
use eralk_server::Playground;

use self::address::Memory;
use super::Status;
use crate::interrupt;
use crate::listen::listen;
use crate::solvers::{PageRunner, SolverCommand};
use crate::terminal::{log, say};
use crate::values::PythonOption;

#[derive(clap::Args, Default)]
#[command(
    after_help = "Examples:\n  eralk play\n  eralk play --songs ~/StepMania/Songs\n  eralk play -- ./solver"
)]
pub struct Args {
    /// The play folder [default: here]
    #[arg(value_parser = crate::values::folder)]
    dir: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one [default: the same as last time, or the first free one from 4747]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// A StepMania songs folder, to dance to more than the built-in songs
    #[arg(long, value_name = "DIR", value_parser = crate::values::folder)]
    songs: Option<PathBuf>,
    #[command(flatten)]
    python: PythonOption,
    /// A solver in any language, for the page to run
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl Args {
    pub fn in_folder(dir: Option<PathBuf>) -> Self {
        Self { dir, ..Self::default() }
    }

    pub fn run(self) -> Result<Status> {
        let workspace = Workspace::open(Folder::at(self.dir.unwrap_or_default()))
            .context("could not open the play folder")?;
        let folder = workspace.real_root();
        let pyodide = self.python.read()?;
        let command =
            (!self.command.is_empty()).then(|| SolverCommand::new(self.command, "eralk play"));
        let runner =
            Arc::new(PageRunner { root: folder.to_owned(), command: command.transpose()? });
        let memory = Memory::open().context("could not make a secret")?;
        let listener = match self.port {
            Some(port) => listen(&[(Ipv4Addr::LOCALHOST, port).into()])?,
            None => listen(&memory.addresses(folder))?,
        };
        let address = listener.local_addr()?;
        if self.port.is_none() {
            memory.remember(folder, address.port());
        }
        let secret = memory.secret(folder);
        let url = format!("http://{address}/{secret}/");

        let (visit, visits) = mpsc::sync_channel(1);
        let on_visit = Arc::new(move || visit.try_send(()).unwrap_or_default());
        let playground =
            Playground { workspace, songs: self.songs, pyodide, runner, secret, on_visit };
        let server = playground.serve(listener, log::line);
        // A solver has a process group of its own, which Ctrl-C does not reach. Stopping ends it.
        interrupt::on_request(server.stopper())?;

        writeln!(io::stdout(), "{url}")?;
        say("The playground is at the address above, which is for you alone. Ctrl-C stops it.");
        if !memory.is_lasting() {
            say(
                "No home or temporary folder can be written to, so the address will change next time.",
            );
        }
        if !self.no_open && browser::open(&url, address.port(), visits).is_err() {
            say("No browser could be started, so open that address yourself.");
        }
        server.run().context("the server stopped")?;
        Ok(Status::Success)
    }
}
