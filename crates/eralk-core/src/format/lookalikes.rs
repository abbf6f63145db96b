use memchr::{memchr2, memchr2_iter, memrchr2};

use super::window::Window;
use crate::Place;

/// The first things in a program that look like a comment or a repeat count. The language has neither.
#[derive(Default)]
pub(super) struct Lookalikes {
    pub comment: Option<Place>,
    pub number: Option<Place>,
}

impl Lookalikes {
    /// Searches the window from `start` to its limit.
    pub fn search(&mut self, window: &Window, start: usize) {
        let (text, end) = (window.text(), window.limit().max(start));
        if self.comment.is_none() {
            let found = comment_start(&text[start..text.len().min(end + 1)]);
            self.comment = found.map(|at| window.place(start + at));
        }
        let mut from = start;
        while self.number.is_none()
            && let Some(digit) = first_digit(&text[from.min(end)..end]).map(|at| from + at)
        {
            if is_in_comment(&text[..digit]) {
                from = memchr2(b'\n', b'\r', &text[digit..]).map_or(end, |at| digit + at);
            } else {
                self.number = Some(window.place(digit));
            }
        }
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
