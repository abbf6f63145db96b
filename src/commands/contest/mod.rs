mod lesson;

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use console::Alignment::Left;
use eralk_contest::{ContestFolder, Tokens};
use eralk_core::Diagnostic;
use eralk_folder::file_error;
use eralk_server::{Hosting, Pyodide, Server};

use self::lesson::lesson_files;
use super::Status;
use crate::interrupt;
use crate::listen::listen;
use crate::terminal::style::PLAIN;
use crate::terminal::table::Table;
use crate::terminal::{log, print_json, quoted, say};
use crate::values::PythonOption;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Make a contest, and print its tokens once
    #[command(after_help = "Examples:\n  \
        eralk contest init camp --teams alpha,bravo\n  \
        eralk contest init 7b --from robots --class 7b.csv     a lesson, from the course in robots/")]
    Init {
        /// The folder to keep it in
        dir: PathBuf,
        /// The teams' names, with commas, semicolons or line ends between. More can be added while it runs
        #[arg(long, value_name = "NAMES")]
        teams: Vec<String>,
        /// A class list: a file with one pupil, or team, to a line
        #[arg(long, value_name = "FILE")]
        class: Option<PathBuf>,
        /// Make a lesson of this play folder's puzzles and course. Its programs are not taken
        #[arg(long, value_name = "FOLDER", value_parser = crate::values::folder)]
        from: Option<PathBuf>,
        /// Print the tokens as JSON
        #[arg(long)]
        json: bool,
    },
    /// Run a contest
    #[command(
        after_help = "Example:\n  eralk contest serve camp --host 0.0.0.0     let other machines connect"
    )]
    Serve {
        /// The contest's folder
        dir: PathBuf,
        /// The port to listen on; 0 takes any free one
        #[arg(long, value_name = "N", default_value_t = 8000)]
        port: u16,
        /// The address to listen on; 0.0.0.0 is all of this machine's
        #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
        host: IpAddr,
        /// A StepMania songs folder, to dance to more than the built-in songs
        #[arg(long, value_name = "DIR", value_parser = crate::values::folder)]
        songs: Option<PathBuf>,
        #[command(flatten)]
        python: PythonOption,
    },
    /// Replace the organisers' token, and print the new one
    #[command(after_help = "Example:\n  eralk contest token camp")]
    Token {
        /// The contest's folder
        dir: PathBuf,
    },
    /// Copy a contest, even while it runs, into a new folder that can be served
    #[command(after_help = "Example:\n  eralk contest backup camp /media/stick/camp-1100")]
    Backup {
        /// The contest's folder
        dir: PathBuf,
        /// The folder to make
        copy: PathBuf,
    },
    /// Put a backup in place of a stopped contest, whose files are kept
    #[command(after_help = "Example:\n  eralk contest restore /media/stick/camp-1100 camp")]
    Restore {
        /// The folder that `eralk contest backup` made
        backup: PathBuf,
        /// The contest's folder
        dir: PathBuf,
    },
}

impl Action {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Init { dir, teams, class, from, json } => {
                let mut teams: Vec<String> = teams.iter().flat_map(|it| names_in(it)).collect();
                teams.extend(class.as_deref().map(class_list).transpose()?.unwrap_or_default());
                let lesson = from.as_deref().map(lesson_files).transpose()?;
                print_tokens(&folder(&dir).init(&teams, lesson).map_err(Diagnostic::from)?, json)?;
                say(
                    "\nThe tokens are shown only this once, so keep the organisers'. Its page prints login slips.",
                );
                say(format!("The settings are in {}. Next:", dir.join("contest.toml").display()));
                say(format!("  eralk contest serve {} --host 0.0.0.0", quoted(&dir)));
            }
            Self::Serve { dir, port, host, songs, python } => {
                let served = serve(&dir, (host, port).into(), songs, python.read()?);
                log::flush();
                served?;
            }
            Self::Token { dir } => {
                let token = folder(&dir).replace_organiser_token().map_err(Diagnostic::from)?;
                writeln!(io::stdout(), "{token}")?;
            }
            Self::Backup { dir, copy } => {
                folder(&dir).back_up(&folder(&copy)).map_err(Diagnostic::from)?;
                say(format!("wrote {}", copy.display()));
            }
            Self::Restore { backup, dir } => {
                let old = folder(&dir).restore(&folder(&backup)).map_err(Diagnostic::from)?;
                say(format!("restored {} from {}", dir.display(), backup.display()));
                if let Some(old) = old {
                    say(format!("what was there is now in {}", old.display()));
                }
            }
        }
        Ok(Status::Success)
    }
}

fn folder(path: &Path) -> ContestFolder {
    ContestFolder::at(path, |line| say(line))
}

fn names_in(list: &str) -> impl Iterator<Item = String> {
    list.split([',', ';', '\r', '\n']).filter(|name| !name.trim().is_empty()).map(String::from)
}

fn class_list(path: &Path) -> Result<Vec<String>, Diagnostic> {
    let file = std::fs::read(path).map_err(|error| file_error("read", path, &error))?;
    let names =
        eralk_engine::class_list::names_in(&file).map_err(|it| it.in_file(path.display()))?;
    if names.is_empty() {
        let help = Some("write one pupil on each line".into());
        return Err(Diagnostic::error(format!("{} has no names", path.display()), help));
    }
    Ok(names)
}

fn serve(dir: &Path, address: SocketAddr, songs: Option<PathBuf>, pyodide: Pyodide) -> Result<()> {
    let listener = listen(&[address])?;
    let contest = ContestFolder::at(dir, log::line).open().map_err(Diagnostic::from)?;
    let reachable = reachable_at(listener.local_addr()?);
    let addresses: Vec<_> = reachable.iter().map(|address| format!("http://{address}/")).collect();
    let hosting =
        Hosting { contest: contest.clone(), songs, pyodide, addresses: addresses.clone() };
    let served = answer(hosting.serve(listener, log::line), &addresses);
    contest.close().context("the log is still beside the database, so keep the folder whole")?;
    served
}

/// Says where the server is, and runs it until Ctrl-C.
fn answer(server: Server, addresses: &[String]) -> Result<()> {
    interrupt::on_request(server.stopper())?;
    let listening = server.address()?;
    for address in addresses {
        writeln!(io::stdout(), "{address}")?;
    }
    log::line(match listening.ip().is_loopback() {
        true => "Only this machine can connect; --host 0.0.0.0 lets others.",
        false => "Teams connect to an address above.",
    });
    log::line("Ctrl-C stops the server, and loses nothing.");
    server.run().context("the server stopped")
}

fn print_tokens(tokens: &Tokens, as_json: bool) -> io::Result<()> {
    if as_json {
        let teams: serde_json::Map<_, _> = tokens
            .teams
            .iter()
            .map(|(name, token)| (name.clone(), token.as_str().into()))
            .collect();
        return print_json(&serde_json::json!({ "organiser": tokens.organiser, "teams": teams }));
    }
    let mut table = Table::new(&[("token", Left), ("for", Left)]);
    table.push(&[tokens.organiser.clone(), "the organisers".into()], 0, PLAIN);
    for (name, token) in &tokens.teams {
        table.push(&[token.clone(), format!("team {name}")], 0, PLAIN);
    }
    table.write(&mut anstream::stdout())
}

/// The addresses to type into a browser. Nobody can type 0.0.0.0, so that stands for each network's.
fn reachable_at(listening: SocketAddr) -> Vec<SocketAddr> {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let own = interfaces
        .filter(|ip| listening.ip().is_unspecified() && ip.is_ipv4() && !ip.is_loopback());
    let addresses: Vec<SocketAddr> = own.map(|ip| (ip, listening.port()).into()).collect();
    if addresses.is_empty() { vec![listening] } else { addresses }
}
