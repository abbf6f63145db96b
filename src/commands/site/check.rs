//! What the solver finds wrong with the puzzles, before a pupil does.

use std::collections::{HashMap, HashSet};

use eralk_core::wording::{counted, listed};
use eralk_core::{Command, Diagnostic, Instance, Machine, ProgramReader, Severity};
use eralk_engine::Solution;
use eralk_engine::course::Lesson;
use eralk_engine::names::composed;

use crate::puzzles::Puzzles;

/// The search within a lesson's buttons keeps a copy of the maze for each state. These hold it to
/// about a second and some hundreds of MiB.
const MOST_STATES: usize = 300_000;
const MOST_CELLS: usize = 40_000_000;

#[derive(Debug, thiserror::Error)]
enum Finding<'a> {
    #[error("`{0}` is {1}")]
    Impossible(&'a str, &'a str),
    #[error("`{0}` has no par, so solving it earns one star: {1}")]
    NoPar(&'a str, &'a str),
    #[error("par for `{0}` is {par}, and no such program was found within its `commands`", par = counted(*.1 as u64, "command"))]
    OutOfReach(&'a str, usize, Vec<Command>),
}

impl From<Finding<'_>> for Diagnostic {
    fn from(finding: Finding) -> Self {
        let help = match &finding {
            Finding::Impossible(..) => "redraw it in `eralk play`".into(),
            Finding::NoPar(..) => "make sure that it can be solved".into(),
            Finding::OutOfReach(_, _, lacking) => {
                format!("the solver also uses {}", listed(lacking.iter().map(|it| it.name())))
            }
        };
        let is_error = matches!(finding, Finding::Impossible(..));
        let severity = if is_error { Severity::Error } else { Severity::Warning };
        Self { severity, ..Self::error(finding, Some(help)) }
    }
}

/// Errors and warnings, each with the course's line for its puzzle if it has one.
pub fn findings(puzzles: &Puzzles, solutions: &[Solution]) -> Vec<Diagnostic> {
    let mut lessons = HashMap::new();
    for lesson in puzzles.course().into_iter().flat_map(|course| course.lessons()) {
        for name in lesson.puzzle_names() {
            // A case of a solver task may also be a lesson of its own.
            if !lesson.is_solver_task() || !lessons.contains_key(&name) {
                lessons.insert(name, lesson);
            }
        }
    }
    let diagnostic = |((name, instance), solution): (&(String, Instance), &Solution)| {
        let name = composed(name);
        let lesson = lessons.get(&name).copied();
        let found = Diagnostic::from(finding(&name, instance, solution, lesson)?);
        Some(match (&puzzles.file, lesson) {
            (Some(file), Some(lesson)) => file.blame(lesson, &name, found).in_file(&puzzles.path),
            // What the course does not set may be there to explore.
            _ => found.into_warning(),
        })
    };
    puzzles.mazes.iter().zip(solutions).filter_map(diagnostic).collect()
}

fn finding<'a>(
    name: &'a str,
    instance: &Instance,
    solution: &'a Solution,
    lesson: Option<&Lesson>,
) -> Option<Finding<'a>> {
    let summary = &solution.par.summary;
    let Some(text) = &solution.program else {
        let finding = if solution.is_impossible { Finding::Impossible } else { Finding::NoPar };
        return Some(finding(name, summary));
    };
    let offered = lesson.filter(|it| !it.is_solver_task())?.commands.as_ref()?;
    let program = ProgramReader::commands(text.as_bytes()).ok()?;
    let mut lacking = Command::ALL.to_vec();
    lacking.retain(|command| program.contains(command) && !offered.contains(command));
    let is_fair = lacking.is_empty() || is_solvable_with(instance, offered, program.len());
    (!is_fair).then_some(Finding::OutOfReach(name, program.len(), lacking))
}

/// Whether a search finds a program of at most this length, made only of these commands.
fn is_solvable_with(instance: &Instance, commands: &[Command], length: usize) -> bool {
    let maze = instance.maze();
    let cells = maze.grid.height() as usize * maze.grid.width() as usize;
    let most_states = MOST_STATES.min(MOST_CELLS / cells);
    let mut seen = HashSet::new();
    let mut layer = vec![Machine::new(maze)];
    for _ in 0..length {
        for machine in std::mem::take(&mut layer) {
            for &command in commands {
                let mut next = machine.clone();
                next.step(command);
                let piles: Vec<_> = next.grid().piles().map(|pile| (pile.at, pile.count)).collect();
                if !seen.insert((next.robot(), piles)) {
                    continue;
                } else if instance.goal().faults(maze, &next).count == 0 {
                    return true;
                } else if seen.len() > most_states {
                    return false;
                }
                layer.push(next);
            }
        }
    }
    false
}
