use rusqlite::{Connection, Result, named_params};
use serde::Serialize;
use ts_rs::TS;

use super::{Packed, insert, row, rows};
use crate::clock::Millis;
use crate::settings::{IssuedClasses, Problem};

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
///
/// Version 1 let a problem's class change, so the team may also hold an input of an earlier class.
pub fn current(db: &Connection, team: i64, problem: &Problem) -> Result<Option<Input>> {
    let sql = "SELECT id, class, issued_at, expires_at FROM inputs
        WHERE team = :team AND problem = :problem AND class = :class ORDER BY id DESC LIMIT 1";
    let values =
        named_params! { ":team": team, ":problem": problem.id, ":class": problem.class.name };
    row(db, sql, values, |row| {
        Ok(Input {
            id: row.get("id")?,
            class: row.get("class")?,
            issued_at: row.get("issued_at")?,
            expires_at: row.get("expires_at")?,
        })
    })
}

pub struct NewInput {
    pub team: i64,
    pub problem: String,
    pub class: &'static str,
    pub issued_at: Millis,
    pub expires_at: Option<Millis>,
    pub text: Packed,
}

pub fn add(db: &Connection, it: &NewInput) -> Result<i64> {
    let sql = "INSERT INTO inputs (team, problem, class, issued_at, expires_at, text)
        VALUES (:team, :problem, :class, :issued_at, :expires_at, :text)";
    let values = named_params! {
        ":team": it.team,
        ":problem": it.problem,
        ":class": it.class,
        ":issued_at": it.issued_at,
        ":expires_at": it.expires_at,
        ":text": it.text,
    };
    insert(db, sql, values)
}

/// Removes an input unless something was submitted for it, and gives the bytes of its text.
pub fn remove_if_unused(db: &Connection, id: i64, team: i64) -> Result<Option<u32>> {
    let sql = "DELETE FROM inputs WHERE id = :id
        AND NOT EXISTS (SELECT 1 FROM submissions WHERE team = :team AND input = :id)
        RETURNING length(text) AS bytes";
    row(db, sql, named_params! { ":id": id, ":team": team }, |row| row.get("bytes"))
}

/// An input's text, if it is the team's. With no team, anyone's.
pub fn text(db: &Connection, id: i64, team: Option<i64>) -> Result<Option<Packed>> {
    let sql = "SELECT text FROM inputs WHERE id = :id AND team = coalesce(:team, team)";
    row(db, sql, named_params! { ":id": id, ":team": team }, |row| row.get("text"))
}

/// The class of each problem's latest input.
pub fn classes(db: &Connection) -> Result<IssuedClasses> {
    let sql = "SELECT problem, class FROM inputs
        WHERE id IN (SELECT max(id) FROM inputs GROUP BY problem)";
    let classes = rows(db, sql, [], |row| Ok((row.get("problem")?, row.get("class")?)))?;
    Ok(classes.into_iter().collect())
}
