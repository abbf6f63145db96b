use std::io::{self, Write};

use anyhow::Result;
use eralk_core::class::Parameter;
use eralk_core::{Class, Command, class};

use super::Status;
use crate::terminal::style::HEADING;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eralk explain\n  eralk explain sortp")]
pub struct Args {
    /// A problem class. Without one, the commands and the list of classes
    class: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let out = &mut anstream::stdout().lock();
        Status::Success.once_printed(match self.class {
            Some(name) => explain_class(out, Class::named(&name)?),
            None => explain_game(out),
        })
    }
}

fn explain_game(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n\n{HEADING}Commands{HEADING:#}", Command::INTRODUCTION)?;
    for command in Command::ALL {
        writeln!(out, "  {command:<13}  {}", command.effect())?;
    }
    writeln!(out, "\n{}\n\n{HEADING}Problem classes{HEADING:#}", Command::FINE_PRINT)?;
    let width = class::ALL.iter().map(|class| class.name.len()).max().unwrap_or(0);
    for class in class::ALL {
        writeln!(out, "  {:<width$}  {}", class.name, class.summary)?;
    }
    writeln!(out, "\n`eralk explain CLASS` gives a class's task in full, with an example.")
}

fn explain_class(out: &mut impl Write, class: &Class) -> io::Result<()> {
    writeln!(out, "{HEADING}{}: {}{HEADING:#}\n\n{}", class.name, class.summary, class.statement)?;
    let parts =
        [("An instance", class.example), ("A program that solves it", class.example_solution)];
    for (heading, text) in parts {
        writeln!(out, "\n{HEADING}{heading}{HEADING:#}")?;
        text.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    writeln!(out, "\n{HEADING}Parameters of `eralk generate {}`{HEADING:#}", class.name)?;
    class.generator.parameters.iter().try_for_each(|Parameter { name, about, min, .. }| {
        writeln!(out, "  {name}, from {min}: {about}")
    })
}
