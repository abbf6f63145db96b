use rusqlite::{Connection, Result, named_params};
use serde::Serialize;
use ts_rs::TS;

use super::solves::{self, Gain};
use super::{Filter, Packed, insert, row, rows};
use crate::clock::Millis;

/// A program that was judged.
#[derive(Serialize, TS)]
#[allow(missing_docs)]
pub struct Submission {
    pub id: i64,
    pub team: String,
    pub problem: String,
    pub input: i64,
    pub at: Millis,
    #[ts(type = r#""success" | "fail""#)]
    pub verdict: &'static str,
    pub commands: u32,
    pub reasons: Vec<String>,
}

pub fn verdict(is_success: bool) -> &'static str {
    if is_success { "success" } else { "fail" }
}

pub struct NewSubmission {
    pub team: i64,
    pub problem: String,
    pub input: i64,
    pub at: Millis,
    pub success: bool,
    pub commands: u32,
    /// One a line.
    pub reasons: String,
    pub program: Packed,
}

/// Stores it, counts it, and takes in its success.
pub fn add(db: &Connection, it: &NewSubmission) -> Result<(i64, Gain)> {
    let sql =
        "INSERT INTO attempts (team, problem, count, last_at) VALUES (:team, :problem, 1, :at)
        ON CONFLICT DO UPDATE SET count = count + 1, last_at = :at";
    let values = named_params! { ":team": it.team, ":problem": it.problem, ":at": it.at };
    db.prepare_cached(sql)?.execute(values)?;
    let id = add_row(db, it)?;
    Ok((id, if it.success { solves::add(db, it, id)? } else { Gain::Nothing }))
}

fn add_row(db: &Connection, it: &NewSubmission) -> Result<i64> {
    let sql = "INSERT INTO submissions
            (team, problem, input, at, success, commands, reasons, program)
        VALUES (:team, :problem, :input, :at, :success, :commands, :reasons, :program)";
    let values = named_params! {
        ":team": it.team,
        ":problem": it.problem,
        ":input": it.input,
        ":at": it.at,
        ":success": it.success,
        ":commands": it.commands,
        ":reasons": it.reasons,
        ":program": it.program,
    };
    insert(db, sql, values)
}

pub fn list(db: &Connection, filter: &Filter) -> Result<Vec<Submission>> {
    let select = "SELECT it.id AS id, name, problem, input, at, success, commands, reasons
        FROM submissions it JOIN accounts ON accounts.id = team";
    filter.list(db, select, |row| {
        Ok(Submission {
            id: row.get("id")?,
            team: row.get("name")?,
            problem: row.get("problem")?,
            input: row.get("input")?,
            at: row.get("at")?,
            verdict: verdict(row.get("success")?),
            commands: row.get("commands")?,
            reasons: row.get::<_, String>("reasons")?.lines().map(str::to_owned).collect(),
        })
    })
}

/// A submission's input and program, if it is the team's. With no team, anyone's.
pub fn program(db: &Connection, id: i64, team: Option<i64>) -> Result<Option<(i64, Packed)>> {
    let sql =
        "SELECT input, program FROM submissions WHERE id = :id AND team = coalesce(:team, team)";
    row(db, sql, named_params! { ":id": id, ":team": team }, |row| {
        Ok((row.get("input")?, row.get("program")?))
    })
}

pub struct Attempts {
    pub team: i64,
    pub problem: String,
    pub count: u32,
    pub last_at: Millis,
}

pub fn attempts(db: &Connection) -> Result<Vec<Attempts>> {
    rows(db, "SELECT team, problem, count, last_at FROM attempts", [], |row| {
        Ok(Attempts {
            team: row.get("team")?,
            problem: row.get("problem")?,
            count: row.get("count")?,
            last_at: row.get("last_at")?,
        })
    })
}
