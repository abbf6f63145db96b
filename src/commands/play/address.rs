//! A folder's address: a port and a secret that stay the same, so that tabs and bookmarks last.
//!
//! Neither is kept in the play folder, which gets copied and handed in, and which others may be able
//! to read. They follow from a folder that only this user can open:
//!
//! | entry | what it holds |
//! | --- | --- |
//! | `key-v1` | random bytes, which give each folder's secret when hashed with its path |
//! | `ports-v1/PORT` | the path of the folder that has this port |

use std::fs;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use eralk_engine::fingerprint;
use eralk_folder::{Replace, write_whole};
use etcetera::BaseStrategy;

const PORTS: RangeInclusive<u16> = 4747..=4846;

type Key = [u8; 32];

/// What this user's playgrounds remember between runs.
pub struct Memory {
    /// Nothing, if there is no place to keep anything.
    place: Option<PathBuf>,
    key: Key,
}

impl Memory {
    /// Uses the user's state folder, or failing that a private one among the temporary files.
    pub fn open() -> Result<Self, getrandom::Error> {
        let mut fresh = Key::default();
        getrandom::fill(&mut fresh)?;
        let at = |place: PathBuf| {
            make_private(&place).ok()?;
            Some(Self { key: stored_key(&place, fresh)?, place: Some(place) })
        };
        let lasting = state_folder().and_then(at).or_else(|| at(temporary_folder()));
        Ok(lasting.unwrap_or(Self { place: None, key: fresh }))
    }

    /// Whether the next run will have the same secrets.
    pub fn is_lasting(&self) -> bool {
        self.place.is_some()
    }

    /// One folder's secret tells nothing of another's: the key has a fixed length, and the hash is cut short.
    pub fn secret(&self, folder: &Path) -> String {
        fingerprint(&[&self.key, folder.as_os_str().as_encoded_bytes()].concat())
    }

    /// Where to try listening: at the folder's own port, then at unclaimed ones, then at others'.
    pub fn addresses(&self, folder: &Path) -> Vec<SocketAddr> {
        let mut ports: Vec<u16> = PORTS.collect();
        ports.sort_by_cached_key(|&port| self.claim(port, folder));
        ports.into_iter().map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect()
    }

    /// Gives the folder this port from now on, unless either is spoken for.
    pub fn remember(&self, folder: &Path, port: u16) {
        if self.claim(port, folder) == Claim::Nobody
            && PORTS.into_iter().all(|port| self.claim(port, folder) != Claim::ThisFolder)
            && let Some(path) = self.port_file(port)
        {
            let owner = folder.to_string_lossy();
            // Without it the folder is served all the same, only perhaps at another port next time.
            let _ = write_whole(&path, Replace::Always, |file| file.write_all(owner.as_bytes()));
        }
    }

    fn claim(&self, port: u16, folder: &Path) -> Claim {
        match self.port_file(port).and_then(|path| fs::read_to_string(path).ok()) {
            Some(owner) if owner == folder.to_string_lossy() => Claim::ThisFolder,
            Some(owner) if Path::new(&owner).exists() => Claim::OtherFolder,
            _ => Claim::Nobody,
        }
    }

    fn port_file(&self, port: u16) -> Option<PathBuf> {
        Some(self.place.as_ref()?.join("ports-v1").join(port.to_string()))
    }
}

/// Whose a port is, from the best to take to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    ThisFolder,
    Nobody,
    OtherFolder,
}

/// The key that is there, or else `fresh` once it is. Of two first runs at once, one key wins.
fn stored_key(place: &Path, fresh: Key) -> Option<Key> {
    let path = place.join("key-v1");
    let read = || Key::try_from(fs::read(&path).ok()?).ok();
    let is_there = path.exists();
    read().or_else(|| {
        // A temporary file is its owner's alone from the start.
        let mut file = tempfile::NamedTempFile::new_in(place).ok()?;
        file.write_all(&fresh).and_then(|()| file.as_file().sync_all()).ok()?;
        let _ = if is_there { file.persist(&path) } else { file.persist_noclobber(&path) };
        read()
    })
}

fn state_folder() -> Option<PathBuf> {
    let system = etcetera::choose_base_strategy().ok()?;
    // On Windows that is AppData\Local, which stays on this machine as the paths in it do.
    Some(system.state_dir().unwrap_or_else(|| system.cache_dir()).join("eralk"))
}

#[cfg(unix)]
fn temporary_folder() -> PathBuf {
    std::env::temp_dir().join(format!("eralk-{}", rustix::process::geteuid().as_raw()))
}

/// Refuses a folder that another user has made, or can open.
#[cfg(unix)]
fn make_private(place: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
    const OWNER_ONLY: u32 = 0o700;
    const OTHERS: u32 = 0o077;

    fs::DirBuilder::new().recursive(true).mode(OWNER_ONLY).create(place)?;
    let entry = place.symlink_metadata()?;
    let is_ours = entry.is_dir() && entry.uid() == rustix::process::geteuid().as_raw();
    if is_ours && entry.mode() & OTHERS != 0 {
        fs::set_permissions(place, PermissionsExt::from_mode(OWNER_ONLY))?;
    }
    // Some file systems agree to any mode, and keep none.
    let is_private = is_ours && place.metadata()?.mode() & OTHERS == 0;
    if is_private { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
}

/// On Windows each user has temporary files of their own.
#[cfg(not(unix))]
fn temporary_folder() -> PathBuf {
    std::env::temp_dir().join("eralk")
}

/// On Windows a folder within the user's profile is as private as that is.
#[cfg(not(unix))]
fn make_private(place: &Path) -> io::Result<()> {
    fs::create_dir_all(place)
}
