use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;

use crate::{Draft, file_error};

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

/// Why a path cannot be written, whatever the content.
#[derive(Debug, thiserror::Error)]
enum Obstacle {
    #[error("is read-only, so it was left alone")]
    ReadOnly,
    #[error("is a link that leads nowhere")]
    BrokenLink,
    #[error("is not a plain file")]
    NoPlainFile,
}

impl Obstacle {
    fn at(self, path: &Path) -> Diagnostic {
        let help = match self {
            Self::ReadOnly => "allow writing to it, or choose another name",
            Self::BrokenLink | Self::NoPlainFile => "remove it, or choose another name",
        };
        Diagnostic::error(format!("{} {self}", path.display()), Some(help.into()))
    }
}

/// Writes a file whole or not at all, making its folder if need be.
///
/// A replaced file keeps its mode, and a read-only one is refused. A link stays, and the file that
/// it leads to is written.
pub fn write_whole(
    path: &Path,
    replace: Replace,
    content: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<Written, Diagnostic> {
    Target::at(path, replace)?.write(path, content)
}

/// Writes many files into one folder, each whole or not at all, and replaces none. They are all
/// open at once, so this is for a hundred or so.
pub(crate) fn write_many(
    files: &[(PathBuf, impl AsRef<[u8]>)],
) -> Result<Vec<(PathBuf, Written)>, Diagnostic> {
    let Some((first, _)) = files.first() else { return Ok(Vec::new()) };
    let folder = first.parent().unwrap_or(first);
    let failed = |error| file_error("write into", folder, &error);
    let draft = Draft::beside(first).map_err(failed)?;
    let room = |index: usize| draft.path().with_extension(index.to_string());
    let mut begun = Vec::new();
    for (index, (_, content)) in files.iter().enumerate() {
        let mut file = File::create_new(room(index)).map_err(failed)?;
        file.write_all(content.as_ref()).map_err(failed)?;
        begun.push(file);
    }
    sync_together(begun).map_err(failed)?;
    let take = |(index, (path, _)): (usize, &(PathBuf, _))| {
        let taken = Target::at(path, Replace::Never)?.take(&draft, &room(index));
        Ok((path.clone(), taken.map_err(|error| file_error("write", path, &error))?))
    };
    files.iter().enumerate().map(take).collect()
}

/// A disk confirms writes that wait together far sooner than one after another.
fn sync_together(files: Vec<File>) -> io::Result<()> {
    const THREADS: usize = 16;
    std::thread::scope(|scope| {
        let threads: Vec<_> = (files.chunks(files.len().div_ceil(THREADS)))
            .map(|share| scope.spawn(|| share.iter().try_for_each(File::sync_all)))
            .collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("syncing does not panic"))
    })
}

/// Writes, at the free name `at`, a file that is fit to take the place of the one at `path`.
pub(crate) fn write_successor(path: &Path, at: &Path, content: &[u8]) -> Result<(), Diagnostic> {
    let target = Target { real_path: at.to_owned(), ..Target::at(path, Replace::Always)? };
    target.write(path, |file| file.write_all(content)).map(drop)
}

/// Refuses a file that [`write_whole`] would not replace.
pub(crate) fn check_replaceable(path: &Path) -> Result<(), Diagnostic> {
    Target::at(path, Replace::Always).map(drop)
}

/// The file to be written.
struct Target {
    /// Past any links.
    real_path: PathBuf,
    replace: Replace,
    /// Of the file to be replaced.
    #[cfg_attr(not(unix), allow(dead_code))]
    old: Option<fs::Metadata>,
}

impl Target {
    fn at(path: &Path, replace: Replace) -> Result<Self, Diagnostic> {
        let real_path = if path.is_symlink() {
            path.canonicalize().map_err(|_| Obstacle::BrokenLink.at(path))?
        } else {
            path.to_owned()
        };
        let old = real_path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(Obstacle::NoPlainFile.at(path));
        }
        let old = old.filter(|_| replace == Replace::Always);
        // A rename asks only the folder. The mode is looked at too, since root may open any file.
        let is_denied = || {
            let opened = File::options().write(true).open(&real_path);
            opened.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
        };
        if old.as_ref().is_some_and(|old| old.permissions().readonly() || is_denied()) {
            return Err(Obstacle::ReadOnly.at(path));
        }
        Ok(Self { real_path, replace, old })
    }

    /// `path` is the one for a message to name.
    fn write(
        &self,
        path: &Path,
        content: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<Written, Diagnostic> {
        let attempt = || {
            let draft = Draft::beside(&self.real_path)?;
            let mut file = self.create_like(&draft.path())?;
            content(&mut file)?;
            file.sync_all()?;
            drop(file);
            self.take(&draft, &draft.path())
        };
        attempt().map_err(|error| file_error("write", path, &error))
    }

    /// Creates a file with the mode and the owners of the one that it is to replace.
    fn create_like(&self, path: &Path) -> io::Result<File> {
        #[cfg(unix)]
        if let Some(old) = &self.old {
            use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
            let file = File::options().write(true).create_new(true).mode(old.mode()).open(path)?;
            // Only root may give a file away, and some file systems have neither owners nor modes.
            let _ = fchown(&file, None, Some(old.gid()));
            let _ = fchown(&file, Some(old.uid()), None);
            let _ = file.set_permissions(old.permissions());
            return Ok(file);
        }
        File::create_new(path)
    }

    /// `content` is a file within the draft.
    fn take(&self, draft: &Draft, content: &Path) -> io::Result<Written> {
        let renamed = draft.hold(|_| match self.replace {
            Replace::Always => fs::rename(content, &self.real_path),
            Replace::Never => rename_to_free_name(content, &self.real_path),
        });
        match renamed {
            Ok(()) => Ok(Written::Yes),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                let same = same_content(content, &self.real_path)?;
                Ok(if same { Written::Already } else { Written::No })
            }
            Err(error) => Err(error),
        }
    }
}

/// Fails with `AlreadyExists` if the name is taken, even by a process that is just as quick.
fn rename_to_free_name(from: &Path, to: &Path) -> io::Result<()> {
    let mut file = tempfile::TempPath::try_from_path(from)?;
    file.disable_cleanup(true);
    match file.persist_noclobber(to) {
        // exFAT and some network folders have neither an exclusive rename nor hard links, and
        // refuse them with various errors. Any file system can claim a name with an empty file.
        Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => {
            File::create_new(to)?;
            fs::rename(from, to).inspect_err(|_| drop(fs::remove_file(to)))
        }
        renamed => Ok(renamed?),
    }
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
