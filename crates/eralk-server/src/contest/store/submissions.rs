use rusqlite::{Connection, Result, Row};
use serde::Serialize;
use ts_rs::TS;

use super::{Filter, Packed, insert, row, rows};
use crate::clock::Millis;

#[derive(Clone, Serialize, TS)]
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

/// What a team has achieved on one problem.
#[derive(Serialize, TS)]
pub struct Solve {
    #[serde(skip)]
    pub team: i64,
    #[serde(skip)]
    pub problem: String,
    /// When it first succeeded.
    pub at: Millis,
    pub shortest: u32,
    /// Its latest successful submission, which is the one to dance, and that one's input.
    pub submission: i64,
    pub input: i64,
}

/// Stores a submission, whose own id is not used. Gives its id, and whether it earns the points.
pub fn add(db: &Connection, team: i64, it: &Submission, program: &Packed) -> Result<(i64, bool)> {
    let is_success = it.verdict == verdict(true);
    let values = (
        team,
        &it.problem,
        it.input,
        it.at,
        is_success,
        it.commands,
        it.reasons.join("\n"),
        &program.0,
    );
    let id = insert(db, "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    if !is_success {
        return Ok((id, false));
    }
    let is_first = solve(db, team, &it.problem)?.is_none();
    let sql = "INSERT INTO solves VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET at = min(at, excluded.at), shortest = min(shortest, excluded.shortest),
            latest = excluded.latest";
    db.prepare_cached(sql)?.execute((team, &it.problem, it.at, it.commands, id))?;
    Ok((id, is_first))
}

pub fn list(db: &Connection, filter: &Filter) -> Result<Vec<Submission>> {
    let select = "SELECT it.id, name, problem, input, at, success, commands, reasons
        FROM submissions it JOIN accounts ON accounts.id = team";
    filter.list(db, select, |row| {
        Ok(Submission {
            id: row.get(0)?,
            team: row.get(1)?,
            problem: row.get(2)?,
            input: row.get(3)?,
            at: row.get(4)?,
            verdict: verdict(row.get(5)?),
            commands: row.get(6)?,
            reasons: row.get::<_, String>(7)?.lines().map(str::to_owned).collect(),
        })
    })
}

/// A submission's input and program, if it is the team's. With no team, anyone's.
pub fn program(db: &Connection, id: i64, team: Option<i64>) -> Result<Option<(i64, Packed)>> {
    let sql = "SELECT input, program FROM submissions WHERE id = ? AND team = coalesce(?, team)";
    row(db, sql, (id, team), |row| Ok((row.get(0)?, Packed(row.get(1)?))))
}

pub fn solve(db: &Connection, team: i64, problem: &str) -> Result<Option<Solve>> {
    row(db, &format!("{SOLVES} WHERE it.team = ? AND it.problem = ?"), (team, problem), solve_of)
}

pub fn solves(db: &Connection) -> Result<Vec<Solve>> {
    rows(db, SOLVES, [], solve_of)
}

pub fn solved_problems(db: &Connection) -> Result<Vec<String>> {
    rows(db, "SELECT DISTINCT problem FROM solves", [], |row| row.get(0))
}

const SOLVES: &str = "SELECT it.team, it.problem, it.at, shortest, latest, input
    FROM solves it JOIN submissions ON id = latest";

fn solve_of(row: &Row) -> Result<Solve> {
    Ok(Solve {
        team: row.get(0)?,
        problem: row.get(1)?,
        at: row.get(2)?,
        shortest: row.get(3)?,
        submission: row.get(4)?,
        input: row.get(5)?,
    })
}
