//! Mistakes in the TOML files that people write by hand.

use std::io::Read;
use std::ops::Range;

use eralk_core::plain_text::{describe, is_invisible, is_plain_text};
use eralk_core::{Diagnostic, Excerpt};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// What word processors and tablets' keyboards put in place of `"` and `'`, in various languages.
const CURLY_QUOTES: [char; 14] =
    ['“', '”', '„', '‟', '‘', '’', '‚', '«', '»', '‹', '›', '″', '＂', '「'];

/// An error, and the bytes of the file's text to blame.
#[derive(Debug)]
pub struct Mistake {
    /// What is wrong, and what to try.
    pub error: Diagnostic,
    /// Where.
    pub span: Range<usize>,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("this is not UTF-8; save the file in that encoding")]
    NotUtf8,
    #[error("this is not plain text; save the file as text, in UTF-8")]
    NotText,
    #[error("{0} is a curly quote, as a word processor writes it")]
    CurlyQuote(char),
    #[error("this is {}, which may stand only between quotes", describe(*.0))]
    Unseen(char),
    #[error("this line ends in a carriage return alone, as on old Macs")]
    LoneReturn,
}

impl Mistake {
    /// One that needs no advice.
    pub fn new(span: Range<usize>, cause: impl ToString) -> Self {
        Self { error: Diagnostic::error(cause, None), span }
    }

    /// Says what to try.
    pub fn with_help(mut self, help: impl ToString) -> Self {
        self.error.help = Some(help.to_string());
        self
    }

    /// What a TOML library said of `text`, unless there is a plainer cause on that line.
    pub fn from_parser(text: &str, message: &str, span: Option<Range<usize>>) -> Self {
        let span = span.unwrap_or_default();
        let Some((at, symbol)) = impostor(text, line_around(text, span.start)) else {
            return Self::new(span, message);
        };
        let (cause, help) = match symbol {
            '\r' => (Cause::LoneReturn, "save the file with Windows or Unix line ends"),
            _ if CURLY_QUOTES.contains(&symbol) => (
                Cause::CurlyQuote(symbol),
                "put text between straight quotes, as in title = \"Robots\"",
            ),
            _ => (Cause::Unseen(symbol), "delete it, or type the line afresh"),
        };
        Self::new(at..at + symbol.len_utf8(), cause).with_help(help)
    }

    /// The key that its line sets, and what follows the `=`.
    pub fn setting<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (key, value) = text[line_around(text, self.span.start)].split_once('=')?;
        Some((key.trim(), value))
    }

    /// The error with its line, for a caller to name the file in.
    pub fn placed_in(self, text: &str) -> Diagnostic {
        let line = line_around(text, self.span.start);
        let in_line = |at: usize| text.floor_char_boundary(at).clamp(line.start, line.end);
        let start = in_line(self.span.start);
        let excerpt = Excerpt {
            line: text[..line.start].matches('\n').count() as u64 + 1,
            column: Some(text[line.start..start].chars().count() as u64 + 1),
            span: start - line.start..in_line(self.span.end) - line.start,
            text: text[line].to_owned(),
        };
        Diagnostic { excerpt: Some(Box::new(excerpt)), ..self.error }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn text_of(file: &[u8]) -> Result<String, Diagnostic> {
    let mut bytes = Vec::new();
    eralk_core::decoded(file).read_to_end(&mut bytes).expect("reading from memory cannot fail");
    if !is_plain_text(&bytes) {
        return Err(Diagnostic::error(Cause::NotText, None));
    }
    String::from_utf8(bytes).map_err(|error| {
        let at = error.utf8_error().valid_up_to();
        Mistake::new(at..at, Cause::NotUtf8).placed_in(&String::from_utf8_lossy(error.as_bytes()))
    })
}

/// The line that a byte is in, without its line end.
pub(crate) fn line_around(text: &str, at: usize) -> Range<usize> {
    let start = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |end| end + 1);
    start..start + text[start..].lines().next().unwrap_or_default().len()
}

/// The first character in a line that only looks like TOML. Within a string it is just text.
fn impostor(text: &str, line: Range<usize>) -> Option<(usize, char)> {
    let is_unseen = |symbol: char| is_invisible(symbol) || symbol.is_whitespace();
    let mut tokens = Source::new(text).lex().filter(|token| line.contains(&token.span().start()));
    tokens.find_map(|token| {
        let start = token.span().start();
        let word = &text[start..token.span().end()];
        let at = match token.kind() {
            TokenKind::Atom if word.starts_with(CURLY_QUOTES) => Some(0),
            TokenKind::Atom => word.find(is_unseen),
            TokenKind::BasicString if !word.ends_with('"') => word.rfind(CURLY_QUOTES),
            TokenKind::Newline if word == "\r" => Some(0),
            _ => None,
        }?;
        Some((start + at, word[at..].chars().next()?))
    })
}
