//! Finding the files in `Inputs/` and `Outputs/`. The engine says what they are.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use eralk_engine::names::{Contents, Part, SNIFFED_BYTES, Skipped, is_litter};
use walkdir::WalkDir;

use crate::draft::remove_if_abandoned;
use crate::read::{file_names, stamp};

/// What a play folder held at one moment.
#[derive(Debug)]
pub struct Scan {
    pub contents: Contents,
    /// The folders that gain or lose an entry when a puzzle or a program comes or goes, with their stamps.
    stamps: Vec<(PathBuf, String)>,
}

impl Scan {
    pub fn of(root: &Path) -> Self {
        let root = Path::new(".").join(root);
        let mut stamps = vec![(root.clone(), stamp(&root))];
        let mut walk = Walk { root: &root, paths: Vec::new(), unreadable: Vec::new() };
        for (part, folder) in parts_in(&root) {
            stamps.push((root.join(&folder), stamp(&root.join(&folder))));
            walk.add(part, &root.join(folder), true);
        }

        let beginning = |path: &str| {
            let path = root.join(path);
            let mut bytes = Vec::new();
            if path.is_file() {
                let _ =
                    File::open(path).and_then(|it| it.take(SNIFFED_BYTES).read_to_end(&mut bytes));
            }
            bytes
        };
        let mut contents = Contents::of(walk.paths.iter().map(Vec::as_slice), beginning);
        for (part, skipped) in walk.unreadable {
            match part {
                Part::Inputs => contents.skipped_puzzles.push(skipped),
                Part::Outputs => contents.strays.push(skipped),
            }
        }
        Self { contents, stamps }
    }

    pub fn is_current(&self) -> bool {
        self.stamps.iter().all(|(folder, then)| stamp(folder) == *then)
    }
}

/// The folders in `root` that are `Inputs/` or `Outputs/` in any letter case, in order.
pub fn parts_in(root: &Path) -> Vec<(Part, String)> {
    let mut names = file_names(root);
    names.sort();
    let parts = names.into_iter().filter_map(|name| Some((Part::named(&name)?, name)));
    parts.filter(|(_, name)| root.join(name).is_dir()).collect()
}

struct Walk<'a> {
    root: &'a Path,
    paths: Vec<Vec<u8>>,
    unreadable: Vec<(Part, Skipped)>,
}

impl Walk<'_> {
    /// A link to a folder is followed only at the top, since it could lead round in a circle.
    fn add(&mut self, part: Part, folder: &Path, is_top: bool) {
        let is_wanted = |entry: &walkdir::DirEntry| {
            remove_if_abandoned(entry.path());
            !is_litter(&entry.file_name().to_string_lossy())
        };
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_wanted) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.path_is_symlink() && entry.path().is_dir() => {
                    if is_top && entry.depth() == 1 && !leads_up(entry.path(), folder) {
                        self.add(part, entry.path(), false);
                    }
                }
                Ok(entry) => self.paths.push(self.relative(entry.path())),
                Err(error) => {
                    let path = self.relative(error.path().unwrap_or(folder));
                    let error = error.io_error().map(ToString::to_string).unwrap_or_default();
                    let cause = format!("it could not be read: {error}");
                    self.unreadable
                        .push((part, Skipped::new(String::from_utf8_lossy(&path), cause)));
                }
            }
        }
    }

    fn relative(&self, path: &Path) -> Vec<u8> {
        let steps = path.strip_prefix(self.root).unwrap_or(path).iter();
        steps.map(|step| step.as_encoded_bytes()).collect::<Vec<_>>().join(&b'/')
    }
}

fn leads_up(link: &Path, folder: &Path) -> bool {
    fs::canonicalize(link)
        .is_ok_and(|target| fs::canonicalize(folder).is_ok_and(|it| it.starts_with(target)))
}
