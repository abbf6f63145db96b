//! Values that nobody can guess, and hashes.

use std::io;

use sha2::{Digest, Sha256};

/// 128 random bits, in hexadecimal.
pub fn token() -> io::Result<String> {
    Ok(format!("{:016x}{:016x}", seed()?, seed()?))
}

pub fn seed() -> io::Result<u64> {
    Ok(getrandom::u64()?)
}

pub fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}
