//! Values that nobody can guess, and hashes.

use std::io;

use sha2::{Digest, Sha256};

/// 128 random bits, in hexadecimal.
pub fn token() -> io::Result<String> {
    Ok(format!("{:016x}{:016x}", seed()?, seed()?))
}

/// A token that a child can type, such as `k7m4-xq2p-9dth`. It has 59 random bits: guessing one of
/// a thousand teams' at a million tries a second would take twenty years.
pub fn code() -> io::Result<String> {
    /// With nothing that looks like another: no 0, o, 1, i or l.
    const SYMBOLS: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
    let symbol = |_| Ok(char::from(SYMBOLS[(seed()? % SYMBOLS.len() as u64) as usize]));
    let group = |_| (0..4).map(symbol).collect::<io::Result<String>>();
    Ok((0..3).map(group).collect::<io::Result<Vec<_>>>()?.join("-"))
}

pub fn seed() -> io::Result<u64> {
    Ok(getrandom::u64()?)
}

pub fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// The same for a token in any letter case, with or without spaces and dashes.
pub fn hash_of_typed(token: &str) -> String {
    hash(&bare(token))
}

/// Only a token's letters and digits, in lower case.
pub fn bare(token: &str) -> String {
    token.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}
