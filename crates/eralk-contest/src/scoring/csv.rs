//! The results as a file for a spreadsheet.

use eralk_engine::{BYTE_ORDER_MARK, spreadsheet};

use super::Grid;
use super::grid::Effort;
use super::scoreboard::{Achieved, Standing};
use crate::clock;

const PER_PROBLEM: [&str; 6] =
    ["points", "solved at", "shortest", "dance cleared", "dance notes hit", "dance notes"];

impl Grid {
    /// Sheets may refer to its columns by their places, so a new one goes at the end.
    pub fn csv(&self) -> Vec<u8> {
        let ids = self.board.problems.iter().map(|problem| &problem.id);
        let mut headings =
            Vec::from(["rank", "team", "points", "last points at"].map(String::from));
        headings.extend(ids.clone().flat_map(|id| PER_PROBLEM.map(|what| format!("{id} {what}"))));
        headings.extend(ids.map(|id| format!("{id} attempts")));
        headings.extend(["bonus points", "bonus reasons"].map(String::from));
        let rows = self.board.teams.iter().zip(&self.efforts).flat_map(|(team, it)| row(team, it));
        BYTE_ORDER_MARK.bytes().chain(spreadsheet::row(headings)).chain(rows).collect()
    }
}

fn row(team: &Standing, efforts: &[Option<Effort>]) -> Vec<u8> {
    let mut cells = vec![
        team.rank.map_or("withdrawn".into(), |rank| rank.to_string()),
        team.name.clone(),
        team.points.to_string(),
        team.last_points_at.map(clock::local).unwrap_or_default(),
    ];
    cells.extend(team.results.iter().flat_map(|it| it.as_ref().map(result).unwrap_or_default()));
    cells.extend(efforts.iter().map(|it| it.map_or(0, |effort| effort.attempts).to_string()));
    cells.push(team.bonuses.iter().map(|it| i64::from(it.points)).sum::<i64>().to_string());
    cells.push(team.bonuses.iter().map(|it| it.reason.as_str()).collect::<Vec<_>>().join(" / "));
    spreadsheet::row(cells)
}

fn result(it: &Achieved) -> [String; PER_PROBLEM.len()] {
    let dance =
        it.dance.map(|it| [it.cleared.to_string(), it.notes_hit.to_string(), it.notes.to_string()]);
    let [cleared, hit, notes] = dance.unwrap_or_default();
    [
        it.points.to_string(),
        clock::local(it.solved_at),
        it.shortest.to_string(),
        cleared,
        hit,
        notes,
    ]
}
