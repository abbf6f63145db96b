//! `eralk test`: judge one program, or every program in the folder.

mod json;
mod pair;
mod progress;
mod summary;
mod verdict;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use eralk_core::{Diagnostic, Instance, Report, judge, judge_observed};

use self::json::Json;
use self::pair::Pair;
use self::progress::Progress;
use super::Status;
use crate::terminal::print_json;

#[derive(clap::Args)]
#[command(
    override_usage = "eralk test [OPTIONS] [NAME | IN OUT]",
    after_help = "Examples:\n  \
    eralk test                 judge every program in Outputs/\n  \
    eralk test sortp_n4        run Outputs/sortp_n4.out on Inputs/sortp_n4.in\n  \
    eralk test -p sortp_n4     the same, step by step\n  \
    eralk test maze.in -       read the program from standard input"
)]
pub struct Args {
    /// The name of a pair in Inputs/ and Outputs/ or, with OUT, an instance: its name or its file
    #[arg(value_name = "NAME | IN")]
    instance: Option<PathBuf>,
    /// A program file, or - for standard input
    #[arg(value_name = "OUT")]
    program: Option<PathBuf>,
    /// Show every step
    #[arg(short = 'p', long, requires = "instance", conflicts_with_all = ["quiet", "json"])]
    show_progress: bool,
    /// The pause between the steps of -p [default: 0.1 on a terminal, else 0]
    #[arg(short, long, value_name = "SECONDS", value_parser = crate::values::seconds)]
    delay: Option<Duration>,
    /// Show every warning, and each move that a wall cut short
    #[arg(short = 'w', long, requires = "instance")]
    show_warnings: bool,
    /// Print only the verdict
    #[arg(short, long)]
    quiet: bool,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "quiet")]
    json: bool,
    /// Exit with 42 for success and 43 for failure, instead of 0 and 1
    #[arg(long)]
    judge_exit_codes: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let status = match &self.instance {
            None => summary::judge_folder(&self)?,
            Some(first) => self.judge_pair(first)?,
        };
        Ok(if self.judge_exit_codes { status.for_judge() } else { status })
    }

    fn judge_pair(&self, first: &Path) -> Result<Status> {
        let opened = Pair::new(first, self.program.as_deref())
            .and_then(|pair| Ok((pair.read_instance()?, pair.open_program()?, pair)));
        let (instance, program, pair) = opened.map_err(|error| self.refusal(error))?;

        let mut progress = Progress::new(self, &instance, &pair.program);
        let report = if self.show_progress || self.show_warnings {
            judge_observed(&instance, program, &mut progress)
        } else {
            judge(&instance, program)
        };
        let all_warnings = progress.finish()?;
        let report = report.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => anyhow::Error::new(error),
            _ => anyhow::Error::new(error).context(format!("could not run {}", pair.program)),
        })?;

        verdict::warn_of_unknown_words(&report, &pair.program);
        Status::of(report.is_success()).once_printed(if self.json {
            print_json(&Json::judged(&report, all_warnings))
        } else {
            self.print(&instance, &report, &pair)
        })
    }

    /// With `--json`, a script gets the error on stdout as well.
    fn refusal(&self, error: Diagnostic) -> anyhow::Error {
        if self.json {
            let _ = print_json(&Json::error(&error));
        }
        error.into()
    }

    fn print(&self, instance: &Instance, report: &Report, pair: &Pair) -> io::Result<()> {
        if !self.quiet {
            if !self.show_warnings {
                verdict::warn_of_idle_commands(report, &pair.program);
            }
            verdict::print_state(instance, report, io::stdout().is_terminal())?;
        }
        verdict::print_verdict(report)
    }
}
