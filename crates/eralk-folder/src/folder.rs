use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use eralk_core::{Diagnostic, Instance, Report, judge};
use eralk_engine::course::{self, CourseFile};
use eralk_engine::names::{self, Part, Skipped, solver};

use crate::read::{file_error, file_names, open, read_instance};
use crate::scan::{Scan, parts_in};

/// A folder that holds, or will hold, `Inputs/` and `Outputs/`.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// Empty for the current folder, which keeps the paths in messages short.
    root: PathBuf,
    /// Spares a scan for each name whose file is missing, or is spelled another way.
    latest_scan: Arc<Mutex<Option<Arc<Scan>>>>,
}

/// What a play folder holds.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The puzzles' names, with numbers in order: `comb_n2` comes before `comb_n10`.
    pub names: Vec<String>,
    /// Puzzles that cannot be taken. No count of puzzles is true without them.
    pub skipped_puzzles: Vec<Skipped>,
    /// The other files in `Inputs/` and `Outputs/` that nothing reads, but for litter.
    pub unused: Vec<Skipped>,
}

impl Survey {
    /// All the files that are not used, the puzzles first.
    pub fn skipped(&self) -> Vec<Skipped> {
        [self.skipped_puzzles.as_slice(), &self.unused].concat()
    }
}

impl Folder {
    /// The play folder at this path. The default is the current folder.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), latest_scan: Arc::default() }
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of instances.
    pub fn inputs(&self) -> PathBuf {
        self.part(Part::Inputs)
    }

    /// The folder of programs.
    pub fn outputs(&self) -> PathBuf {
        self.part(Part::Outputs)
    }

    /// The instance file of this name, however it is spelled, or else where to write it.
    pub fn instance(&self, name: &str) -> PathBuf {
        self.file(Part::Inputs, name)
    }

    /// The program file of this name, however it is spelled, or else where to write it.
    pub fn program(&self, name: &str) -> PathBuf {
        match solver::file_in(name) {
            Some(file) => self.solvers().join(file),
            None => self.file(Part::Outputs, name),
        }
    }

    /// The folder of solvers.
    pub fn solvers(&self) -> PathBuf {
        self.root.join(solver::FOLDER)
    }

    /// The names of the solvers that are written in Python, in order.
    pub fn solver_names(&self) -> Vec<String> {
        let files = file_names(&self.solvers()).into_iter();
        let mut names: Vec<_> = files.map(|file| format!("{}/{file}", solver::FOLDER)).collect();
        names.retain(|name| solver::is_solver(name));
        names.sort_by(|a, b| alphanumeric_sort::compare_str(a, b));
        names
    }

    /// Looks through the folder afresh.
    pub fn survey(&self) -> Survey {
        let contents = &self.scan(|_| false).contents;
        let mut names: Vec<String> = contents.puzzles.keys().cloned().collect();
        names.sort_by(|a, b| alphanumeric_sort::compare_str(a, b));
        Survey {
            names,
            skipped_puzzles: contents.skipped_puzzles.clone(),
            unused: contents.unused(),
        }
    }

    /// The names of a [`survey`](Self::survey).
    pub fn names(&self) -> Vec<String> {
        self.survey().names
    }

    /// Refuses a name to save a puzzle under. One that is in use here already need not suit every system.
    pub fn check_name_to_save(&self, name: &str) -> Result<(), Diagnostic> {
        names::check(name)?;
        if self.instance(name).is_file() { Ok(()) } else { names::check_new(name) }
    }

    /// Reads the puzzle of this name.
    pub fn read_puzzle(&self, name: &str) -> Result<Instance, Diagnostic> {
        read_instance(&unless_endless(self.instance(name))?)
    }

    /// Judges the program of this name, if there is one.
    pub fn judge(&self, name: &str, instance: &Instance) -> Result<Option<Report>, Diagnostic> {
        let path = unless_endless(self.program(name))?;
        let failed = |error| file_error("read", &path, &error);
        if !path.is_symlink() && !path.try_exists().map_err(failed)? {
            return Ok(None);
        }
        judge(instance, open(&path)?).map(Some).map_err(failed)
    }

    /// The course's file, however it is spelled, or else where to write it.
    pub fn course_path(&self) -> PathBuf {
        let files = file_names(&self.root);
        self.root.join(course::file_among(files.iter().map(String::as_str)).unwrap_or(course::FILE))
    }

    /// Reads the course, if the folder has one.
    pub fn course(&self) -> Result<Option<CourseFile>, Diagnostic> {
        let path = unless_endless(self.course_path())?;
        let file = course_bytes(&path)?.as_deref().map(CourseFile::read).transpose();
        file.map_err(|error| error.in_file(path.display()))
    }

    fn part(&self, part: Part) -> PathBuf {
        let usual = self.root.join(part.folder());
        if usual.is_dir() {
            return usual;
        }
        let found = parts_in(&self.root).into_iter().find(|found| found.0 == part);
        found.map_or(usual, |(_, folder)| self.root.join(folder))
    }

    fn file(&self, part: Part, name: &str) -> PathBuf {
        let file = format!("{name}{}", part.ending());
        let usual = self.root.join(part.folder()).join(&file);
        if usual.is_file() {
            return usual;
        }
        let scan = self.scan(Scan::is_current);
        let files = scan.contents.puzzles.get(name);
        let found = match part {
            Part::Inputs => files.map(|files| &files.maze),
            Part::Outputs => files.and_then(|files| files.program.as_ref()),
        };
        match found.and_then(|path| path.split_once('/')) {
            Some((folder, file)) => self.root.join(folder).join(file),
            None => self.part(part).join(file),
        }
    }

    fn scan(&self, will_do: impl Fn(&Scan) -> bool) -> Arc<Scan> {
        let mut latest = self.latest_scan.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|scan| !will_do(scan));
        latest.get_or_insert_with(|| Arc::new(Scan::of(&self.root))).clone()
    }
}

/// The file's content if it is there. Of one past the limit, only enough to tell that.
pub(crate) fn course_bytes(path: &Path) -> Result<Option<Vec<u8>>, Diagnostic> {
    if path.symlink_metadata().is_err() {
        return Ok(None);
    }
    crate::read_up_to(path, course::MOST_BYTES as u64).map(Some)
}

/// Refuses a pipe or a device, which could keep a whole listing waiting for ever.
fn unless_endless(path: PathBuf) -> Result<PathBuf, Diagnostic> {
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(Diagnostic::error(format!("{} is not a plain file", path.display()), None));
    }
    Ok(path)
}
