//! The `eralk` command: arguments, terminal output, files and child processes.

mod cli;
mod commands;
mod double_click;
mod interrupt;
mod listen;
mod puzzles;
mod settings;
mod solvers;
mod source;
mod terminal;
mod values;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::CommandFactory;

use crate::commands::Status;

fn main() -> ExitCode {
    // Should this fail, the next write into a folder removes what Ctrl-C left there.
    eralk_folder::before_each_draft(|| drop(interrupt::listen()));
    let args: Vec<OsString> = std::env::args_os().collect();
    if !double_click::happened(&args) {
        return run(args).into();
    }
    let status = run(double_click::command_line());
    if matches!(status, Status::CouldNotRun) {
        double_click::hold_window_open();
    }
    status.into()
}

fn run(args: Vec<OsString>) -> Status {
    cli::parse(args).run(cli::Cli::command).unwrap_or_else(|error| {
        if !is_closed_pipe(&error) {
            terminal::show(&terminal::diagnostic_of(error));
        }
        Status::CouldNotRun
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
