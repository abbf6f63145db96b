//! One module for each subcommand.

mod chart;
mod completions;
mod contest;
mod explain;
#[cfg(feature = "solver")]
mod export;
mod generate;
mod grade;
mod icpc;
mod init;
mod mark;
mod play;
mod run;
mod site;
#[cfg(feature = "solver")]
mod solve;
mod test;

use std::io;
use std::process::ExitCode;

use anyhow::Result;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Make a play folder, with puzzles and starter solvers
    Init(init::Args),
    /// Open the playground in your browser: solve, debug, draw and dance
    Play(play::Args),
    /// Run a program on an instance, and say whether it solves it
    Test(test::Args),
    /// Make a new instance
    Generate(generate::Args),
    /// Write a short program for an instance
    #[cfg(feature = "solver")]
    Solve(solve::Args),
    /// Explain the robot's commands, or a problem class
    Explain(explain::Args),
    /// Run your solver on this folder's puzzles, and save its programs
    Run(run::Args),
    /// Run your solver on many instances
    Grade(grade::Args),
    /// Publish the playground as a static web site
    Site(site::Args),
    /// Mark the work that pupils handed in
    Mark(mark::Args),
    /// Hold a contest from this machine
    #[command(
        subcommand,
        after_help = "Example:\n  eralk contest init camp --teams alpha,bravo\n  eralk contest serve camp"
    )]
    Contest(contest::Action),
    /// Write a problem package for DOMjudge or Kattis
    #[cfg(feature = "solver")]
    Export(export::Args),
    /// List the charts of a StepMania song
    Chart(chart::Args),
    /// Print a script that makes your shell complete commands
    Completions(completions::Args),
    #[command(subcommand, hide = true)]
    Icpc(icpc::Validator),
}

impl Command {
    /// `grammar` describes the whole command line.
    pub fn run(self, grammar: fn() -> clap::Command) -> Result<Status> {
        match self {
            Self::Init(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Test(args) => args.run(),
            Self::Generate(args) => args.run(),
            #[cfg(feature = "solver")]
            Self::Solve(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Run(args) => args.run(),
            Self::Grade(args) => args.run(),
            #[cfg(feature = "solver")]
            Self::Export(args) => args.run(),
            Self::Site(args) => args.run(),
            Self::Mark(args) => args.run(),
            Self::Chart(args) => args.run(),
            Self::Contest(action) => action.run(),
            Self::Completions(args) => args.run(grammar()),
            Self::Icpc(validator) => validator.run(),
        }
    }
}

/// How a command ended, from best to worst. Its number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Failure = 1,
    CouldNotRun = 2,
    JudgeAccepts = 42,
    JudgeRejects = 43,
}

impl Status {
    pub fn of(success: bool) -> Self {
        if success { Self::Success } else { Self::Failure }
    }

    /// This status, given how printing the results went. A reader that left early changes nothing.
    pub fn once_printed(self, printing: io::Result<()>) -> Result<Self> {
        match printing {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(anyhow::Error::new(error).context("could not write the output"))
            }
            _ => Ok(self),
        }
    }

    /// The status as the original and ICPC validators give it.
    pub fn for_judge(self) -> Self {
        match self {
            Self::Success => Self::JudgeAccepts,
            Self::Failure => Self::JudgeRejects,
            other => other,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
