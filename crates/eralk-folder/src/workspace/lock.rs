//! One writer at a time, among threads and among processes.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use parking_lot::MutexGuard;

use super::confine::OwnFolder;
use super::{OWN_FOLDER, Result, WorkError, Workspace};

/// Far longer than any write takes. A holder that Ctrl-Z has suspended would never let go.
const PATIENCE: Duration = Duration::from_secs(20);
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// The right to write, until it is dropped or the process ends.
pub struct Lock<'a> {
    _file: File,
    _turn: MutexGuard<'a, ()>,
}

impl Workspace {
    pub(super) fn lock(&self) -> Result<Lock<'_>> {
        let own = OwnFolder::at(self.folder.root(), OWN_FOLDER)?;
        let path = own.file("lock")?;
        let deadline = Instant::now() + PATIENCE;
        let Some(turn) = self.turn.try_lock_until(deadline) else {
            return Err(WorkError::Busy(path));
        };
        make(own.path(), &self.folder.outputs()).map_err(WorkError::unable("make", own.path()))?;
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(WorkError::unable("write", &path))?;
        // Any other error means a file system without locks, where one playground must still work.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                return Err(WorkError::Busy(path));
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        Ok(Lock { _file: file, _turn: turn })
    }
}

/// Makes `.eralk/`. It will hold copies of the programs, so it is open to the same users as they are.
fn make(own: &Path, outputs: &Path) -> io::Result<()> {
    match fs::create_dir(own) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(()),
        made => made?,
    }
    if let Ok(outputs) = outputs.metadata() {
        share_like(own, &outputs);
    }
    fs::write(own.join(".gitignore"), "*\n")
}

/// Lets other users at one of our files or folders only as far as they may get at `model`.
#[cfg_attr(not(unix), expect(unused_variables, reason = "access is inherited from the folder"))]
pub fn share_like(path: &Path, model: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};
        const OWNER_MAY_WRITE: u32 = 0o200;
        // Not every file system has groups and modes.
        let _ = std::os::unix::fs::chown(path, None, Some(model.gid()));
        let _ =
            fs::set_permissions(path, PermissionsExt::from_mode(model.mode() | OWNER_MAY_WRITE));
    }
}
