//! A course as a contest's problems: each of its mazes is a shared problem, and each of its lessons
//! a column.

use eralk_core::Diagnostic;
use eralk_engine::course::{self, Course};
use eralk_engine::names::Part;

use super::files::Files;
use super::{Column, Problem, Scoring, Sharing, Source};

const POINTS: u32 = 1;

pub fn read(
    folder: &str,
    files: &mut Files,
) -> Result<(Course, Vec<Problem>, Vec<Column>), Diagnostic> {
    let missing = |path: &str| Diagnostic::error(format!("there is no file {path}"), None);
    let path = format!("{folder}/{}", course::FILE);
    let text = files.read(&path)?.ok_or_else(|| missing(&path))?;
    let course = course::read(text).map_err(|error| error.in_file(&path))?;
    let mut problems: Vec<Problem> = Vec::new();
    let mut columns = Vec::new();
    for lesson in course.lessons() {
        let names = lesson.puzzle_names();
        for name in &names {
            if problems.iter().any(|known| known.id == *name) {
                continue;
            }
            let path = format!("{folder}/{}", Part::Inputs.path(name));
            let rung = || Some(lesson.ladder().into_iter().find(|it| it.0 == *name)?.1.instance());
            let instance = files.maze(&path)?.or_else(rung).ok_or_else(|| missing(&path))?;
            problems.push(Problem {
                id: name.clone(),
                class: instance.class(),
                source: Source::drawn(&instance),
                sharing: Sharing::Shared,
                valid_seconds: None,
                start: None,
            });
        }
        columns.push(Column {
            id: lesson.name.clone(),
            title: lesson.title.clone(),
            text: lesson.text.clone(),
            points: POINTS,
            dance_points: 0,
            scoring: Scoring::Solved,
            start: None,
            problems: names,
        });
    }
    Ok((course, problems, columns))
}
