use std::io;

use crate::format::program::Bookmark;
use crate::judge::Run;
use crate::{Instance, Observer, Report};

/// The judging of a text's beginning, from which any text that begins alike can be judged.
///
/// An editor keeps one just before its cursor, so that a keystroke runs only what follows.
#[derive(Clone)]
pub struct Checkpoint {
    run: Run,
    bookmark: Bookmark,
}

impl Checkpoint {
    /// Before the first command.
    pub fn new(instance: &Instance) -> Self {
        Self { run: Run::new(instance), bookmark: Bookmark::at_start() }
    }

    /// How many bytes a text must share with those that brought it here.
    pub fn bytes_read(&self) -> usize {
        self.bookmark.bytes_read()
    }

    /// Runs on in a text without a byte order mark, to somewhat before the byte `end`.
    pub fn advance(
        &mut self,
        text: &str,
        end: usize,
        observer: &mut impl Observer,
    ) -> io::Result<()> {
        while let Some(chunk) = self.bookmark.next_chunk(text, end.min(text.len()))? {
            self.run.take(chunk, observer)?;
        }
        Ok(())
    }

    /// Runs the rest of the text, and reports on all of it.
    pub fn finish(
        self,
        instance: &Instance,
        text: &str,
        observer: &mut impl Observer,
    ) -> io::Result<Report> {
        self.run.finish(instance, self.bookmark.reader(text), observer)
    }
}
