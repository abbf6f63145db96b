//! The list of puzzles. A page asks for it every moment, which is how it follows other editors.

use eralk_core::{Report, judge};
use eralk_engine::Progress;
use serde::Serialize;
use ts_rs::TS;

use super::mazes::KnownMaze;
use super::programs::read;
use super::{Result, Workspace};
use crate::stamp;

/// A puzzle, and how far its program has got.
#[derive(Clone, Serialize, TS)]
#[ts(rename = "PuzzleEntry")]
pub struct Puzzle {
    name: String,
    maze_version: String,
    program_stamp: String,
    class: Option<&'static str>,
    progress: Progress,
    commands: u64,
    /// The shortest program that is known to solve the maze as it is now, the present one included.
    best: Option<Best>,
    #[serde(skip)]
    history_stamp: String,
}

/// A working program.
#[derive(Clone, Serialize, TS)]
pub struct Best {
    /// Its id as a version.
    id: String,
    commands: u64,
}

/// A solver in Python.
#[derive(Serialize, TS)]
pub struct SolverEntry {
    /// Such as `solvers/mine.py`.
    name: String,
    stamp: String,
}

impl Workspace {
    /// Describes the solvers.
    pub fn solvers(&self) -> Vec<SolverEntry> {
        let describe = |name: String| {
            let stamp = stamp(&self.folder.program(&name));
            let _ = self.follow(&name);
            SolverEntry { name, stamp }
        };
        self.folder.solver_names().into_iter().map(describe).collect()
    }

    /// Describes the puzzles of these names.
    pub fn puzzles(&self, names: Vec<String>) -> Vec<Puzzle> {
        let mut judged = self.judged.lock();
        let describe = |name: String| {
            let maze_version = stamp(&self.folder.instance(&name));
            let program_stamp = stamp(&self.folder.program(&name));
            let known = judged.remove(&name).filter(|it| {
                it.maze_version == maze_version
                    && it.program_stamp == program_stamp
                    && it.history_stamp == self.history_stamp(&name)
            });
            known.unwrap_or_else(|| {
                // A text that a page is told of must be in the history, however soon it is replaced.
                let _ = self.follow(&name);
                let broken = Puzzle {
                    history_stamp: self.history_stamp(&name),
                    name,
                    maze_version,
                    program_stamp,
                    class: None,
                    progress: Progress::Broken,
                    commands: 0,
                    best: None,
                };
                self.judge(&broken).unwrap_or(broken)
            })
        };
        let puzzles: Vec<Puzzle> = names.into_iter().map(describe).collect();
        *judged = puzzles.iter().map(|puzzle| (puzzle.name.clone(), puzzle.clone())).collect();
        puzzles
    }

    fn judge(&self, puzzle: &Puzzle) -> Result<Puzzle> {
        let name = &puzzle.name;
        let maze = self.known_maze(name)?;
        self.program_path(name)?;
        let report = self.folder.judge(name, &maze.instance)?;
        let progress = Progress::of(report.as_ref());
        let commands = report.map_or(0, |report| report.commands);
        let kept = self.best_kept(name, &maze);
        let is_record =
            progress == Progress::Solved && kept.as_ref().is_none_or(|it| commands < it.commands);
        let present = is_record.then(|| self.keep_as_best(name, &maze)).flatten();
        let class = Some(maze.instance.class().name);
        Ok(Puzzle { class, progress, commands, best: present.or(kept), ..puzzle.clone() })
    }

    fn best_kept(&self, name: &str, maze: &KnownMaze) -> Option<Best> {
        let history = self.stored_history(name).ok()?.index;
        // Where nothing was ever solved, this spares writing the maze out for its fingerprint.
        history.treasured()?;
        let best = history.best(maze.fingerprint())?;
        Some(Best { id: best.id.clone(), commands: best.commands })
    }

    /// For a working program that the history does not know to work: the maze has changed since it
    /// was kept, or the folder cannot be written to.
    fn keep_as_best(&self, name: &str, maze: &KnownMaze) -> Option<Best> {
        let text = read(&self.program_path(name).ok()?).ok()?.text;
        let report = judge(&maze.instance, &*text.bytes).ok().filter(Report::is_success)?;
        let _ = self.lock().and_then(|_lock| self.stored_history(name)?.judge_again(&text));
        Some(Best { id: text.id, commands: report.commands })
    }
}
