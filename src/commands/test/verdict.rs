//! What `eralk test` prints once a program has run.

use std::io::{self, Write};

use eralk_core::wording::counted;
use eralk_core::{Instance, Place, Report, Warning, write_state};

use crate::source::Source;
use crate::terminal::maze_view::MazeView;
use crate::terminal::style::{BAD, GOOD, WARNING};
use crate::terminal::{harmless, say, show};

pub fn warn_of_unknown_words(report: &Report, program: &Source) {
    for word in &report.unknown_words.first {
        show(&word.diagnostic().in_file(program));
    }
    if let more @ 1.. = report.unknown_words.left_out() {
        say(format!("{WARNING}warning{WARNING:#}: and {}", counted(more, "more unknown word")));
    }
}

pub fn warn_of_idle_commands(report: &Report, program: &Source) {
    let file = harmless(&program.to_string());
    for warning in &report.warnings.first {
        say(format!("{WARNING}warning{WARNING:#}: {}", located(warning, &file)));
    }
    if let more @ 1.. = report.warnings.left_out() {
        say(format!("{WARNING}warning{WARNING:#}: and {more} more; -w shows them all"));
    }
}

pub fn located(warning: &Warning, file: &str) -> impl std::fmt::Display {
    let Place { line, column } = warning.place;
    std::fmt::from_fn(move |f| write!(f, "{file}:{line}:{column}: {warning}"))
}

/// The final grid and the counts: drawn for a terminal, or else in the original's form.
pub fn print_state(instance: &Instance, report: &Report, on_terminal: bool) -> io::Result<()> {
    let (maze, machine) = (instance.maze(), &report.machine);
    if on_terminal {
        let focus =
            report.faults.first.first().map_or(machine.robot().position, |fault| fault.at());
        let (lines, characters) = console::Term::stdout().size();
        let room = usize::from(lines).saturating_sub(report.reasons().len() + 4).max(12);
        let mut view = MazeView::around(focus, maze, machine, (room, characters.into()));
        instance.goal().for_each_fault(maze, machine, &mut |fault| view.mark_fault(fault.at()));
        let (picture, carried) = (view.lines().join("\n"), machine.robot().carrying);
        writeln!(anstream::stdout(), "{picture}\nnumber of items: {carried}")?;
    } else {
        write_state(io::stdout().lock(), maze, machine)?;
    }
    writeln!(io::stdout(), "number of commands: {}", report.commands)
}

pub fn print_verdict(report: &Report) -> io::Result<()> {
    let mut out = anstream::stdout();
    if report.is_success() {
        writeln!(out, "{GOOD}SUCCESS{GOOD:#}")
    } else {
        writeln!(out, "{BAD}FAIL:{BAD:#} {}", report.reasons().join("\n"))
    }
}
