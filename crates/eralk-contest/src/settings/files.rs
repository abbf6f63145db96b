//! The mazes and the course that `contest.toml` names. They are kept with it in the database, so
//! that the last good settings and a backup are whole.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use eralk_core::{Diagnostic, Instance};
use eralk_folder::{Folder, read_up_to, stamp};

/// Larger ones would be too much for the database to hold a copy of for each team.
const MOST_FILE_BYTES: u64 = 16 << 20;

/// By their paths from the contest's folder, with `/`.
pub type Contents = BTreeMap<String, Vec<u8>>;

/// Where the files come from, and which of them have been read.
#[derive(Default)]
pub struct Files {
    /// Without it, only those in `contents` can be had.
    folder: Option<PathBuf>,
    pub contents: Contents,
    /// Of those that were looked for too, as they were before they were read.
    pub stamps: Vec<(PathBuf, String)>,
}

impl Files {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..Self::default() }
    }

    pub fn kept(contents: Contents) -> Self {
        Self { contents, ..Self::default() }
    }

    /// `None` if there is no such file.
    pub fn read(&mut self, path: &str) -> Result<Option<&[u8]>, Diagnostic> {
        if !Path::new(path)
            .components()
            .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
        {
            let help = Some("copy it into that folder, and give its path from there".into());
            return Err(Diagnostic::error(format!("{path} is outside the contest's folder"), help));
        }
        if let Some(folder) = &self.folder {
            let real = spelled(&folder.join(path));
            self.stamps.push((real.clone(), stamp(&real)));
            if real.is_file() {
                self.contents.insert(path.to_owned(), bounded(&real)?);
            }
        }
        Ok(self.contents.get(path).map(Vec::as_slice))
    }

    pub fn maze(&mut self, path: &str) -> Result<Option<Instance>, Diagnostic> {
        let instance = self.read(path)?.map(Instance::read).transpose();
        instance.map_err(|error| error.diagnostic().in_file(path))
    }
}

/// A puzzle of a play folder is found however that spells its file.
fn spelled(path: &Path) -> PathBuf {
    let in_play_folder = || {
        let inputs = path.parent().filter(|it| it.ends_with("Inputs") && !path.is_file())?;
        Some(Folder::at(inputs.parent()?).instance(path.file_stem()?.to_str()?))
    };
    in_play_folder().unwrap_or_else(|| path.to_owned())
}

fn bounded(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let bytes = read_up_to(path, MOST_FILE_BYTES)?;
    if bytes.len() as u64 > MOST_FILE_BYTES {
        let cause = format!("{} is over {} MiB", path.display(), MOST_FILE_BYTES >> 20);
        return Err(Diagnostic::error(cause, Some("have so large a maze generated".into())));
    }
    Ok(bytes)
}
