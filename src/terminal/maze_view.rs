use std::collections::HashSet;
use std::ops::RangeInclusive;

use anstyle::Style;
use eralk_core::{Machine, Maze, Position};

use super::style::{FAULT, ITEM, MARK, QUIET, ROBOT, WALL};

/// The part of a maze that fits a terminal, drawn in colour with numbered rows and columns.
pub struct MazeView<'a> {
    maze: &'a Maze,
    machine: &'a Machine,
    rows: RangeInclusive<u32>,
    /// Each column shown, and its width in characters.
    columns: Vec<(u32, usize)>,
    faults: HashSet<Position>,
}

impl<'a> MazeView<'a> {
    /// As much around `focus` as fits in `lines` by `characters`, ruler and caption included.
    pub fn around(
        focus: Position,
        maze: &'a Maze,
        machine: &'a Machine,
        (lines, characters): (usize, usize),
    ) -> Self {
        let rows = grow(focus.row, maze.grid.height(), lines.saturating_sub(2).max(3), |_| 1);
        let mut view = Self { maze, machine, rows, columns: Vec::new(), faults: HashSet::new() };
        let width = |col| {
            let labels = view.rows.clone().map(|row| view.label(Position::new(row, col)).0.len());
            labels.max().unwrap_or(1) + 1
        };
        let room = characters.saturating_sub(view.gutter() + 2);
        let cols = grow(focus.col, maze.grid.width(), room, width);
        view.columns = cols.map(|col| (col, width(col))).collect();
        view
    }

    pub fn mark_fault(&mut self, at: Position) {
        if self.rows.contains(&at.row) && self.cols().contains(&at.col) {
            self.faults.insert(at);
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let gutter = self.gutter();
        let mut lines = vec![format!("{QUIET}{:gutter$} {}{QUIET:#}", "", self.ruler())];
        for row in self.rows.clone() {
            let mut line = format!("{QUIET}{row:gutter$}{QUIET:#} ");
            for &(col, width) in &self.columns {
                let at = Position::new(row, col);
                let (label, style) = match self.label(at) {
                    (label, _) if self.faults.contains(&at) => (label + "!", FAULT),
                    plain => plain,
                };
                line += &format!("{style}{label}{style:#}{:1$}", "", width - label.len());
            }
            lines.push(line.trim_end().to_owned());
        }
        lines.extend(self.caption().map(|caption| format!("{QUIET}{caption}{QUIET:#}")));
        lines
    }

    fn cols(&self) -> RangeInclusive<u32> {
        self.columns[0].0..=self.columns[self.columns.len() - 1].0
    }

    fn gutter(&self) -> usize {
        self.rows.end().to_string().len()
    }

    /// The numbers of the first column shown and of every fifth, where they fit.
    fn ruler(&self) -> String {
        let total: usize = self.columns.iter().map(|column| column.1).sum();
        let (mut ruler, mut offset) = (String::new(), 0);
        for &(col, width) in &self.columns {
            let number = col.to_string();
            if offset == 0 || col % 5 == 0 && ruler.len() < offset && offset + number.len() <= total
            {
                ruler = format!("{ruler:offset$}{number}");
            }
            offset += width;
        }
        ruler
    }

    fn caption(&self) -> Option<String> {
        let grid = &self.maze.grid;
        let part = |noun: &str, shown: RangeInclusive<u32>, all: u32| {
            (shown != (1..=all))
                .then(|| format!("{noun} {}-{} of {all}", shown.start(), shown.end()))
        };
        let parts = [
            part("rows", self.rows.clone(), grid.height()),
            part("columns", self.cols(), grid.width()),
            (!self.faults.is_empty()).then(|| "! marks a fault".to_owned()),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// A cell as `^`, `>`, `v` or `<` for the robot, then `E`, `S`, `I` and `O`, or a stack such as `I12`.
    fn label(&self, at: Position) -> (String, Style) {
        let (grid, robot) = (self.machine.grid(), self.machine.robot());
        let stack = |letter: char, count: u32| match count {
            0 => None,
            1 => Some(letter.to_string()),
            count => Some(format!("{letter}{count}")),
        };
        let items = stack('I', grid.items(at));
        let wanted = stack('O', self.maze.wanted_at(at));
        let arrow = ["^", ">", "v", "<"][robot.heading as usize];
        let parts = [
            (grid.is_wall(at).then_some("#"), WALL),
            ((robot.position == at).then_some(arrow), ROBOT),
            ((self.maze.end == at).then_some("E"), MARK),
            ((self.maze.start == at).then_some("S"), MARK),
            (items.as_deref(), ITEM),
            (wanted.as_deref(), MARK),
        ];
        match parts.iter().find(|part| part.0.is_some()) {
            Some(&(_, style)) => (parts.iter().filter_map(|part| part.0).collect(), style),
            None => (".".to_owned(), QUIET),
        }
    }
}

/// The range within `1..=last` that spreads evenly from `centre` while its sizes fit in `room`.
fn grow(centre: u32, last: u32, room: usize, size: impl Fn(u32) -> usize) -> RangeInclusive<u32> {
    let (mut low, mut high, mut used) = (centre, centre, size(centre));
    while low > 1 || high < last {
        let next = if high == last || low > 1 && centre - low <= high - centre {
            low - 1
        } else {
            high + 1
        };
        used += size(next);
        if used > room {
            break;
        }
        (low, high) = (low.min(next), high.max(next));
    }
    low..=high
}
