use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use eralk_core::{Diagnostic, Instance};
use eralk_engine::names::{self, Part};

/// A file named on the command line, where `-` is standard input.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    StandardInput,
    File(PathBuf),
}

impl Source {
    pub fn new(argument: &Path) -> Self {
        if argument == Path::new("-") { Self::StandardInput } else { Self::File(argument.into()) }
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>, Diagnostic> {
        Ok(match self {
            Self::StandardInput => Box::new(io::stdin()),
            Self::File(path) => Box::new(eralk_folder::open(path)?),
        })
    }

    pub fn read_instance(&self) -> Result<Instance, Diagnostic> {
        match self {
            Self::StandardInput => {
                Instance::read(io::stdin().lock()).map_err(|error| error.diagnostic().in_file(self))
            }
            Self::File(path) => eralk_folder::read_instance(path),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StandardInput => f.write_str("<stdin>"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// The NAME that an argument stands for. Tab completion gives `Inputs/NAME.in`, so that does too.
pub fn instance_name(argument: &Path) -> Option<&str> {
    let argument = argument.strip_prefix(".").unwrap_or(argument);
    let steps: Vec<&str> = argument.iter().map(|step| step.to_str()).collect::<Option<_>>()?;
    let file = match steps[..] {
        [file] => file,
        [folder, file] if Part::named(folder).is_some() => file,
        _ => return None,
    };
    let name = Part::ALL.iter().find_map(|part| part.name_in(file)).unwrap_or(file);
    (name != "-" && names::check(name).is_ok()).then_some(name)
}
