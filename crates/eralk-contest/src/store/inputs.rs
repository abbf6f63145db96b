use eralk_engine::fingerprint;
use rusqlite::{Connection, Result, named_params};
use serde::Serialize;
use ts_rs::TS;

use super::{Packed, insert, row, rows};
use crate::clock::Millis;
use crate::settings::{Issued, Kind, Problem};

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
    pub is_shared: bool,
    pub maze: Maze,
}

pub struct Maze {
    pub text: Packed,
    pub fingerprint: String,
}

impl Maze {
    pub fn of(text: &str) -> std::io::Result<Self> {
        Ok(Self { text: Packed::of(text.as_bytes())?, fingerprint: fingerprint(text.as_bytes()) })
    }
}

pub fn add(db: &Connection, it: &NewInput) -> Result<i64> {
    let sql = "INSERT INTO inputs (team, problem, class, issued_at, expires_at, is_shared, fingerprint, text)
        VALUES (:team, :problem, :class, :issued_at, :expires_at, :is_shared, :fingerprint, :text)";
    let values = named_params! {
        ":team": it.team,
        ":problem": it.problem,
        ":class": it.class,
        ":issued_at": it.issued_at,
        ":expires_at": it.expires_at,
        ":is_shared": it.is_shared,
        ":fingerprint": it.maze.fingerprint,
        ":text": it.maze.text,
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

/// The maze that all teams get for a problem, once one has.
pub fn shared(db: &Connection, problem: &str) -> Result<Option<Maze>> {
    let sql = "SELECT text, fingerprint FROM inputs WHERE problem = ? AND is_shared LIMIT 1";
    row(db, sql, [problem], |row| {
        Ok(Maze { text: row.get("text")?, fingerprint: row.get("fingerprint")? })
    })
}

/// The same, without its text.
pub fn shared_fingerprint(db: &Connection, problem: &str) -> Result<Option<String>> {
    let sql = "SELECT fingerprint FROM inputs WHERE problem = ? AND is_shared LIMIT 1";
    row(db, sql, [problem], |row| row.get("fingerprint"))
}

/// How many other teams have been dealt this maze for the problem.
pub fn other_holders(db: &Connection, team: i64, problem: &str, maze: &str) -> Result<u32> {
    let sql = "SELECT count(DISTINCT team) AS holders FROM inputs
        WHERE problem = :problem AND fingerprint = :maze AND team != :team";
    let values = named_params! { ":team": team, ":problem": problem, ":maze": maze };
    db.prepare_cached(sql)?.query_row(values, |row| row.get("holders"))
}

/// Each team and problem that there is an input for.
pub fn opened(db: &Connection) -> Result<Vec<(i64, String)>> {
    let sql = "SELECT DISTINCT team, problem FROM inputs";
    rows(db, sql, [], |row| Ok((row.get("team")?, row.get("problem")?)))
}

/// That of each problem's latest input.
pub fn kinds(db: &Connection) -> Result<Issued> {
    let sql = "SELECT problem, class, is_shared FROM inputs
        WHERE id IN (SELECT max(id) FROM inputs GROUP BY problem)";
    let kinds = rows(db, sql, [], |row| {
        Ok((
            row.get("problem")?,
            Kind { class: row.get("class")?, is_shared: row.get("is_shared")? },
        ))
    })?;
    Ok(kinds.into_iter().collect())
}

/// For the inputs of an earlier schema.
pub fn add_fingerprints(db: &Connection) -> Result<()> {
    for id in rows(db, "SELECT id FROM inputs", [], |row| row.get("id"))? {
        let maze =
            text(db, id, None)?.and_then(|packed| packed.unpacked().ok()).unwrap_or_default();
        let sql = "UPDATE inputs SET fingerprint = :fingerprint WHERE id = :id";
        db.execute(sql, named_params! { ":id": id, ":fingerprint": fingerprint(&maze) })?;
    }
    Ok(())
}
