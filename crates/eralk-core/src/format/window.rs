use std::cell::Cell;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr2, memrchr2};

use crate::{Excerpt, Place};

pub(super) const CAPACITY: usize = 64 << 10;
/// Text kept on both sides of the part being read, for looking ahead and for quoting.
const MARGIN: usize = 256;
/// Zero bytes that always follow the text, so that block reads never run off its end.
const PADDING: usize = 128;
/// The most bytes that an excerpt takes before, within and after its stretch.
const QUOTED: usize = 40;

/// The bytes of a text file as UTF-8. Bytes in other ASCII-based code pages pass unchanged.
pub fn decoded<R: Read>(file: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}

/// The rest of a text that is UTF-8 already. What looks like a byte order mark there is none.
pub(super) fn undecoded<R: Read>(rest: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().bom_sniffing(false).build(rest)
}

pub(super) type Decoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

/// A sliding view of a text of any size, which can place and quote what it shows.
#[derive(Clone)]
pub(super) struct Window {
    buffer: Vec<u8>,
    filled: usize,
    at_end: bool,
    /// The place of the buffer's first byte.
    origin: Place,
    /// How many bytes came before it.
    forgotten: u64,
    /// The last offset placed. Lines are counted on demand, onward from here.
    cursor: Cell<(usize, Place)>,
}

impl Window {
    pub fn new() -> Self {
        let origin = Place { line: 1, column: 1 };
        Self {
            buffer: vec![0; CAPACITY + PADDING],
            filled: 0,
            at_end: false,
            origin,
            forgotten: 0,
            cursor: Cell::new((0, origin)),
        }
    }

    /// All text in view.
    pub fn text(&self) -> &[u8] {
        &self.buffer[..self.filled]
    }

    /// The text in view, followed by zero bytes.
    pub fn padded(&self) -> &[u8] {
        &self.buffer
    }

    /// Whether the view reaches the end of the file.
    pub fn at_end(&self) -> bool {
        self.at_end
    }

    /// The offset at which a reader should stop and [`Self::slide`].
    pub fn limit(&self) -> usize {
        if self.at_end { self.filled } else { self.filled.saturating_sub(MARGIN) }
    }

    /// Forgets the text well before `offset`, reads more, and returns where `offset` is now.
    pub fn slide(&mut self, offset: usize, source: &mut dyn Read) -> io::Result<usize> {
        let forgotten = offset.saturating_sub(MARGIN);
        self.origin = self.place(forgotten);
        self.cursor.set((0, self.origin));
        self.buffer.copy_within(forgotten..self.filled, 0);
        self.filled -= forgotten;
        self.forgotten += forgotten as u64;
        while self.filled < CAPACITY && !self.at_end {
            match source.read(&mut self.buffer[self.filled..CAPACITY]) {
                Ok(0) => self.at_end = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.buffer[self.filled..][..PADDING].fill(0);
        Ok(offset - forgotten)
    }

    /// How many bytes of the whole text come before an offset.
    pub fn absolute(&self, offset: usize) -> u64 {
        self.forgotten + offset as u64
    }

    /// The line and column of an offset. Quick when offsets come in rising order.
    pub fn place(&self, offset: usize) -> Place {
        let (from, mut place) = match self.cursor.get() {
            (from, _) if from > offset => (0, self.origin),
            cursor => cursor,
        };
        let mut passed = &self.buffer[from..offset];
        if let Some(last_break) = memrchr2(b'\n', b'\r', passed) {
            let following = &self.buffer[from + 1..=offset];
            let ends_line = |byte, next| (byte == b'\n') | ((byte == b'\r') & (next != b'\n'));
            place = Place { line: place.line + count(passed, following, ends_line), column: 1 };
            passed = &passed[last_break + 1..];
        }
        place.column += count(passed, passed, |byte, _| !is_continuation(byte));
        self.cursor.set((offset, place));
        place
    }

    /// The line around a stretch of the text.
    pub fn excerpt(&self, stretch: Range<usize>) -> Excerpt {
        let text = self.text();
        let boundary = |at: usize| {
            let at = at.min(text.len());
            at + self.buffer[at..].iter().take(3).take_while(|&&byte| is_continuation(byte)).count()
        };
        let (start, end) = (stretch.start, stretch.end.min(boundary(stretch.start + QUOTED)));
        let (earliest, latest) = (boundary(start.saturating_sub(QUOTED)), boundary(end + QUOTED));
        let earliest = if start <= QUOTED { 0 } else { earliest };

        let line_start = memrchr2(b'\n', b'\r', &text[earliest..start]).map(|at| earliest + at + 1);
        let line_end = memchr2(b'\n', b'\r', &text[end..latest]).map(|at| end + at);
        let dots = |cut: bool| if cut { "..." } else { "" };
        let lossy = |range: Range<usize>| String::from_utf8_lossy(&text[range]);

        let mut quoted = dots(line_start.is_none() && earliest > 0).to_owned();
        quoted += &lossy(line_start.unwrap_or(earliest)..start);
        let span_start = quoted.len();
        quoted += &lossy(start..end);
        let span = span_start..quoted.len();
        quoted += &lossy(end..line_end.unwrap_or(latest));
        quoted += dots(line_end.is_none() && latest < text.len());

        let Place { line, column } = self.place(start);
        Excerpt { line, column: Some(column), text: quoted, span }
    }
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// Counts the pairs that pass `test`. Sums within a block fit a byte, which lets this vectorise.
fn count(left: &[u8], right: &[u8], test: impl Fn(u8, u8) -> bool) -> u64 {
    let in_block = |(left, right): (&[u8], &[u8])| {
        left.iter().zip(right).fold(0u8, |sum, (&a, &b)| sum.wrapping_add(test(a, b).into()))
    };
    left.chunks(224).zip(right.chunks(224)).map(|block| u64::from(in_block(block))).sum()
}
