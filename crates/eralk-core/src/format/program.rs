use std::io::{self, Read, Write};
use std::sync::mpsc::sync_channel;

use super::chunk::Chunk;
use super::lookalikes::Lookalikes;
use super::window::{CAPACITY, Decoded, decoded, undecoded};
use crate::{Command, Place};

/// How many chunks the reading thread may be ahead.
const READ_AHEAD: usize = 8;

/// Writes a program file, one command a line.
pub fn write_program(out: impl Write, program: &[Command]) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(64 << 10, out);
    for command in program {
        out.write_all(command.name().as_bytes())?;
        out.write_all(b"\n")?;
    }
    out.flush()
}

/// Reads a program file of any size, a chunk of words at a time, in constant memory.
///
/// ```
/// use eralk_core::{Command, ProgramReader};
///
/// let commands = ProgramReader::commands("turn-left; jump; DROP".as_bytes())?;
/// assert_eq!(commands, [Command::TurnLeft, Command::Drop]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct ProgramReader<R> {
    source: Decoded<R>,
    chunk: Chunk,
    lookalikes: Lookalikes,
}

impl<R: Read> ProgramReader<R> {
    /// Reads UTF-8, any ASCII-based code page, or UTF-16 with a byte order mark.
    pub fn new(file: R) -> Self {
        Self {
            source: decoded(file),
            chunk: Chunk::before_start(),
            lookalikes: Lookalikes::default(),
        }
    }

    /// All the commands of a program, without its unknown words.
    pub fn commands(file: R) -> io::Result<Vec<Command>> {
        let (mut reader, mut commands) = (Self::new(file), Vec::new());
        while let Some(chunk) = reader.next_chunk()? {
            commands.extend(chunk.words().iter().filter_map(|word| word.command));
        }
        Ok(commands)
    }

    /// The next words, or `None` at the end of the file.
    pub fn next_chunk(&mut self) -> io::Result<Option<&Chunk>> {
        if self.chunk.is_last() {
            return Ok(None);
        }
        self.chunk.advance(&mut self.source, &mut self.lookalikes)?;
        Ok(Some(&self.chunk))
    }

    /// Shows every chunk to `visit`. Meanwhile, if the program is long, another thread reads on.
    pub(crate) fn for_each_chunk(
        &mut self,
        mut visit: impl FnMut(&Chunk) -> io::Result<()>,
    ) -> io::Result<()>
    where
        R: Send,
    {
        self.next_chunk()?.map_or(Ok(()), &mut visit)?;
        // WebAssembly has no threads.
        while cfg!(target_family = "wasm")
            && let Some(chunk) = self.next_chunk()?
        {
            visit(chunk)?;
        }
        if self.chunk.is_last() {
            return Ok(());
        }
        std::thread::scope(|scope| {
            let (sender, chunks) = sync_channel(READ_AHEAD);
            std::thread::Builder::new().spawn_scoped(scope, move || {
                while let Some(chunk) = self.next_chunk().map(|chunk| chunk.cloned()).transpose() {
                    let is_failure = chunk.is_err();
                    if sender.send(chunk).is_err() || is_failure {
                        break;
                    }
                }
            })?;
            chunks.into_iter().try_for_each(|chunk| visit(&chunk?))
        })
    }

    pub(crate) fn is_not_text(&self) -> bool {
        self.lookalikes.is_not_text
    }

    pub(crate) fn first_comment(&self) -> Option<Place> {
        self.lookalikes.comment
    }

    pub(crate) fn first_number(&self) -> Option<Place> {
        self.lookalikes.number
    }
}

/// How far a reader has come in a text. It holds for any text that begins with the same
/// [`bytes_read`](Self::bytes_read).
#[derive(Clone)]
pub(crate) struct Bookmark {
    chunk: Chunk,
    lookalikes: Lookalikes,
}

impl Bookmark {
    pub fn at_start() -> Self {
        Self { chunk: Chunk::before_start(), lookalikes: Lookalikes::default() }
    }

    pub fn bytes_read(&self) -> usize {
        self.chunk.bytes_read() as usize
    }

    /// The next words, if they can be told without reading past `end`.
    pub fn next_chunk(&mut self, text: &str, end: usize) -> io::Result<Option<&Chunk>> {
        if self.bytes_read() + CAPACITY >= end {
            return Ok(None);
        }
        let mut rest = &text.as_bytes()[self.bytes_read()..];
        let mut next = self.clone();
        next.chunk.advance(&mut rest, &mut next.lookalikes)?;
        // A word that is longer than the window is read to its end.
        if next.bytes_read() >= end {
            return Ok(None);
        }
        *self = next;
        Ok(Some(&self.chunk))
    }

    /// A reader of the rest of the text.
    pub fn reader(self, text: &str) -> ProgramReader<&[u8]> {
        let source = undecoded(&text.as_bytes()[self.bytes_read()..]);
        ProgramReader { source, chunk: self.chunk, lookalikes: self.lookalikes }
    }
}
