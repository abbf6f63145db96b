//! `contest init --from`: what a lesson takes from a play folder.

use std::path::Path;

use eralk_contest::LessonFiles;
use eralk_core::Diagnostic;
use eralk_engine::course::{self, Chapter, Lesson};
use eralk_engine::names::{Part, composed};
use eralk_folder::Folder;

use crate::puzzles::Puzzles;
use crate::terminal::show;

/// A copy of a play folder's mazes, and of its course with every one of them listed.
pub fn lesson_files(path: &Path) -> Result<LessonFiles, Diagnostic> {
    let folder = Folder::at(path);
    let puzzles = Puzzles::of(&folder)?;
    puzzles.errors.iter().for_each(show);
    if !puzzles.errors.is_empty() || puzzles.mazes.is_empty() {
        let cause = format!("{} must have puzzles, and every one must be valid", path.display());
        return Err(Diagnostic::error(
            cause,
            Some("`eralk init` makes a folder with a course".into()),
        ));
    }
    let mut whole = puzzles.course().cloned().unwrap_or_default();
    let listed: Vec<_> =
        whole.lessons().flat_map(Lesson::puzzle_names).map(|it| composed(&it)).collect();
    let names = puzzles.mazes.iter().map(|(name, _)| composed(name));
    let unlisted = names.filter(|name| !listed.contains(name));
    let others: Vec<_> = unlisted.map(|name| Lesson { name, ..Lesson::default() }).collect();
    if !others.is_empty() {
        let title = if listed.is_empty() { "Puzzles" } else { "Other puzzles" }.into();
        whole.chapters.push(Chapter { title, text: String::new(), puzzles: others });
    }
    let mazes =
        puzzles.mazes.iter().map(|(name, it)| (Part::Inputs.path(&composed(name)), it.to_text()));
    Ok(mazes.chain([(course::FILE.to_owned(), course::rewrite("", &whole)?)]).collect())
}
