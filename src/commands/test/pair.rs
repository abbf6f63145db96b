use std::io::Read;
use std::path::Path;

use eralk_core::{Diagnostic, Instance};
use eralk_engine::names::{Part, Skipped};
use eralk_folder::{Folder, skipped_file};

use crate::source::{Source, instance_name};

/// An instance and the program to run on it.
pub struct Pair {
    instance: Source,
    pub program: Source,
    /// Whether the two were given by one NAME.
    is_named: bool,
}

impl Pair {
    /// The pair that the arguments `NAME` or `IN OUT` stand for.
    pub fn new(first: &Path, second: Option<&Path>) -> Result<Self, Diagnostic> {
        match (Source::new(first), second.map(Source::new)) {
            (_, None) => Self::named(first),
            (Source::StandardInput, Some(Source::StandardInput)) => Err(Diagnostic::error(
                "the instance and the program cannot both come from standard input",
                Some("give a file for one of them".into()),
            )),
            (instance, Some(program)) => {
                let name = instance_name(first).filter(|_| !first.exists());
                let named = name.map(|name| Folder::default().instance(name));
                let named = named.filter(|path| path.exists());
                Ok(Self {
                    instance: named.map_or(instance, Source::File),
                    program,
                    is_named: false,
                })
            }
        }
    }

    fn named(argument: &Path) -> Result<Self, Diagnostic> {
        let folder = Folder::default();
        let name = instance_name(argument);
        if !name.is_some_and(|name| folder.instance(name).exists())
            && let Some(skipped) = skipped_puzzle(&folder, argument)
        {
            return Err(skipped_file(&folder, &skipped));
        }
        match name {
            Some(name) if folder.instance(name).exists() || !argument.is_file() => Ok(Self {
                instance: Source::File(folder.instance(name)),
                program: Source::File(folder.program(name)),
                is_named: true,
            }),
            _ => Err(Diagnostic::error(
                format!("`{}` is not the name of an instance in Inputs", argument.display()),
                Some(
                    "for files elsewhere, give the instance and the program: eralk test IN OUT"
                        .into(),
                ),
            )),
        }
    }

    pub fn read_instance(&self) -> Result<Instance, Diagnostic> {
        let Self { instance, program, .. } = self;
        instance.read_instance().map_err(|mut error| {
            let is_invalid = error.file.is_some();
            let is_file = matches!(program, Source::File(path) if path.is_file());
            if is_invalid && is_file && !self.is_named && program.read_instance().is_ok() {
                return Diagnostic::error(
                    format!("the files are the wrong way round: {program} is the instance, not {instance}"),
                    Some(format!("the instance comes first: eralk test {program} {instance}")),
                );
            }
            if !is_invalid && self.is_named {
                error.help.get_or_insert_with(|| "`eralk test` with no name lists the instances".into());
            }
            error
        })
    }

    pub fn open_program(&self) -> Result<Box<dyn Read + Send>, Diagnostic> {
        self.program.open().map_err(|mut error| {
            if self.is_named && matches!(&self.program, Source::File(path) if !path.exists()) {
                let advice = "write your program in that file; `eralk explain` lists the commands";
                error.help =
                    Some(error.help.map_or(advice.into(), |near| format!("{near}; or {advice}")));
            }
            error
        })
    }
}

/// The skipped puzzle that the argument is the name or the path of.
fn skipped_puzzle(folder: &Folder, argument: &Path) -> Option<Skipped> {
    folder.survey().skipped_puzzles.into_iter().find(|skipped| {
        let name = Part::Inputs.name_in(&skipped.path).unwrap_or(&skipped.path);
        [name, &skipped.path].iter().any(|path| Path::new(path).ends_with(argument))
    })
}
