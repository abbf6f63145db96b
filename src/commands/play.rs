use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result};
use eralk_core::Diagnostic;
use eralk_folder::Folder;

use super::Status;
use crate::terminal::say;

/// The same port each time lets the browser remember settings and unsaved edits.
const USUAL_PORT: u16 = 4747;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eralk play\n  eralk play --songs ~/StepMania/Songs")]
pub struct Args {
    /// The play folder [default: here]
    #[arg(value_parser = crate::cli::folder)]
    dir: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one [default: 4747, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// A StepMania songs folder, to dance to more than the built-in songs
    #[arg(long, value_name = "DIR", value_parser = crate::cli::folder)]
    songs: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let ports = self.port.map_or(USUAL_PORT..=USUAL_PORT + 20, |port| port..=port);
        let addresses: Vec<SocketAddr> =
            ports.map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let server = eralk_server::playground(
            Folder::at(self.dir.unwrap_or_default()),
            self.songs,
            listen(&addresses)?,
            |line| say(line),
        )
        .context("could not open the play folder")?;

        let url = format!("http://{}/", server.address()?);
        writeln!(io::stdout(), "{url}")?;
        say("The playground is at the address above. Ctrl-C stops it.");
        if !self.no_open && open::that_detached(&url).is_err() {
            say("No browser could be started, so open that address yourself.");
        }
        server.run().context("the server stopped")?;
        Ok(Status::Success)
    }
}

/// Listens on the first of the addresses that is free.
pub fn listen(addresses: &[SocketAddr]) -> Result<TcpListener, Diagnostic> {
    TcpListener::bind(addresses).map_err(|error| {
        Diagnostic::error(
            format!("could not listen on {}: {error}", addresses[0]),
            Some("choose another with --port".into()),
        )
    })
}
