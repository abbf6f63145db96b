//! What the organisers see: the live scoreboard, and the effort behind it.

use std::collections::HashMap;

use eralk_engine::names::solver;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::Scoreboard;
use crate::clock::Millis;
use crate::settings::Settings;
use crate::store::{drafts, inputs, submissions};

/// Every team against every problem.
#[derive(Serialize, TS)]
pub struct Grid {
    pub(super) board: Scoreboard,
    /// For each of the board's teams and each of its problems; null where the team has not begun.
    pub(super) efforts: Vec<Vec<Option<Effort>>>,
}

/// A team has at least looked.
#[derive(Clone, Copy, Default, Serialize, TS)]
pub struct Effort {
    /// How many programs it has submitted.
    pub attempts: u32,
    /// When it last submitted or edited one.
    active_at: Option<Millis>,
}

impl Grid {
    pub(crate) fn read(db: &Connection, settings: &Settings) -> rusqlite::Result<Self> {
        let board =
            Scoreboard::read(db, settings, &settings.columns.iter().collect::<Vec<_>>(), None)?;
        // A puzzle may be a lesson, and a task's case too.
        let mut columns_of: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, column) in board.problems.iter().enumerate() {
            for name in column.cases.iter().cloned().chain([solver::named(&column.id)]) {
                columns_of.entry(name).or_default().push(index);
            }
        }
        let row_of: HashMap<_, _> =
            board.teams.iter().enumerate().map(|(row, it)| (it.id, row)).collect();
        let mut efforts = vec![vec![None; board.problems.len()]; board.teams.len()];
        let mut note = |team: i64, name: &str, attempts: u32, at: Option<Millis>| {
            let Some((&row, columns)) = row_of.get(&team).zip(columns_of.get(name)) else { return };
            for &column in columns {
                let effort: &mut Effort = efforts[row][column].get_or_insert_default();
                effort.attempts += attempts;
                effort.active_at = effort.active_at.max(at);
            }
        };
        inputs::opened(db)?.iter().for_each(|(team, problem)| note(*team, problem, 0, None));
        drafts::times(db)?.iter().for_each(|(team, name, at)| note(*team, name, 0, Some(*at)));
        for it in submissions::attempts(db)? {
            note(it.team, &it.problem, it.count, Some(it.last_at));
        }
        Ok(Self { board, efforts })
    }
}
