//! What `-p` and `-w` show while a program runs.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use console::Term;
use eralk_core::{Excerpt, Instance, Maze, Observer, Step, Warning, write_state};

use super::Args;
use super::verdict::located;
use crate::source::Source;
use crate::terminal::harmless;
use crate::terminal::maze_view::MazeView;
use crate::terminal::style::{HEADING, QUIET, ROBOT};

/// The most warnings that `--json -w` lists, so that memory does not grow with the program.
const LISTED_WARNINGS: usize = 10_000;

pub struct Progress<'a> {
    args: &'a Args,
    maze: &'a Maze,
    file: String,
    on_terminal: bool,
    screen: Term,
    /// The height of the frame now on the screen.
    frame_lines: usize,
    stderr: BufWriter<io::Stderr>,
    warnings: AllWarnings,
}

/// The warnings of `-w`, as many as JSON lists, and their total.
#[derive(Default)]
pub struct AllWarnings {
    pub listed: Vec<Warning>,
    pub count: u64,
}

impl<'a> Progress<'a> {
    pub fn new(args: &'a Args, instance: &'a Instance, program: &Source) -> Self {
        Self {
            args,
            maze: instance.maze(),
            file: harmless(&program.to_string()),
            on_terminal: io::stdout().is_terminal(),
            screen: Term::buffered_stdout(),
            frame_lines: 0,
            stderr: BufWriter::with_capacity(64 << 10, io::stderr()),
            warnings: AllWarnings::default(),
        }
    }

    /// Clears the last frame, and gives the warnings if `-w` asked for them.
    pub fn finish(mut self) -> io::Result<Option<AllWarnings>> {
        self.clear_frame()?;
        self.screen.flush()?;
        self.stderr.flush()?;
        Ok(self.args.show_warnings.then_some(self.warnings))
    }

    fn warn(&mut self, warning: Warning) -> io::Result<()> {
        self.warnings.count += 1;
        if self.args.json && self.warnings.listed.len() < LISTED_WARNINGS {
            self.warnings.listed.push(warning);
        }
        writeln!(self.stderr, "warning: {}", located(&warning, &self.file))?;
        if self.args.show_progress {
            self.clear_frame()?;
            self.screen.flush()?;
            self.stderr.flush()?;
        }
        Ok(())
    }

    fn clear_frame(&mut self) -> io::Result<()> {
        match std::mem::take(&mut self.frame_lines) {
            0 => Ok(()),
            lines => self.screen.clear_last_lines(lines),
        }
    }

    fn draw_frame(&mut self, step: &Step) -> io::Result<()> {
        let (lines, characters) = self.screen.size();
        let room = (usize::from(lines).saturating_sub(3), usize::from(characters));
        let robot = step.machine.robot();
        let mut frame = MazeView::around(robot.position, self.maze, step.machine, room).lines();
        let (number, command, at, carrying) =
            (step.number, step.command, robot.position, robot.carrying);
        frame.push(format!("{HEADING}{number} {command}{HEADING:#}  at {at}, carrying {carrying}"));
        frame.push(source_line(&step.excerpt()));

        self.clear_frame()?;
        let colourless = AutoStream::choice(&io::stdout()) == ColorChoice::Never;
        for line in &frame {
            // A line that wrapped would throw off the count of lines to clear.
            let line = console::truncate_str(line, room.1.saturating_sub(1), "");
            self.screen.write_line(&if colourless {
                console::strip_ansi_codes(&line)
            } else {
                line.clone()
            })?;
        }
        self.frame_lines = frame.len();
        self.screen.flush()
    }

    fn print_step(&self, step: &Step) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        writeln!(out, "{} {}", step.number, step.command)?;
        write_state(&mut out, self.maze, step.machine)?;
        out.flush()
    }
}

impl Observer for &mut Progress<'_> {
    fn step(&mut self, step: &Step) -> io::Result<()> {
        if self.args.show_warnings
            && let Some(warning) = step.warning()
        {
            self.warn(warning)?;
        }
        if self.args.show_progress {
            if self.on_terminal {
                self.draw_frame(step)?
            } else {
                self.print_step(step)?
            }
            let usual = if self.on_terminal { Duration::from_millis(100) } else { Duration::ZERO };
            std::thread::sleep(self.args.delay.unwrap_or(usual));
        }
        Ok(())
    }
}

fn source_line(excerpt: &Excerpt) -> String {
    let Excerpt { line, text, span, .. } = excerpt;
    let [before, word, after] =
        [&text[..span.start], excerpt.marked(), &text[span.end..]].map(harmless);
    format!("{QUIET}line {line} |{QUIET:#} {before}{ROBOT}{word}{ROBOT:#}{after}")
}
