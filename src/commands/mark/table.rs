//! The grid for a terminal: the tasks in as many blocks as its width needs, and then the totals.

use std::io::{self, Write};

use anstyle::Style;
use console::Alignment::{Left, Right};
use console::{Term, measure_text_width, truncate_str};
use eralk_core::wording::counted;
use eralk_engine::MOST_STARS;
use eralk_engine::marks::{MarkVerdict, PupilMarks, Task};

use crate::terminal::harmless;
use crate::terminal::style::{BAD, GOOD, PLAIN, QUIET, WARNING};
use crate::terminal::table::{GAP, Table};

/// For a file or a pipe.
const USUAL_WIDTH: usize = 100;
/// The totals give a name in full.
const WIDEST_NAME: usize = 28;

type Cell = (String, Style);

/// Its heading, its par, and a cell for each pupil.
struct Column {
    heading: String,
    cells: Vec<Cell>,
}

impl Column {
    fn width(&self) -> usize {
        let texts = self.cells.iter().map(|(text, _)| text).chain([&self.heading]);
        texts.map(|text| measure_text_width(text)).max().unwrap_or(0)
    }
}

pub fn write(tasks: &[Task], rows: &[PupilMarks], out: &mut impl Write) -> io::Result<()> {
    let read: Vec<&PupilMarks> = rows.iter().filter(|row| row.error.is_none()).collect();
    let is_tried = |task: &&Task| {
        read.iter().any(|row| row.results[&task.name].mark.verdict != MarkVerdict::NoProgram)
    };
    let columns: Vec<Column> = tasks.iter().filter(is_tried).map(|it| column(it, &read)).collect();
    let names = names(&read);
    let width = Term::stdout().size_checked().map_or(USUAL_WIDTH, |(_, width)| width.into());
    for block in blocks(&columns, width.saturating_sub(names.width())) {
        table(&names, block).write(out)?;
        writeln!(out)?;
    }
    totals(tasks.len(), rows).write(out)?;
    match (tasks.len() - columns.len()) as u64 {
        0 => Ok(()),
        untried => {
            writeln!(out, "\nNot shown: {} that nobody has tried.", counted(untried, "puzzle"))
        }
    }
}

fn names(rows: &[&PupilMarks]) -> Column {
    let name = |row: &&PupilMarks| {
        (truncate_str(&harmless(&row.pupil), WIDEST_NAME, "…").into_owned(), PLAIN)
    };
    let cells = [("(par)".into(), QUIET)].into_iter().chain(rows.iter().map(name));
    Column { heading: "pupil".into(), cells: cells.collect() }
}

fn column(task: &Task, rows: &[&PupilMarks]) -> Column {
    // The numbers line up, and the stars stand beside them.
    let starred = |text: &str, stars: u8| {
        format!("{text} {:width$}", "*".repeat(stars.into()), width = MOST_STARS.into())
    };
    let cell = |row: &&PupilMarks| {
        let mark = row.results[&task.name].mark;
        match mark.verdict {
            MarkVerdict::Success => {
                let style = if mark.stars == MOST_STARS { GOOD } else { PLAIN };
                (starred(&mark.commands.to_string(), mark.stars), style)
            }
            MarkVerdict::Fail => (starred("FAIL", 0), BAD),
            MarkVerdict::NoProgram => (starred("-", 0), QUIET),
        }
    };
    let par = task.par().map_or("?".into(), |par| par.to_string());
    let cells = [(starred(&par, 0), QUIET)].into_iter().chain(rows.iter().map(cell));
    Column { heading: harmless(&task.name), cells: cells.collect() }
}

/// Each has at least one column, and more while they fit.
fn blocks(mut columns: &[Column], room: usize) -> Vec<&[Column]> {
    let mut blocks = Vec::new();
    while !columns.is_empty() {
        let mut used = 0;
        let fits = |column: &&Column| {
            used += GAP.len() + column.width();
            used < room
        };
        let (block, rest) = columns.split_at(columns.iter().take_while(fits).count().max(1));
        blocks.push(block);
        columns = rest;
    }
    blocks
}

fn table(names: &Column, block: &[Column]) -> Table {
    let headings = block.iter().map(|column| (column.heading.as_str(), Right));
    let mut table = Table::new(
        &[(names.heading.as_str(), Left)].into_iter().chain(headings).collect::<Vec<_>>(),
    );
    for row in 0..names.cells.len() {
        table.push_styled([names].into_iter().chain(block).map(|it| it.cells[row].clone()));
    }
    table
}

fn totals(tasks: usize, rows: &[PupilMarks]) -> Table {
    let solved = format!("solved of {tasks}");
    let stars = format!("stars of {}", tasks * usize::from(MOST_STARS));
    let mut table = Table::new(&[("pupil", Left), (&solved, Right), (&stars, Right), ("", Left)]);
    for row in rows {
        let totals = [row.solved().to_string(), row.stars().to_string()];
        // A low total may be the fault of a file, and the teacher must not miss that.
        let ([solved, stars], remark, style) = match (&row.error, row.notes.len() as u64) {
            (Some(_), _) => (Default::default(), "not read".into(), BAD),
            (None, 0) => (totals, String::new(), PLAIN),
            (None, notes) => (totals, counted(notes, "warning"), WARNING),
        };
        table.push(&[row.pupil.clone(), solved, stars, remark], 3, style);
    }
    table
}
