use std::io::Read;

use super::window::{Decoded, Window, decoded};
use crate::{Excerpt, Flaw, MAX_BYTES};

/// What comes next in a line of an instance file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Symbol(char),
    Separator,
    LineEnd,
    FileEnd,
}

/// Walks through an instance file, which is lines of tokens with separators between them.
pub(super) struct Scanner<'r> {
    source: Decoded<&'r mut dyn Read>,
    window: Window,
    offset: usize,
    limit: usize,
    /// Where the latest token starts, or as near as is still in view.
    token_start: usize,
}

impl<'r> Scanner<'r> {
    pub fn new(file: &'r mut dyn Read) -> Self {
        Self { source: decoded(file), window: Window::new(), offset: 0, limit: 0, token_start: 0 }
    }

    /// The unread text in view. It may stop short of the end of a line.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        self.window.text().get(self.offset..self.limit).unwrap_or_default()
    }

    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        self.offset += bytes;
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Next, Flaw> {
        Ok(match self.peek_char()? {
            None => Next::FileEnd,
            Some('\n' | '\r') => Next::LineEnd,
            // No token holds a separator, so the quotes that a spreadsheet adds mean nothing.
            Some(',' | ';' | '"') => Next::Separator,
            Some(c) if c.is_whitespace() => Next::Separator,
            Some(c) => Next::Symbol(c),
        })
    }

    /// Moves past the character that [`Self::peek`] saw.
    #[inline]
    pub fn bump(&mut self) {
        self.offset += self.decode().1;
    }

    /// Moves to the next token of this line, and says whether there is one.
    #[inline]
    pub fn next_token_in_line(&mut self) -> Result<bool, Flaw> {
        while self.peek()? == Next::Separator {
            self.bump();
        }
        self.token_start = self.offset;
        Ok(matches!(self.peek()?, Next::Symbol(_)))
    }

    /// Moves to the next token, past blank lines, and says whether there is one.
    pub fn next_token(&mut self) -> Result<bool, Flaw> {
        while !self.next_token_in_line()? {
            if self.peek()? == Next::FileEnd {
                return Ok(false);
            }
            self.bump();
        }
        Ok(true)
    }

    /// Reads the rest of the token, or enough of a long one to show that it is wrong.
    pub fn word(&mut self) -> Result<String, Flaw> {
        let mut word = String::new();
        while let Next::Symbol(symbol) = self.peek()?
            && word.len() < 40
        {
            word.push(symbol);
            self.bump();
        }
        Ok(word)
    }

    pub fn line(&self) -> u64 {
        self.window.place(self.offset).line
    }

    /// The line, with what has been read of the latest token singled out.
    pub fn excerpt(&self) -> Excerpt {
        let start = self.token_start.max(self.offset.saturating_sub(40));
        self.window.excerpt(start..self.offset)
    }

    #[inline]
    fn peek_char(&mut self) -> Result<Option<char>, Flaw> {
        if self.offset >= self.limit && !self.window.at_end() {
            self.slide()?;
        }
        Ok((self.offset < self.limit).then(|| self.decode().0))
    }

    #[cold]
    fn slide(&mut self) -> Result<(), Flaw> {
        let forgotten = self.offset - self.window.slide(self.offset, &mut self.source)?;
        self.offset -= forgotten;
        self.token_start = self.token_start.saturating_sub(forgotten);
        self.limit = self.window.limit();
        let seen = self.window.absolute(self.window.text().len());
        if seen > MAX_BYTES { Err(Flaw::TooManyBytes) } else { Ok(()) }
    }

    /// The next character and its length in bytes.
    #[inline]
    fn decode(&self) -> (char, usize) {
        let bytes = &self.window.padded()[self.offset..][..4];
        if bytes[0].is_ascii() { (bytes[0].into(), 1) } else { decode_beyond_ascii(bytes) }
    }
}

#[cold]
fn decode_beyond_ascii(bytes: &[u8]) -> (char, usize) {
    let symbol = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    symbol.map_or((char::REPLACEMENT_CHARACTER, 1), |symbol| (symbol, symbol.len_utf8()))
}
