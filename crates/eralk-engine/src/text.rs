//! Files and programs as strings.

use std::io::{self, Read};

use eralk_core::{Command, Instance};
use sha2::{Digest, Sha256};

/// At the start of a file, it tells Windows programs that the text is UTF-8.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Drafts in browsers name the text that they grew from by its fingerprint, so this cannot change.
const FINGERPRINT_BYTES: usize = 12;

/// A short name for some bytes, which changes when they do.
pub fn fingerprint(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..FINGERPRINT_BYTES])
}

/// The same for a maze, however its file is written.
pub fn maze_fingerprint(instance: &Instance) -> String {
    fingerprint(instance.to_text().as_bytes())
}

/// A file as the judge reads it. Bytes that are not UTF-8 become `�`, which only separates words.
pub fn read_text(file: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    eralk_core::decoded(file).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A program file, one command a line.
pub fn program_text(program: &[Command]) -> String {
    let mut text = Vec::new();
    eralk_core::write_program(&mut text, program).expect("writing to memory cannot fail");
    String::from_utf8(text).expect("commands are written in ASCII")
}
