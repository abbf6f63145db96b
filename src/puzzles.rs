//! A teacher's puzzles with her course, as `site` publishes them and `mark` judges by them.

use eralk_core::{Diagnostic, Instance};
use eralk_engine::course::{self, Course, CourseFile};
use eralk_engine::names::Part;
use eralk_folder::{Folder, STARTER_COURSE, skipped_file, starter_puzzles};

use crate::terminal::show;

pub struct Puzzles {
    /// Those that can be read, and the ladders that the course asks for and the folder lacks.
    pub mazes: Vec<(String, Instance)>,
    pub file: Option<CourseFile>,
    /// Of the course's file, for messages.
    #[cfg_attr(not(feature = "solver"), expect(dead_code, reason = "only the solver blames it"))]
    pub path: String,
    /// One for each puzzle that is invalid, skipped or missing.
    pub errors: Vec<Diagnostic>,
}

impl Puzzles {
    pub fn built_in() -> Result<Self, Diagnostic> {
        let file = Some(CourseFile::read(STARTER_COURSE.as_bytes())?);
        let path = course::FILE.to_owned();
        Ok(Self { mazes: starter_puzzles(), file, path, errors: Vec::new() }.with_ladders())
    }

    /// Warns of the files in `Inputs/` that are not used. Fails if the course has a mistake.
    pub fn of(folder: &Folder) -> Result<Self, Diagnostic> {
        let file = folder.course()?;
        let path = folder.course_path().display().to_string();
        let survey = folder.survey();
        for unused in &survey.unused {
            if unused.path.split('/').next().and_then(Part::named) == Some(Part::Inputs) {
                show(&skipped_file(folder, unused).into_warning());
            }
        }
        let mut mazes = Vec::new();
        let mut errors = Vec::new();
        for name in &survey.names {
            match folder.read_puzzle(name) {
                Ok(instance) => mazes.push((name.clone(), instance)),
                Err(error) => errors.push(error),
            }
        }
        errors.extend(survey.skipped_puzzles.iter().map(|skipped| skipped_file(folder, skipped)));
        let missing = file.iter().flat_map(|file| file.missing(&survey.names));
        errors.extend(missing.map(|error| error.in_file(&path)));
        Ok(Self { mazes, file, path, errors }.with_ladders())
    }

    pub fn course(&self) -> Option<&Course> {
        self.file.as_ref().map(|file| &file.course)
    }

    fn with_ladders(mut self) -> Self {
        if let Some(file) = &self.file {
            file.course.add_ladders(&mut self.mazes);
            file.course.sort(&mut self.mazes, |(name, _)| name);
        }
        self
    }
}

/// Works out the pars on all cores.
#[cfg(feature = "solver")]
pub fn solve_all(mazes: &[&Instance]) -> Vec<eralk_engine::Solution> {
    use rayon::prelude::*;

    let bar = crate::terminal::progress_bar(mazes.len() as u64, "working out par {pos}/{len}");
    let solve = |instance: &&Instance| {
        let solution = eralk_engine::Solution::of(instance);
        bar.inc(1);
        solution
    };
    // One at a time, since a course's slowest mazes come together at its end.
    let solutions = mazes.par_iter().with_max_len(1).map(solve).collect();
    bar.finish_and_clear();
    solutions
}
