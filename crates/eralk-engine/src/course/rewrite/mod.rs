//! Changing a course in its file, which is also a teacher's notebook.
//!
//! The text is cut into entries where `toml_edit` found them, and put together again. Printing its
//! document instead would change the line ends, and leave a comment under a puzzle with the next one.

mod cut;
mod entry;
mod matching;
mod setting;

use eralk_core::Diagnostic;

use self::cut::Pieces;
use self::entry::Entry;
use self::setting::Settings;
use super::read::{Level, parse};
use super::{Course, read};
use crate::BYTE_ORDER_MARK;

/// The text that reads as `course`, and differs from `old_text` as little as it can.
///
/// A chapter's or a puzzle's comments move with it. One that is removed and has comments goes to
/// the end of the file, commented out. Fails if the old text or the new course has a mistake.
pub fn rewrite(old_text: &str, course: &Course) -> Result<String, Diagnostic> {
    let old = read(old_text.as_bytes())?;
    let body = old_text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(old_text);
    let document = parse(body).map_err(|mistake| mistake.placed_in(body))?;
    let mark = &old_text[..old_text.len() - body.len()];
    let text = mark.to_owned() + &rearranged(Pieces::cut(body, &document), &old, course);
    // The new text is nowhere for anyone to look up a line in.
    let new = read(text.as_bytes()).map_err(|error| Diagnostic { excerpt: None, ..error })?;
    Ok(if new == old { old_text.to_owned() } else { text })
}

fn rearranged(pieces: Pieces, old: &Course, new: &Course) -> String {
    let Pieces { mut top, chapters, lessons, tail, line_end } = pieces;
    let mut chapters = Stock::new(Level::Chapter, chapters, &old.chapters, line_end);
    let mut lessons = Stock::new(Level::Lesson, lessons, old.lessons(), line_end);
    let mut lesson_sources = matching::lessons(old, new).into_iter();

    let mut text = String::new();
    top.update(old, new);
    top.append_to(&mut text);
    for (chapter, source) in new.chapters.iter().zip(matching::chapters(old, new)) {
        chapters.take(source, chapter).append_to(&mut text);
        for (lesson, source) in chapter.puzzles.iter().zip(&mut lesson_sources) {
            lessons.take(source, lesson).append_to(&mut text);
        }
    }
    text += &tail;
    for removed in chapters.left().chain(lessons.left()) {
        text += &removed.commented_out();
    }
    text
}

/// The old entries of one level, each with what it said.
struct Stock<'a, T> {
    level: Level,
    entries: Vec<Option<(Entry, &'a T)>>,
    line_end: &'static str,
}

impl<'a, T: Settings + Default> Stock<'a, T> {
    fn new(
        level: Level,
        entries: Vec<Entry>,
        said: impl IntoIterator<Item = &'a T>,
        line_end: &'static str,
    ) -> Self {
        Self { level, entries: entries.into_iter().zip(said).map(Some).collect(), line_end }
    }

    /// The entry that says `new`, made from the old one at `source` if there is one.
    fn take(&mut self, source: Option<usize>, new: &T) -> Entry {
        let nothing = T::default();
        let old = source.and_then(|index| self.entries[index].take());
        let (mut entry, said) =
            old.unwrap_or_else(|| (Entry::new(self.level, &[], self.line_end), &nothing));
        entry.update(said, new);
        entry
    }

    fn left(self) -> impl Iterator<Item = Entry> {
        self.entries.into_iter().flatten().map(|(entry, _)| entry)
    }
}
