//! The list of puzzles. A page asks for it every moment, which is how it follows other editors.

use eralk_engine::Progress;
use serde::Serialize;
use ts_rs::TS;

use super::{Result, Workspace};
use crate::{read_instance, stamp};

/// A puzzle, and how far its program has got.
#[derive(Clone, Serialize, TS)]
pub struct Puzzle {
    name: String,
    maze_version: String,
    program_stamp: String,
    class: Option<&'static str>,
    progress: Progress,
    commands: u64,
}

impl Workspace {
    /// Describes the puzzles of these names.
    pub fn puzzles(&self, names: Vec<String>) -> Vec<Puzzle> {
        let mut judged = self.judged.lock();
        let describe = |name: String| {
            let maze_version = stamp(&self.folder.instance(&name));
            let program_stamp = stamp(&self.folder.program(&name));
            let known = judged
                .remove(&name)
                .filter(|it| it.maze_version == maze_version && it.program_stamp == program_stamp);
            known.unwrap_or_else(|| {
                // A text that a page is told of must be in the history, however soon it is replaced.
                let _ = self.follow(&name);
                let (class, progress, commands) =
                    self.judge(&name).unwrap_or((None, Progress::Broken, 0));
                Puzzle { name, maze_version, program_stamp, class, progress, commands }
            })
        };
        let puzzles: Vec<Puzzle> = names.into_iter().map(describe).collect();
        *judged = puzzles.iter().map(|puzzle| (puzzle.name.clone(), puzzle.clone())).collect();
        puzzles
    }

    fn judge(&self, name: &str) -> Result<(Option<&'static str>, Progress, u64)> {
        let instance = read_instance(&self.instance_path(name)?)?;
        self.program_path(name)?;
        let report = self.folder.judge(name, &instance)?;
        let commands = report.as_ref().map_or(0, |report| report.commands);
        Ok((Some(instance.class().name), Progress::of(report.as_ref()), commands))
    }
}
