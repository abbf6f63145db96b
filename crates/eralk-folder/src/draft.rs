//! Hidden folders in which files are made before they take their names.
//!
//! A draft goes away however its process ends. Dropping it covers errors and panics, and
//! [`discard_drafts`] covers Ctrl-C. After `kill -9` or a power cut the system has released the
//! draft's lock, by which the next process to use the folder knows to remove it.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

const PREFIX: &str = ".eralk-draft-";
const LOCK: &str = "lock";
/// Where no lock tells, a draft this old is taken to be abandoned: no write lasts a day.
const LONGEST_LIFE: Duration = Duration::from_secs(24 * 3600);

static DRAFTS: Mutex<Drafts> =
    Mutex::new(Drafts { open: BTreeSet::new(), swept_folders: BTreeSet::new() });

static BEFORE_EACH: OnceLock<fn()> = OnceLock::new();

struct Drafts {
    open: BTreeSet<PathBuf>,
    /// Each is searched once, or else writing n files into one folder would take n² steps.
    swept_folders: BTreeSet<PathBuf>,
}

fn drafts() -> MutexGuard<'static, Drafts> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Room to make a file or a folder, on the same disk as the place that it is meant for.
pub struct Draft {
    folder: PathBuf,
    lock: Option<File>,
}

impl Draft {
    /// Makes the room, and the folder that `target` is to lie in.
    pub fn beside(target: &Path) -> io::Result<Self> {
        BEFORE_EACH.get().inspect(|prepare| prepare());
        let parent = crate::make_parent(target)?;
        if drafts().swept_folders.insert(parent.clone()) {
            let entries = fs::read_dir(&parent).into_iter().flatten().flatten();
            entries.for_each(|entry| remove_if_abandoned(&entry.path()));
        }
        let mut drafts = drafts();
        // Made by hand, since the library's errors name the hidden folder, which tells users nothing.
        let mut builder = tempfile::Builder::new();
        let made = builder
            .prefix(PREFIX)
            .disable_cleanup(true)
            .make_in(parent, |it| fs::create_dir(it))?;
        let mut draft = Self { folder: made.path().to_owned(), lock: None };
        drafts.open.insert(draft.folder.clone());
        let lock = File::create(draft.folder.join(LOCK));
        drop(drafts);

        // The lock file has content only once it is held. Some file systems have no locks.
        let lock = draft.lock.insert(lock?);
        if lock.lock().is_ok() {
            lock.write_all(b"held")?;
        }
        Ok(draft)
    }

    /// Where to make the file or the folder. Whatever is made beside it is removed with the draft.
    pub fn path(&self) -> PathBuf {
        self.folder.join("content")
    }

    /// Holds Ctrl-C off for a few quick steps, such as those that give the draft its name.
    /// They must begin no other draft or whole write, which would wait for them.
    pub fn hold<T>(&self, steps: impl FnOnce(&Path) -> T) -> T {
        let _held = drafts();
        steps(&self.path())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // Windows and NFS do not remove a folder with an open file in it.
        self.lock = None;
        let mut drafts = drafts();
        let _ = fs::remove_dir_all(&self.folder);
        drafts.open.remove(&self.folder);
    }
}

/// Has `prepare` called before each draft is made, so that only a process which writes need get
/// ready to call [`discard_drafts`]. A second one is ignored.
pub fn before_each_draft(prepare: fn()) {
    BEFORE_EACH.get_or_init(|| prepare);
}

/// Removes this process's drafts and calls `exit`. Until that returns, no write begins or ends.
pub fn discard_drafts(exit: impl FnOnce()) {
    /// The thread that fills a draft may add a file to it while it is being removed.
    const ATTEMPTS: usize = 10;
    let drafts = drafts();
    for folder in &drafts.open {
        (0..ATTEMPTS).any(|_| fs::remove_dir_all(folder).is_ok());
    }
    exit();
}

/// Removes a folder's entry if it is a draft whose process is gone.
pub(crate) fn remove_if_abandoned(entry: &Path) {
    let name = entry.file_name().unwrap_or_default().as_encoded_bytes();
    if name.starts_with(PREFIX.as_bytes()) && is_abandoned(entry) {
        let _ = fs::remove_dir_all(entry);
    }
}

fn is_abandoned(draft: &Path) -> bool {
    if let Ok(lock) = File::options().read(true).write(true).open(draft.join(LOCK))
        && lock.metadata().is_ok_and(|metadata| metadata.len() > 0)
    {
        match lock.try_lock() {
            Ok(()) => return true,
            Err(TryLockError::WouldBlock) => return false,
            Err(TryLockError::Error(_)) => {}
        }
    }
    let changed = draft.metadata().and_then(|metadata| metadata.modified());
    changed.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LONGEST_LIFE))
}
