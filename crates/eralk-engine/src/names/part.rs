/// One of the two folders of a play folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Holds the puzzles.
    Inputs,
    /// Holds the programs.
    Outputs,
}

impl Part {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Inputs, Self::Outputs];

    /// The part that a folder of this name is, in any letter case.
    pub fn named(folder: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.folder().eq_ignore_ascii_case(folder))
    }

    /// The folder's name, as Eralk writes it.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Inputs => "Inputs",
            Self::Outputs => "Outputs",
        }
    }

    /// How its files' names end.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Inputs => ".in",
            Self::Outputs => ".out",
        }
    }

    /// Where Eralk writes this name's file: `Inputs/NAME.in` or `Outputs/NAME.out`.
    pub fn path(self, name: &str) -> String {
        format!("{}/{name}{}", self.folder(), self.ending())
    }

    /// The NAME in a file's name, if that has this part's ending in any letter case. Windows hides
    /// endings, so the `.txt` that Notepad adds may follow.
    pub fn name_in(self, file: &str) -> Option<&str> {
        without_ending(without_ending(file, ".txt").unwrap_or(file), self.ending())
    }
}

/// Whether a file or folder of this name is one that systems and editors leave about.
pub fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 5] = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "Icon\r"];
    const ENDINGS: [&str; 7] = ["~", "#", ".bak", ".orig", ".swp", ".tmp", ":Zone.Identifier"];
    if Part::ALL.iter().any(|part| part.name_in(name).is_some()) {
        // macOS keeps a file's attributes in the first, and Emacs its lock in the second.
        return name.starts_with("._") || name.starts_with(".#");
    }
    name.starts_with('.')
        || NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
        || ENDINGS.iter().any(|ending| without_ending(name, ending).is_some())
}

/// What precedes an ending in any letter case.
pub(crate) fn without_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}
