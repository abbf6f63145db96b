use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;

use crate::read::file_names;

/// A folder that holds, or will hold, `Inputs/` and `Outputs/`.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// Empty for the current folder, which keeps the paths in messages short.
    root: PathBuf,
}

impl Folder {
    /// The play folder at this path. The default is the current folder.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of instances.
    pub fn inputs(&self) -> PathBuf {
        self.root.join("Inputs")
    }

    /// The folder of programs.
    pub fn outputs(&self) -> PathBuf {
        self.root.join("Outputs")
    }

    /// The instance file of this name.
    pub fn instance(&self, name: &str) -> PathBuf {
        self.inputs().join(format!("{name}.in"))
    }

    /// The program file of this name.
    pub fn program(&self, name: &str) -> PathBuf {
        self.outputs().join(format!("{name}.out"))
    }

    /// The names of all instances, with numbers in order: `comb_n2` comes before `comb_n10`.
    pub fn names(&self) -> Vec<String> {
        let files = file_names(&self.inputs());
        let mut names: Vec<String> =
            files.iter().filter_map(|file| file.strip_suffix(".in")).map(str::to_owned).collect();
        names.retain(|name| Self::check_name(name).is_ok());
        names.sort_by(|a, b| alphanumeric_sort::compare_str(a, b));
        names
    }

    /// Refuses a name that could lead out of `Inputs/` on any system, or that hides its file.
    pub fn check_name(name: &str) -> Result<(), Diagnostic> {
        let is_forbidden = |c: char| c.is_control() || matches!(c, '/' | '\\' | ':');
        if name.is_empty() || name.starts_with('.') || name.contains(is_forbidden) {
            let help = "a name has no / \\ or : and does not start with a dot; try one like comb_1";
            return Err(Diagnostic::error(
                format!("`{name}` cannot name an instance"),
                Some(help.into()),
            ));
        }
        Ok(())
    }
}
