//! The texts that a puzzle's program has had, and the rules for saving another.
//!
//! A folder and a browser keep them in different places, by the same rules. In a play folder, and in
//! a zip of one, `.eralk/history/NAME/` holds the [`History`] as `index.json`, and each text as
//! `ID.out`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The folder, within a play folder, that has a folder for each puzzle.
pub const FOLDER: &str = ".eralk/history";
/// The file, in a puzzle's folder, that lists its versions.
pub const INDEX: &str = "index.json";
/// What follows a text's id in its file's name.
pub const TEXT_ENDING: &str = ".out";
/// The version of the index's format.
pub const FORMAT: u32 = 1;

// Each sort of version has its own allowance, so that neither an hour of typing nor a solver that
// runs in a loop can push out a program that was made by hand and then replaced.
const MOST_STEPS: usize = 100;
const MOST_FROM_OUTSIDE: usize = 50;
const MOST_FINISHED: usize = 100;
/// The latest versions are the likeliest to be wanted back, so steps are thinned out before them.
const RECENT: usize = 30;
/// Twice the longest program that the editor takes, so that what it replaces always fits.
const MOST_BYTES: u64 = 128 << 20;

/// Where a text came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Typed or driven in a page.
    Edit,
    /// Brought back from the history.
    Restored,
    /// Typed or driven in a page, but never the program, since that had changed meanwhile.
    SetAside,
    /// Written by another program, such as a solver or a text editor.
    Outside,
    /// From a zip that was opened.
    Opened,
}

/// One text that a program has had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Version {
    /// The fingerprint of its bytes.
    pub id: String,
    /// When it was kept, in milliseconds since 1970.
    pub at: i64,
    /// Its size.
    pub bytes: u64,
    /// How many commands it has.
    pub commands: u64,
    /// Where it came from.
    pub origin: Origin,
    /// The `writer` of the save that brought it, or empty.
    pub writer: String,
    /// That save's `serial`.
    pub serial: u32,
    /// The fingerprint of the canonical text of the maze that it solved when it was kept.
    #[serde(default)]
    pub solves: Option<String>,
}

/// A page's request to replace a program.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Save {
    /// The id of the text that this one grew from.
    pub base: String,
    /// Names one unbroken line of edits in one tab. A page whose last reply was lost does not know
    /// its base, and this tells its own text from another's.
    pub writer: String,
    /// Grows with each of the writer's saves, so that a delayed one undoes nothing.
    pub serial: u32,
    /// `edit` or `restored`.
    pub origin: Origin,
}

impl Save {
    /// A writer's name is stored with each version. The pages' are random ids, well within this.
    const MOST_WRITER_BYTES: usize = 100;

    /// Why no page would send this, if that is so.
    pub fn fault(&self) -> Option<String> {
        if !matches!(self.origin, Origin::Edit | Origin::Restored) {
            return Some("a save's origin is edit or restored".into());
        }
        let most = Self::MOST_WRITER_BYTES;
        (self.writer.len() > most).then(|| format!("a writer has up to {most} bytes"))
    }
}

/// What to do with a [`Save`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// Its text becomes the program.
    Write,
    /// The program is this text already. The history notes the save even so, or a delayed one
    /// could undo it.
    Renew,
    /// This save, or a later one by the same writer, has been made.
    Done,
    /// The program has changed meanwhile. It stays, and the text is set aside in the history.
    Conflict,
}

/// A puzzle's versions, oldest first. The program as it is now is one of them, once there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct History {
    /// [`FORMAT`].
    pub format: u32,
    /// No two have the same id.
    pub versions: Vec<Version>,
}

impl Default for History {
    fn default() -> Self {
        Self { format: FORMAT, versions: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    /// Its writer went on from it, and kept most of it.
    Step,
    FromOutside,
    /// The last of a line of edits, or what stood before most of it was deleted.
    Finished,
}

impl History {
    /// The version with this id.
    pub fn find(&self, id: &str) -> Option<&Version> {
        self.versions.iter().find(|version| version.id == id)
    }

    /// The shortest version that solves the maze of this fingerprint, and of those the newest.
    pub fn best(&self, maze: &str) -> Option<&Version> {
        let solving = self.versions.iter().filter(|it| it.solves.as_deref() == Some(maze));
        solving.rev().min_by_key(|version| version.commands)
    }

    /// The version that is never forgotten: the best for the maze that was solved most lately.
    pub fn treasured(&self) -> Option<&Version> {
        self.best(self.versions.iter().rev().find_map(|version| version.solves.as_deref())?)
    }

    /// Rules on saving the text `id`, while the program is the text `current`.
    pub fn rule(&self, current: &str, id: &str, save: &Save) -> Ruling {
        let own = self.find(current).filter(|it| !it.writer.is_empty() && it.writer == save.writer);
        match own {
            Some(earlier) if earlier.serial >= save.serial => Ruling::Done,
            _ if id == current => Ruling::Renew,
            Some(_) => Ruling::Write,
            None if save.base == current => Ruling::Write,
            None => Ruling::Conflict,
        }
    }

    /// Adds a version as the newest. Gives the ids of those that no longer fit, whose texts are to
    /// be deleted. `current` is the id of the program as it is afterwards, which is never among them,
    /// and nor is the [`treasured`](Self::treasured) one.
    pub fn add(&mut self, mut version: Version, current: &str) -> Vec<String> {
        // A text that fails a redrawn maze still solves the old one, which may come back.
        version.solves = version.solves.or_else(|| self.find(&version.id)?.solves.clone());
        self.versions.retain(|known| known.id != version.id);
        self.versions.push(version);
        let mut forgotten = Vec::new();
        while let Some(index) = self.least_wanted(current) {
            forgotten.push(self.versions.remove(index).id);
        }
        forgotten
    }

    /// Forgets the oldest version that may go, for a store that is short of room, and gives its id.
    pub fn forget_oldest(&mut self, current: &str) -> Option<String> {
        let treasured = self.treasured().map(|version| &version.id);
        let older = &self.versions[..self.versions.len().saturating_sub(1)];
        let index = older.iter().position(|it| it.id != current && Some(&it.id) != treasured)?;
        Some(self.versions.remove(index).id)
    }

    /// The version to forget, if there are too many.
    fn least_wanted(&self, current: &str) -> Option<usize> {
        let versions = &self.versions;
        // The newest and the one that it replaced always stay.
        let treasured = self.treasured().map(|version| &version.id);
        let may_go =
            |&at: &usize| versions[at].id != current && Some(&versions[at].id) != treasured;
        let older = (0..versions.len().saturating_sub(2)).filter(may_go);
        let of_sort = |sort| -> Vec<usize> {
            older.clone().filter(|&index| self.sort_of(index) == sort).collect()
        };
        let steps = of_sort(Sort::Step);
        let from_outside = of_sort(Sort::FromOutside);
        let finished = of_sort(Sort::Finished);

        if steps.len() > MOST_STEPS {
            // Forgetting the step whose neighbours are closest in time keeps the rest spread out.
            let gap =
                |&index: &usize| versions[index + 1].at.abs_diff(versions[index.max(1) - 1].at);
            return steps
                .into_iter()
                .filter(|index| index + RECENT < versions.len())
                .min_by_key(gap);
        }
        if from_outside.len() > MOST_FROM_OUTSIDE {
            return Some(from_outside[0]);
        }
        if finished.len() > MOST_FINISHED {
            return Some(finished[0]);
        }
        let bytes = versions.iter().fold(0, |sum: u64, version| sum.saturating_add(version.bytes));
        if bytes <= MOST_BYTES {
            return None;
        }
        // Only a long text makes room, and programs made by hand are short.
        let is_long = |&index: &usize| versions[index].bytes > MOST_BYTES / versions.len() as u64;
        steps.into_iter().chain(from_outside).chain(finished).find(is_long)
    }

    fn sort_of(&self, index: usize) -> Sort {
        let version = &self.versions[index];
        if version.origin == Origin::Outside {
            return Sort::FromOutside;
        }
        let mut later = self.versions[index + 1..].iter();
        let next = later.find(|next| !next.writer.is_empty() && next.writer == version.writer);
        match next {
            Some(next) if next.origin != Origin::Restored && next.bytes >= version.bytes / 2 => {
                Sort::Step
            }
            _ => Sort::Finished,
        }
    }
}
