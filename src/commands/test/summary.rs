//! `eralk test` with no name: every pair in the folder, as a table.

use std::io::Write;

use anstyle::Style;
use anyhow::Result;
use console::Alignment::{Left, Right};
use eralk_core::Diagnostic;
use eralk_folder::{Folder, judge_if_written, read_instance};
use serde::Serialize;

use super::json::Json;
use super::{Args, verdict};
use crate::commands::Status;
use crate::source::Source;
use crate::terminal::style::{BAD, GOOD, QUIET};
use crate::terminal::table::Table;
use crate::terminal::{print_json, show};

#[derive(Serialize)]
struct Entry {
    name: String,
    #[serde(flatten)]
    result: Json,
}

pub fn judge_folder(args: &Args) -> Result<Status> {
    let folder = Folder::default();
    let names = folder.names();
    if names.is_empty() {
        let help = "run this in a folder with Inputs/NAME.in files; `eralk init` makes one";
        return Err(
            args.refusal(Diagnostic::error("there are no instances here", Some(help.into())))
        );
    }

    let mut table = Table::new(&[("instance", Left), ("verdict", Left), ("commands", Right)]);
    let (mut entries, mut status, mut solved) = (Vec::new(), Status::Success, 0);
    for name in &names {
        let report = read_instance(&folder.instance(name))
            .and_then(|instance| judge_if_written(&instance, &folder.program(name)));
        let (result, verdict, style, commands): (_, _, Style, _) = match report {
            Ok(None) => (Json::NoProgram, "no program yet", QUIET, None),
            Ok(Some(report)) => {
                verdict::warn_of_unknown_words(&report, &Source::File(folder.program(name)));
                status = status.max(Status::of(report.is_success()));
                solved += usize::from(report.is_success());
                let (verdict, style) =
                    if report.is_success() { ("SUCCESS", GOOD) } else { ("FAIL", BAD) };
                (Json::judged(&report, None), verdict, style, Some(report.commands.to_string()))
            }
            Err(error) => {
                show(&error);
                status = Status::CouldNotRun;
                (Json::error(&error), "could not run", BAD, None)
            }
        };
        table.push(&[name.clone(), verdict.into(), commands.unwrap_or_default()], 1, style);
        entries.push(Entry { name: name.clone(), result });
    }

    let out = &mut anstream::stdout().lock();
    let total = format!("{solved} of {} solved", names.len());
    status.once_printed(if args.json {
        print_json(&entries)
    } else if args.quiet {
        writeln!(out, "{total}")
    } else {
        let advice = if status == Status::Failure {
            "; `eralk test NAME` says why a program fails"
        } else {
            ""
        };
        table.write(out).and_then(|()| writeln!(out, "\n{total}{advice}"))
    })
}
