use super::{MarkVerdict, Marker, PupilMarks, Task};
use crate::BYTE_ORDER_MARK;
use crate::spreadsheet::row;

impl Marker {
    /// The grid for a spreadsheet: a row for each pupil, and two columns for each task. A failing
    /// program has no stars, and the cells of a missing one are empty.
    pub fn csv(&self, rows: &[PupilMarks]) -> Vec<u8> {
        let headings = |task: &Task| ["stars", "commands"].map(|it| format!("{} {it}", task.name));
        let totals = ["pupil", "solved", "stars"].map(String::from);
        let headings = totals.into_iter().chain(self.tasks.iter().flat_map(headings));
        let mut file = BYTE_ORDER_MARK.as_bytes().to_vec();
        file.extend(row(headings.chain(["notes".into()])));
        file.extend(rows.iter().flat_map(|marks| row(self.cells(marks))));
        file
    }

    fn cells(&self, marks: &PupilMarks) -> Vec<String> {
        let mut cells = vec![marks.pupil.clone()];
        // Work that could not be read must not pass for work that earned nothing.
        let totals = [marks.solved().to_string(), marks.stars().to_string()];
        cells.extend(if marks.error.is_none() { totals } else { Default::default() });
        for task in &self.tasks {
            let mark = marks.results.get(&task.name).map(|it| it.mark);
            let tried = mark.filter(|mark| mark.verdict != MarkVerdict::NoProgram);
            let pair = tried.map(|mark| [mark.stars.to_string(), mark.commands.to_string()]);
            cells.extend(pair.unwrap_or_default());
        }
        let notes: Vec<&str> = marks.error.iter().chain(&marks.notes).map(String::as_str).collect();
        cells.push(notes.join(". "));
        cells
    }
}
