use rusqlite::{Connection, Result};
use serde::Serialize;
use ts_rs::TS;

use super::{Packed, insert, row};
use crate::clock::Millis;

#[derive(Serialize, TS)]
pub struct Input {
    pub id: i64,
    pub class: String,
    pub issued_at: Millis,
    pub expires_at: Option<Millis>,
}

impl Input {
    pub fn is_valid_at(&self, time: Millis) -> bool {
        self.expires_at.is_none_or(|deadline| time <= deadline)
    }
}

/// The latest input that a team was given for a problem, expired or not.
pub fn current(db: &Connection, team: i64, problem: &str) -> Result<Option<Input>> {
    let sql = "SELECT id, class, issued_at, expires_at FROM inputs
        WHERE team = ? AND problem = ? ORDER BY id DESC LIMIT 1";
    row(db, sql, (team, problem), |row| {
        Ok(Input {
            id: row.get(0)?,
            class: row.get(1)?,
            issued_at: row.get(2)?,
            expires_at: row.get(3)?,
        })
    })
}

/// The input's id is not used.
pub fn add(db: &Connection, team: i64, problem: &str, input: &Input, text: &Packed) -> Result<i64> {
    let values = (team, problem, &input.class, input.issued_at, input.expires_at, &text.0);
    insert(db, "INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)
}

/// An input's text, if it is the team's. With no team, anyone's.
pub fn text(db: &Connection, id: i64, team: Option<i64>) -> Result<Option<Packed>> {
    row(
        db,
        "SELECT text FROM inputs WHERE id = ? AND team = coalesce(?, team)",
        (id, team),
        |row| row.get(0).map(Packed),
    )
}
