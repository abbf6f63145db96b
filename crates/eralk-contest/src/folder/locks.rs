//! Keeping processes out of each other's way. Some file systems have no locks, and a backup may lie
//! on a stick that is read-only, so a lock that cannot be had at all is done without.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

/// Locked for as long as a server runs.
pub const SERVING: &str = ".serving";
/// Locked while a command works on the database, and while a server opens or closes it.
const DOOR: &str = ".lock";

/// While this lasts, no server starts or stops in the folder, and no other command works there.
pub struct Entered {
    folder: PathBuf,
    _door: Option<File>,
}

/// A server's claim on its folder.
pub struct Serving {
    folder: PathBuf,
    _claim: Option<File>,
}

impl Entered {
    /// Waits for whoever is in there.
    pub fn folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), _door: locked(&folder.join(DOOR)) }
    }

    pub fn is_served(&self) -> bool {
        File::open(self.folder.join(SERVING))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// For a folder that is not served.
    pub fn serve(&self) -> Serving {
        Serving { folder: self.folder.clone(), _claim: locked(&self.folder.join(SERVING)) }
    }
}

impl Serving {
    pub fn enter(&self) -> Entered {
        Entered::folder(&self.folder)
    }
}

fn locked(path: &Path) -> Option<File> {
    let file = File::options().write(true).create(true).truncate(false).open(path).ok()?;
    file.lock().ok().map(|()| file)
}
