//! The two validators that an exported package runs. They are not meant for people.

use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::Result;
use eralk_core::{Class, Instance, MAX_BYTES, judge};
use eralk_folder::{file_error, read_instance};

use super::Status;
use crate::terminal::say;

/// `eralk export` knows a build of any version by these words, so they cannot change.
pub const NOT_CANONICAL: &str = "is not written as Eralk writes it";

#[derive(clap::Subcommand)]
pub enum Validator {
    /// Accept standard input only if it is an instance exactly as Eralk writes it
    Input { class: String },
    /// Judge the program on standard input
    Output { instance: PathBuf, answer: PathBuf, feedback: PathBuf },
}

impl Validator {
    pub fn run(self) -> Result<Status> {
        let accepts = match self {
            Self::Input { class } => {
                let mut bytes = Vec::new();
                io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
                check_input(Class::named(&class)?, &bytes).inspect_err(|cause| say(cause)).is_ok()
            }
            Self::Output { instance, feedback, .. } => {
                let report = judge(&read_instance(&instance)?, io::stdin())?;
                let verdict = if report.is_success() {
                    "SUCCESS".into()
                } else {
                    report.reasons().join("\n")
                };
                for path in ["judgemessage.txt", "teammessage.txt"].map(|name| feedback.join(name))
                {
                    let message = format!("{verdict}\nnumber of commands: {}\n", report.commands);
                    std::fs::write(&path, message)
                        .map_err(|error| file_error("write", &path, &error))?;
                }
                report.is_success()
            }
        };
        Ok(Status::of(accepts).for_judge())
    }
}

fn check_input(class: &Class, bytes: &[u8]) -> Result<(), String> {
    let instance = Instance::read(bytes).map_err(|error| error.to_string())?;
    if instance.class().name != class.name {
        return Err(format!("the class is {}, not {}", instance.class().name, class.name));
    }
    let canonical = instance.to_text();
    let same = canonical.bytes().zip(bytes).take_while(|(ours, theirs)| ours == *theirs).count();
    let line = canonical[..same].matches('\n').count() + 1;
    (canonical.as_bytes() == bytes).then_some(()).ok_or(format!("line {line} {NOT_CANONICAL}"))
}
