use std::io::{self, Read};
use std::ops::Range;

use super::lookalikes::Lookalikes;
use super::spelling::{command_at, word_lanes, word_length};
use super::window::Window;
use crate::bits::mask_of;
use crate::command::Letters;
use crate::{Command, Excerpt, Place, UnknownWord};

/// A run of ASCII letters, `-` and `_`. Its [`Chunk`] knows where it is.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    /// The command that it spells, if any.
    pub command: Option<Command>,
    offset: u16,
}

/// Some consecutive words of a program, and the text they came from.
#[derive(Clone)]
pub struct Chunk {
    window: Window,
    /// Where the next chunk starts in the window.
    offset: usize,
    words: Vec<Word>,
    /// A word that ran past the window: its start, quoted before it slid out of view, and its bytes.
    long_word: Option<(Excerpt, Range<u64>)>,
}

impl Chunk {
    /// The words, in order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Where a word of this chunk starts. Quick when asked in the words' order.
    pub fn place(&self, word: Word) -> Place {
        match &self.long_word {
            Some((long, _)) => Place { line: long.line, column: long.column.unwrap_or(1) },
            None => self.window.place(word.offset.into()),
        }
    }

    /// The line around a word of this chunk.
    pub fn excerpt(&self, word: Word) -> Excerpt {
        self.long_word
            .as_ref()
            .map_or_else(|| self.window.excerpt(self.in_window(word)), |long| long.0.clone())
    }

    /// The bytes of a word of this chunk in the whole program, as UTF-8.
    #[inline(always)]
    pub fn span(&self, word: Word) -> Range<u64> {
        if let Some((_, span)) = &self.long_word {
            return span.clone();
        }
        let Range { start, end } = self.in_window(word);
        self.window.absolute(start)..self.window.absolute(end)
    }

    #[inline(always)]
    fn in_window(&self, word: Word) -> Range<usize> {
        let start = usize::from(word.offset);
        start..start + word_length(&self.window.text()[start..])
    }

    /// Describes a word of this chunk that is no command.
    pub fn unknown_word(&self, word: Word) -> UnknownWord {
        UnknownWord::new(self.place(word), self.excerpt(word))
    }

    pub(super) fn before_start() -> Self {
        Self { window: Window::new(), offset: 0, words: Vec::new(), long_word: None }
    }

    /// How much of the program has been read for this chunk and those before, as UTF-8.
    pub(super) fn bytes_read(&self) -> u64 {
        self.window.absolute(self.window.text().len())
    }

    pub(super) fn is_last(&self) -> bool {
        self.window.at_end() && self.offset >= self.window.limit()
    }

    /// Becomes the next chunk.
    pub(super) fn advance(
        &mut self,
        source: &mut dyn Read,
        lookalikes: &mut Lookalikes,
    ) -> io::Result<()> {
        self.words.clear();
        self.long_word = None;
        self.offset = self.window.slide(self.offset, source)?;
        if self.runs_past_window(self.offset) {
            return self.read_long_word(source);
        }
        lookalikes.search(&self.window, self.offset);
        self.read_words();
        Ok(())
    }

    /// Reads the words that start before the window's limit.
    fn read_words(&mut self) {
        let (text, limit) = (self.window.padded(), self.window.limit());
        let mut in_word = 0;
        for block in (self.offset..limit).step_by(64) {
            let letters = mask_of(&text[block..limit.min(block + 64)], word_lanes);
            let mut starts = letters & !(letters << 1 | in_word);
            // A range of known length lets the vector grow once for the block.
            self.words.extend((0..starts.count_ones()).map(|_| {
                let start = block + starts.trailing_zeros() as usize;
                starts &= starts - 1;
                Word { command: command_at(&text[start..]), offset: start as u16 }
            }));
            in_word = letters >> 63;
        }

        self.offset = limit;
        if let Some(start) = self.words.last().map(|word| usize::from(word.offset)) {
            if self.runs_past_window(start) {
                self.words.pop();
                self.offset = start;
            } else {
                self.offset = limit.max(start + word_length(&text[start..]));
            }
        }
    }

    fn runs_past_window(&self, start: usize) -> bool {
        let rest = &self.window.text()[start..];
        !self.window.at_end() && word_length(rest) == rest.len()
    }

    /// Reads one word that is longer than the window. With enough dashes it may still be a command.
    fn read_long_word(&mut self, source: &mut dyn Read) -> io::Result<()> {
        let excerpt = self.window.excerpt(self.offset..self.window.text().len());
        let start = self.window.absolute(self.offset);
        let mut letters = Letters::default();
        loop {
            let rest = &self.window.text()[self.offset..];
            let length = word_length(rest);
            letters = letters.then_all(&rest[..length]);
            self.offset += length;
            if length < rest.len() || self.window.at_end() {
                self.words.push(Word { command: letters.command(), offset: 0 });
                self.long_word = Some((excerpt, start..self.window.absolute(self.offset)));
                return Ok(());
            }
            self.offset = self.window.slide(self.offset, source)?;
        }
    }
}
