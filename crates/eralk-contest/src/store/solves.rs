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

/// What a successful submission has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    First,
    Shorter,
    Nothing,
}

/// Takes in a successful submission that was stored as `id`.
pub fn add(db: &Connection, it: &NewSubmission, id: i64) -> Result<Gain> {
    let gain = gain(db, it)?;
    if gain != Gain::Nothing {
        let sql = "INSERT INTO records (team, problem, commands, at)
            VALUES (:team, :problem, :commands, :at)";
        let values = named_params! {
            ":team": it.team,
            ":problem": it.problem,
            ":commands": it.commands,
            ":at": it.at,
        };
        db.prepare_cached(sql)?.execute(values)?;
    }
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
    db.prepare_cached(sql)?.execute(values).map(|_| gain)
}

pub fn gain(db: &Connection, it: &NewSubmission) -> Result<Gain> {
    Ok(match of(db, it.team, &it.problem)? {
        _ if !it.success => Gain::Nothing,
        None => Gain::First,
        Some(solve) if it.commands < solve.shortest => Gain::Shorter,
        Some(_) => Gain::Nothing,
    })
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
    pub shortest_at: Millis,
}

/// As they stood at a time.
pub fn all(db: &Connection, until: Millis) -> Result<Vec<Scored>> {
    // A team's records are in the order of their lengths, so the latest is the shortest.
    let sql = "SELECT team, problem, min(at), min(commands), max(at)
        FROM records WHERE at <= ? GROUP BY team, problem";
    // By position, since finding each of thousands of values by name would slow the scoreboard.
    rows(db, sql, [until], |row| {
        let (team, problem, at, shortest, shortest_at) = row.try_into()?;
        Ok(Scored { team, problem, at, shortest, shortest_at })
    })
}

pub fn problems(db: &Connection) -> Result<Vec<String>> {
    rows(db, "SELECT DISTINCT problem FROM solves", [], |row| row.get("problem"))
}
