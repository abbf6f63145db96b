use rusqlite::{Connection, Result, named_params};
use serde::Serialize;
use ts_rs::TS;

use super::submissions::NewSubmission;
use super::{row, rows};
use crate::clock::Millis;

/// What a team has achieved on one problem.
#[derive(Serialize, TS)]
pub struct Solve {
    /// When it first succeeded.
    pub at: Millis,
    pub shortest: u32,
    /// Its latest successful submission, which is the one to dance, and that one's input.
    pub submission: i64,
    pub input: i64,
}

/// Takes in a successful submission that was stored as `id`, and says whether it is the first.
pub fn add(db: &Connection, it: &NewSubmission, id: i64) -> Result<bool> {
    let is_first = of(db, it.team, &it.problem)?.is_none();
    let sql = "INSERT INTO solves (team, problem, at, shortest, latest)
        VALUES (:team, :problem, :at, :commands, :id) ON CONFLICT DO UPDATE
        SET at = min(at, :at), shortest = min(shortest, :commands), latest = :id";
    let values = named_params! {
        ":team": it.team,
        ":problem": it.problem,
        ":at": it.at,
        ":commands": it.commands,
        ":id": id,
    };
    db.prepare_cached(sql)?.execute(values).map(|_| is_first)
}

pub fn of(db: &Connection, team: i64, problem: &str) -> Result<Option<Solve>> {
    let sql = "SELECT it.at AS at, shortest, latest, input
        FROM solves it JOIN submissions ON id = latest
        WHERE it.team = :team AND it.problem = :problem";
    row(db, sql, named_params! { ":team": team, ":problem": problem }, |row| {
        Ok(Solve {
            at: row.get("at")?,
            shortest: row.get("shortest")?,
            submission: row.get("latest")?,
            input: row.get("input")?,
        })
    })
}

/// A solve, as far as the scoreboard shows it.
pub struct Scored {
    pub team: i64,
    pub problem: String,
    pub at: Millis,
    pub shortest: u32,
}

pub fn all(db: &Connection) -> Result<Vec<Scored>> {
    rows(db, "SELECT team, problem, at, shortest FROM solves", [], |row| {
        Ok(Scored {
            team: row.get("team")?,
            problem: row.get("problem")?,
            at: row.get("at")?,
            shortest: row.get("shortest")?,
        })
    })
}

pub fn problems(db: &Connection) -> Result<Vec<String>> {
    rows(db, "SELECT DISTINCT problem FROM solves", [], |row| row.get("problem"))
}
