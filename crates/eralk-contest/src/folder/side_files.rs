//! The files that SQLite keeps beside a database, and whose they are by their marks.
//!
//! SQLite cannot be asked, as it would apply them. The layouts are those of sqlite.org/fileformat.html.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::store::mark::{self, Mark};

const DATABASE_MAGIC: &[u8] = b"SQLite format 3\0";
const JOURNAL_MAGIC: &[u8] = &[0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7];
const HEADER_BYTES: usize = 100;

pub fn log(database: &Path) -> PathBuf {
    beside(database, "-wal")
}

pub fn journal(database: &Path) -> PathBuf {
    beside(database, "-journal")
}

/// It only indexes the log, and SQLite makes it anew.
pub fn log_index(database: &Path) -> PathBuf {
    beside(database, "-shm")
}

fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// Whose a log or a journal is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// There is none, or it holds no change.
    Nobody,
    ThisDatabase,
    Another,
    /// Neither it nor the database has a mark, as in version 1.
    Unknown,
}

/// The start of a database's first page.
pub struct Header {
    uses_log: bool,
    mark: Option<Mark>,
}

impl Header {
    /// `None` if the file is not a database.
    pub fn of_file(database: &Path) -> io::Result<Option<Self>> {
        Self::read(&mut File::open(database)?)
    }

    fn read(page: &mut impl Read) -> io::Result<Option<Self>> {
        let bytes = next::<HEADER_BYTES>(page)?.filter(|bytes| bytes.starts_with(DATABASE_MAGIC));
        Ok(bytes.map(|bytes| Self {
            uses_log: bytes[19] == 2,
            mark: Mark::new(number(&bytes, mark::OFFSET)),
        }))
    }

    pub fn owner_of_log(&self, log: &Path) -> io::Result<Owner> {
        let Some(marks) = marks_in_log(log)? else { return Ok(Owner::Nobody) };
        Ok(match self.mark {
            // As in every backup, and after a clean stop.
            _ if !self.uses_log => Owner::Another,
            None if marks.is_empty() => Owner::Unknown,
            Some(own) if marks.iter().any(|&it| it == own || it == mark::after(own)) => {
                Owner::ThisDatabase
            }
            _ => Owner::Another,
        })
    }

    /// A journal holds pages as they were before a transaction that a crash cut short.
    pub fn owner_of_journal(&self, journal: &Path) -> io::Result<Owner> {
        let Some(mut file) = open_if_present(journal)? else { return Ok(Owner::Nobody) };
        let Some(head) = next::<28>(&mut file)?.filter(|it| it.starts_with(JOURNAL_MAGIC)) else {
            return Ok(Owner::Nobody);
        };
        // The first record follows the head's sector: a page's number, and then the page.
        file.seek(SeekFrom::Start(u64::from(number(&head, 20)) + 4))?;
        let is_own = |before: Header| {
            self.mark == before.mark
                || self.mark.is_some() && self.mark == before.mark.map(mark::after)
        };
        // One that begins with another page is no transaction's of a running server.
        let is_own = Header::read(&mut file)?.is_none_or(is_own);
        Ok(if is_own { Owner::ThisDatabase } else { Owner::Another })
    }
}

/// The marks in a log's copies of the first page, or `None` if it holds no whole transaction.
pub fn marks_in_log(log: &Path) -> io::Result<Option<Vec<Mark>>> {
    let Some(mut file) = open_if_present(log)? else { return Ok(None) };
    let Some(head) = next::<32>(&mut file)? else { return Ok(None) };
    let page_bytes = i64::from(number(&head, 8)).max(HEADER_BYTES as i64);
    let mut marks = Vec::new();
    let mut has_commit = false;
    // Frames with another salt are left from before the log was last emptied.
    while let Some(frame) = next::<24>(&mut file)?.filter(|frame| frame[8..16] == head[16..24]) {
        let header = Header::read(&mut file)?.filter(|_| number(&frame, 0) == 1);
        marks.extend(header.and_then(|header| header.mark));
        has_commit |= number(&frame, 4) != 0;
        file.seek_relative(page_bytes - HEADER_BYTES as i64)?;
    }
    Ok(has_commit.then_some(marks))
}

fn open_if_present(path: &Path) -> io::Result<Option<BufReader<File>>> {
    path.exists().then(|| File::open(path).map(BufReader::new)).transpose()
}

/// The next bytes, or `None` if the file ends first.
fn next<const N: usize>(file: &mut impl Read) -> io::Result<Option<[u8; N]>> {
    let mut bytes = [0; N];
    match file.read_exact(&mut bytes) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        result => result.map(|()| Some(bytes)),
    }
}

fn number(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}
