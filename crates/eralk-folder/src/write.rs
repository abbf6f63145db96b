use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;

use crate::file_error;

/// Whether a file with other content may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Replace {
    Never,
    Always,
}

/// What [`write_whole`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// The file now has the content.
    Yes,
    /// The file had exactly this content already.
    Already,
    /// The file has other content, and was left alone.
    No,
}

/// Writes a file whole or not at all, making its folder if need be.
pub fn write_whole(
    path: &Path,
    replace: Replace,
    content: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<Written, Diagnostic> {
    let attempt = || {
        let folder = make_parent(path)?;
        // Opened by hand, since a temporary file is otherwise readable by its owner alone.
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let mut draft = tempfile::Builder::new().prefix(".eralk-").make_in(folder, create)?;
        content(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        if replace == Replace::Always {
            return Ok(draft.persist(path).map(|_| Written::Yes)?);
        }
        match draft.persist_noclobber(path) {
            Ok(_) => Ok(Written::Yes),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
                let same = same_content(failure.file.path(), path)?;
                Ok(if same { Written::Already } else { Written::No })
            }
            Err(failure) => Err(failure.error),
        }
    };
    attempt().map_err(|error| file_error("write", path, &error))
}

/// Makes the folder that `path` lies in, if need be, and returns it.
pub fn make_parent(path: &Path) -> io::Result<PathBuf> {
    // The parent of a bare name is the empty path, which no system call accepts.
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn same_content(a: &Path, b: &Path) -> io::Result<bool> {
    if fs::metadata(a)?.len() != fs::metadata(b)?.len() {
        return Ok(false);
    }
    let (mut a, mut b) = (BufReader::new(File::open(a)?), File::open(b)?);
    let mut theirs = Vec::new();
    loop {
        let ours = a.fill_buf()?;
        theirs.resize(ours.len(), 0);
        b.read_exact(&mut theirs)?;
        if ours.is_empty() || ours != theirs {
            return Ok(ours.is_empty());
        }
        a.consume(theirs.len());
    }
}
