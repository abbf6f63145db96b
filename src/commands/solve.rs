use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Result;
use eralk_core::wording::counted;
use eralk_core::{Command, Diagnostic, Instance, write_program};
use eralk_engine::program_text;
use eralk_folder::{Folder, Kept, Replace, Workspace, Written, write_whole};
use eralk_solve::{Answer, Effort, solve_with};

use super::Status;
use crate::interrupt;
use crate::source::{Source, instance_name};
use crate::terminal::{progress_bar, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    eralk solve sortp_n10              write Outputs/sortp_n10.out\n  \
    eralk solve sortp_n10 --stdout     print the program, and leave your own alone\n  \
    eralk solve maze.in --time 30      search for half a minute, and print the program")]
pub struct Args {
    /// A name in Inputs/. Or an instance file, or - for standard input, whose program is printed
    #[arg(value_name = "NAME | IN")]
    instance: PathBuf,
    /// Print the program instead of saving it
    #[arg(long)]
    stdout: bool,
    /// After the usual search, go on until this time is up, on all cores. Ctrl-C keeps the best so far
    #[arg(long, value_name = "SECONDS", value_parser = crate::values::seconds)]
    time: Option<Duration>,
    /// Replace a program that is already there; with --time, unless it works and is as short
    #[arg(long, conflicts_with = "stdout")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let folder = Folder::default();
        let name = instance_name(&self.instance).filter(|name| {
            !self.instance.is_file() || self.instance.ends_with(folder.instance(name))
        });
        let source =
            name.map_or(Source::new(&self.instance), |name| Source::File(folder.instance(name)));
        let instance = source.read_instance()?;
        let target = name.filter(|_| !self.stdout).map(|name| folder.program(name));
        if let Some(path) = &target
            && self.time.is_some()
            && !self.force
            && path.exists()
        {
            // A timed search would not give the same bytes again, so do not make the user wait for a no.
            return Err(in_the_way(path).into());
        }

        let answer = self.search(&instance)?;
        say(&answer);
        if matches!(answer, Answer::GaveUp { .. }) {
            say("a longer search, with --time SECONDS, may find one");
        }
        let Some(program) = answer.program() else { return Ok(Status::Failure) };
        let (Some(name), Some(path)) = (name, target) else {
            return Status::Success.once_printed(write_program(io::stdout().lock(), program));
        };
        if self.time.is_some()
            && let Ok(Some(old)) = folder.judge(name, &instance)
            && old.is_success()
            && old.commands <= program.len() as u64
        {
            say(format!(
                "kept {}, which works in {}",
                path.display(),
                counted(old.commands, "command")
            ));
            return Ok(Status::Success);
        }
        if self.force {
            return replace(folder, name, program);
        }
        match write_whole(&path, Replace::Never, |file| write_program(file, program))? {
            Written::Yes => say(format!("wrote {}", path.display())),
            Written::Already => say(format!("{} already holds this program", path.display())),
            Written::No => return Err(in_the_way(&path).into()),
        }
        Ok(Status::Success)
    }

    fn search(&self, instance: &Instance) -> Result<Answer> {
        let Some(time) = self.time else { return Ok(eralk_solve::solve(instance)) };
        let (began, interrupt) = (Instant::now(), interrupt::catch()?);
        let bar = progress_bar(time.as_millis() as u64, "{bar:30} {elapsed}  {msg}");
        let on_shorter = |length| bar.set_message(format!("best so far: {length} commands"));
        let effort = Effort {
            until: Some(began + time),
            interrupt: Some(interrupt),
            on_shorter: Some(&on_shorter),
        };
        let answer = std::thread::scope(|scope| {
            let search = scope.spawn(|| solve_with(instance, &effort));
            while !search.is_finished() {
                bar.set_position(began.elapsed().as_millis() as u64);
                std::thread::sleep(Duration::from_millis(20));
            }
            search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        bar.finish_and_clear();
        if interrupt.load(Ordering::Relaxed) {
            say("interrupted");
        }
        Ok(answer)
    }
}

fn replace(folder: Folder, name: &str, program: &[Command]) -> Result<Status> {
    let path = folder.program(name);
    let replaced = Workspace::open(folder)?.replace_program(name, program_text(program).as_bytes());
    let kept = replaced.map_err(Diagnostic::from)?;
    say(format!("wrote {}", path.display()));
    match kept {
        Kept::NothingToKeep => {}
        Kept::InHistory => say("the old program is in the puzzle's history, in `eralk play`"),
        Kept::TooLong => say("the old program was too long for the puzzle's history"),
    }
    Ok(Status::Success)
}

fn in_the_way(path: &Path) -> Diagnostic {
    let help = "print the solver's with --stdout, or replace yours with --force".into();
    Diagnostic::error(
        format!("{} already holds a program, which was left alone", path.display()),
        Some(help),
    )
}
