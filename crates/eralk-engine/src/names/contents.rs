use std::collections::BTreeMap;

use eralk_core::Class;

use super::{BadName, Cause, Part, Skipped, composed, is_litter};
use crate::read_text;

/// How much of a file's beginning tells whether it holds a maze.
pub const SNIFFED_BYTES: u64 = 256;

/// What the files in `Inputs/` and `Outputs/` are. Each but litter is in exactly one of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// By name.
    pub puzzles: BTreeMap<String, Files>,
    /// The paths of programs that have no puzzle, by name.
    pub lone_programs: BTreeMap<String, String>,
    /// Puzzles that cannot be taken. No count of puzzles is true without them.
    pub skipped_puzzles: Vec<Skipped>,
    /// All else.
    pub strays: Vec<Skipped>,
}

/// The paths of one puzzle's files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Files {
    pub maze: String,
    pub program: Option<String>,
}

/// A file that asks to be the puzzle or the program of a name.
struct Claim<'a> {
    path: &'a str,
    name: &'a str,
}

impl Contents {
    /// Sorts files, given by their paths from the play folder with `/` between the parts. Those in
    /// neither of the two folders are passed over. `beginning` gives a file's first [`SNIFFED_BYTES`].
    pub fn of<'a>(
        paths: impl IntoIterator<Item = &'a [u8]>,
        mut beginning: impl FnMut(&str) -> Vec<u8>,
    ) -> Self {
        let mut contents = Self::default();
        let mut mazes = Vec::new();
        let mut programs = Vec::new();
        for bytes in paths {
            let path = String::from_utf8_lossy(bytes);
            let Some((folder, inside)) = path.split_once('/') else { continue };
            let Some(part) = Part::named(folder) else { continue };
            if inside.split('/').any(is_litter) {
                continue;
            }
            let claim = str::from_utf8(bytes).map_err(|_| Cause::NotUnicode);
            match (claim.and_then(|path| Claim::of(path, part)), part) {
                (Ok(claim), Part::Inputs) => mazes.push(claim),
                (Ok(claim), Part::Outputs) => programs.push(claim),
                (Err(cause), Part::Inputs) if part.name_in(inside).is_some() => {
                    contents.skipped_puzzles.push(Skipped::new(path, cause));
                }
                (Err(Cause::NoEnding(_)), Part::Inputs) if is_maze(&beginning(&path)) => {
                    contents.skipped_puzzles.push(Skipped::new(path, Cause::MazeWithoutEnding));
                }
                (Err(cause), _) => contents.strays.push(Skipped::new(path, cause)),
            }
        }
        contents.add_mazes(mazes);
        contents.add_programs(programs);
        contents.skipped_puzzles.sort();
        contents.strays.sort();
        contents
    }

    /// The strays, and the lone programs too, for where a program is of no use without its puzzle.
    pub fn unused(&self) -> Vec<Skipped> {
        // Earlier versions of the playground kept the loser of a conflict under such a name.
        let is_copy = |name: &str| {
            name.rsplit_once(".copy-").is_some_and(|(name, _)| self.puzzles.contains_key(name))
        };
        let lone = self.lone_programs.iter().filter(|(name, _)| !is_copy(name));
        let mut unused = self.strays.clone();
        unused.extend(lone.map(|(_, path)| Skipped::new(path, Cause::NoPuzzle)));
        unused.sort();
        unused
    }

    fn add_mazes(&mut self, mut claims: Vec<Claim>) {
        claims.sort_by_cached_key(|claim| claim.rank(Part::Inputs));
        for Claim { path, name } in claims {
            let files = self.puzzles.entry(name.to_owned());
            let taken = &files.or_insert(Files { maze: path.to_owned(), program: None }).maze;
            if taken != path {
                self.skipped_puzzles.push(Skipped::new(path, Cause::SameNameAs(taken.clone())));
            }
        }
    }

    fn add_programs(&mut self, mut claims: Vec<Claim>) {
        let mut look_alike: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for name in self.puzzles.keys() {
            look_alike.entry(folded(name)).or_default().push(name.clone());
        }
        claims.sort_by_cached_key(|claim| {
            (!self.puzzles.contains_key(claim.name), claim.rank(Part::Outputs))
        });
        for Claim { path, name } in claims {
            let name = match look_alike.get(&folded(name)).map(Vec::as_slice) {
                Some([only]) => only,
                _ => name,
            };
            let taken = match self.puzzles.get_mut(name) {
                Some(files) => files.program.get_or_insert(path.to_owned()),
                None => self.lone_programs.entry(name.to_owned()).or_insert(path.to_owned()),
            };
            if taken != path {
                self.strays.push(Skipped::new(path, Cause::SameNameAs(taken.clone())));
            }
        }
    }
}

impl<'a> Claim<'a> {
    fn of(path: &'a str, part: Part) -> Result<Self, Cause> {
        let (folder, file) = path.rsplit_once('/').unwrap_or_default();
        let Some(name) = part.name_in(file) else {
            let other = Part::ALL.into_iter().find(|other| other.name_in(file).is_some());
            return Err(other.map_or(Cause::NoEnding(part), Cause::BelongsIn));
        };
        if folder.contains('/') {
            return Err(Cause::InSubfolder(part));
        }
        BadName::of_existing(name).map_or(Ok(Self { path, name }), |bad| Err(Cause::BadName(bad)))
    }

    /// Of two claims to a name the lesser wins: first the file that Eralk would write.
    fn rank(&self, part: Part) -> (bool, usize, &'a str) {
        (self.path != part.path(self.name), self.path.len(), self.path)
    }
}

/// The same for names that Windows or macOS take for one.
fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// Whether a file's beginning has a class and a size.
fn is_maze(beginning: &[u8]) -> bool {
    let text = read_text(beginning).unwrap_or_default();
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &&str| word.parse::<u64>().is_ok();
    let is_header =
        |words: &[&str]| Class::named(words[0]).is_ok() && words[1..].iter().all(is_number);
    words.collect::<Vec<_>>().windows(3).any(is_header)
}
