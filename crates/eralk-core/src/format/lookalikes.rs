use memchr::{memchr2, memchr2_iter, memrchr2};

use super::plain_text::is_plain_text;
use super::window::Window;
use crate::Place;

/// The first things in a program that look like a comment or a repeat count. The language has neither.
#[derive(Clone, Default)]
pub(super) struct Lookalikes {
    pub comment: Option<Place>,
    pub number: Option<Place>,
    /// Whether the file is a document or the like, in which neither means anything.
    pub is_not_text: bool,
    /// The latest number that only numbered a line.
    last_label: u64,
}

impl Lookalikes {
    /// Searches the window from `start` to its limit.
    pub fn search(&mut self, window: &Window, start: usize) {
        let (text, end) = (window.text(), window.limit().max(start));
        if window.absolute(start) == 0 {
            self.is_not_text = !is_plain_text(text);
        }
        if self.comment.is_none() {
            let found = comment_start(&text[start..text.len().min(end + 1)]);
            self.comment = found.map(|at| window.place(start + at));
        }
        let mut from = start;
        while self.number.is_none()
            && let Some(digit) = first_digit(&text[from.min(end)..end]).map(|at| from + at)
        {
            let (before, rest) = text.split_at(digit);
            let (digits, after) =
                rest.split_at(rest.iter().take_while(|b| b.is_ascii_digit()).count());
            let was_seen = before.last().is_some_and(u8::is_ascii_digit);
            if was_seen || self.take_label(before, digits, after) {
                from = digit + digits.len();
            } else if is_in_comment(before) {
                from = memchr2(b'\n', b'\r', &text[digit..]).map_or(end, |at| digit + at);
            } else {
                self.number = Some(window.place(digit));
            }
        }
    }

    /// Whether these digits number a step, as in `3. DROP`, where `3 DROP` may be meant to repeat it.
    fn take_label(&mut self, before: &[u8], digits: &[u8], after: &[u8]) -> bool {
        let Some(value) = str::from_utf8(digits).ok().and_then(|text| text.parse().ok()) else {
            return false;
        };
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let nearest = before.iter().rfind(|byte| byte.is_ascii_alphanumeric() || is_break(byte));
        let starts_line = nearest.is_none_or(is_break);
        let counts_on =
            value <= 1 && self.last_label == 0 || value == self.last_label.wrapping_add(1);
        let is_label = match after.first() {
            Some(b'.' | b':') => starts_line || counts_on,
            Some(b')' | b']' | b'\t') => starts_line,
            _ => starts_line && counts_on,
        };
        if is_label {
            self.last_label = value;
        }
        is_label
    }
}

/// Whether a comment mark stands in the last line of `before`.
pub(super) fn is_in_comment(before: &[u8]) -> bool {
    comment_start(&before[memrchr2(b'\n', b'\r', before).unwrap_or(0)..]).is_some()
}

fn comment_start(text: &[u8]) -> Option<usize> {
    memchr2_iter(b'#', b'/', text)
        .find(|&at| matches!(text[at..], [b'#', ..] | [b'/', b'/' | b'*', ..]))
}

fn first_digit(text: &[u8]) -> Option<usize> {
    // Testing a whole block without stopping early lets the compiler vectorise it.
    let has_digit =
        |block: &[u8]| block.iter().fold(false, |any, byte| any | byte.is_ascii_digit());
    let skipped = text.chunks(256).position(has_digit)? * 256;
    text[skipped..].iter().position(u8::is_ascii_digit).map(|at| skipped + at)
}
