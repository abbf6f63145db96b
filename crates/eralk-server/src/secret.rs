//! Values that nobody can guess, and hashes.

use sha2::{Digest, Sha256};

use crate::http::{ApiError, Reply};

/// 128 random bits, in hexadecimal.
pub fn token() -> Reply<String> {
    Ok(format!("{:016x}{:016x}", seed()?, seed()?))
}

pub fn seed() -> Reply<u64> {
    getrandom::u64().map_err(ApiError::internal)
}

pub fn hash(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// A short name for some bytes, which changes when they do.
pub fn fingerprint(bytes: &[u8]) -> String {
    hash(bytes)[..24].to_owned()
}
