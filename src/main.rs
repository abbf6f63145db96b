//! The `eralk` command: arguments, terminal output, files and child processes.

mod cli;
mod commands;
mod interrupt;
mod puzzles;
mod settings;
mod solvers;
mod source;
mod terminal;
mod values;

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;
use eralk_core::Diagnostic;

use crate::commands::Status;

fn main() -> ExitCode {
    // Should this fail, the next write into a folder removes what Ctrl-C left there.
    let _ = interrupt::listen();
    match cli::parse().run(cli::Cli::command) {
        Ok(status) => status.into(),
        Err(error) if is_closed_pipe(&error) => Status::CouldNotRun.into(),
        Err(error) => {
            let plain = |error: anyhow::Error| Diagnostic::error(format!("{error:#}"), None);
            terminal::show(&error.downcast().unwrap_or_else(plain));
            Status::CouldNotRun.into()
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
