//! The only way from a name in a request to a file.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eralk_core::Instance;
use eralk_folder::{Folder, read_instance, stamp};
use parking_lot::Mutex;

use crate::http::{ApiError, Reply};
use crate::secret::fingerprint;

pub struct Files {
    pub folder: Folder,
    pub id: String,
    /// The folder's path with no links in it.
    real_root: PathBuf,
    /// Held from checking a file's version until it is written.
    pub writing: Mutex<()>,
    latest: Mutex<Option<(String, Loaded)>>,
}

#[derive(Clone)]
pub struct Loaded {
    pub instance: Arc<Instance>,
    pub version: String,
}

impl Files {
    pub fn new(folder: Folder) -> io::Result<Self> {
        let real_root = Path::new(".").join(folder.root()).canonicalize()?;
        let id = fingerprint(real_root.as_os_str().as_encoded_bytes());
        Ok(Self { folder, id, real_root, writing: Mutex::default(), latest: Mutex::default() })
    }

    pub fn instance_path(&self, name: &str) -> Reply<PathBuf> {
        Folder::check_name(name)?;
        confined(self.folder.instance(name), &self.folder.inputs())
    }

    pub fn program_path(&self, name: &str) -> Reply<PathBuf> {
        Folder::check_name(name)?;
        confined(self.folder.program(name), &self.folder.outputs())
    }

    pub fn results_path(&self) -> Reply<PathBuf> {
        confined(self.folder.root().join("results.csv"), &self.real_root)
    }

    /// The instance as it is on disk now. The latest is kept, since each keystroke needs it.
    pub fn instance(&self, name: &str) -> Reply<Loaded> {
        let path = self.instance_path(name)?;
        let version = stamp(&path);
        if let Some((known, loaded)) = &*self.latest.lock()
            && known == name
            && loaded.version == version
        {
            return Ok(loaded.clone());
        }
        let loaded = Loaded { instance: Arc::new(read_instance(&path)?), version };
        *self.latest.lock() = Some((name.to_owned(), loaded.clone()));
        Ok(loaded)
    }
}

/// Refuses a link that leads out of the folder or nowhere, and a pipe or a device, which could hang a read.
fn confined(path: PathBuf, folder: &Path) -> Reply<PathBuf> {
    let is_absent = path.symlink_metadata().is_err();
    let is_inside = |real: PathBuf| {
        real.is_file() && folder.canonicalize().is_ok_and(|folder| real.starts_with(folder))
    };
    if is_absent || path.canonicalize().is_ok_and(is_inside) {
        return Ok(path);
    }
    Err(ApiError::forbidden(format!(
        "{} is not a plain file in {}",
        path.display(),
        folder.display()
    )))
}
