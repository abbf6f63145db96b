use rusqlite::{Connection, Result};
use serde::Serialize;
use ts_rs::TS;

use super::{Filter, Packed, insert, row};
use crate::clock::Millis;

#[derive(Serialize, TS)]
pub struct Danced {
    pub id: i64,
    pub team: String,
    pub problem: String,
    pub submission: i64,
    pub input: i64,
    pub at: Millis,
    pub song: String,
    pub difficulty: String,
    pub cleared: bool,
    pub notes: u32,
    pub notes_hit: u32,
    pub randomised: u32,
    /// Whether it was danced at a station, or an organiser has confirmed it.
    pub counts: bool,
}

/// The dance's id, team name and input are not used.
pub fn add(db: &Connection, team: i64, it: &Danced, record: &Packed) -> Result<i64> {
    let Danced {
        problem,
        submission,
        at,
        song,
        difficulty,
        cleared,
        notes,
        notes_hit,
        randomised,
        counts,
        ..
    } = it;
    let values = (
        team, problem, submission, at, song, difficulty, cleared, notes, notes_hit, randomised,
        counts, &record.0,
    );
    insert(db, "INSERT INTO dances VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
}

pub fn list(db: &Connection, filter: &Filter) -> Result<Vec<Danced>> {
    let select = "SELECT it.id, name, it.problem, submission, input, it.at, song, difficulty,
            cleared, notes, notes_hit, randomised, counts
        FROM dances it JOIN accounts ON accounts.id = it.team
            JOIN submissions ON submissions.id = submission";
    filter.list(db, select, |row| {
        Ok(Danced {
            id: row.get(0)?,
            team: row.get(1)?,
            problem: row.get(2)?,
            submission: row.get(3)?,
            input: row.get(4)?,
            at: row.get(5)?,
            song: row.get(6)?,
            difficulty: row.get(7)?,
            cleared: row.get(8)?,
            notes: row.get(9)?,
            notes_hit: row.get(10)?,
            randomised: row.get(11)?,
            counts: row.get(12)?,
        })
    })
}

/// A dance's submission and record, if it is the team's. With no team, anyone's.
pub fn record(db: &Connection, id: i64, team: Option<i64>) -> Result<Option<(i64, Packed)>> {
    let sql = "SELECT submission, record FROM dances WHERE id = ? AND team = coalesce(?, team)";
    row(db, sql, (id, team), |row| Ok((row.get(0)?, Packed(row.get(1)?))))
}

/// Says whether there is such a dance.
pub fn set_counts(db: &Connection, id: i64, counts: bool) -> Result<bool> {
    Ok(db.execute("UPDATE dances SET counts = ? WHERE id = ?", (counts, id))? == 1)
}

/// For each team and problem with a dance that counts: the best one, and when one first cleared.
pub struct Best {
    pub team: i64,
    pub problem: String,
    pub cleared_at: Option<Millis>,
    pub notes: u32,
    pub notes_hit: u32,
}

pub fn best(db: &Connection) -> Result<Vec<Best>> {
    let sql = "SELECT team, problem, cleared_at, notes, notes_hit FROM (
            SELECT *, min(at) FILTER (WHERE cleared) OVER own AS cleared_at,
                row_number() OVER (
                    own ORDER BY cleared DESC, 1.0 * notes_hit / notes DESC, notes DESC
                ) AS place
            FROM (SELECT team, problem, at, cleared, notes, notes_hit FROM dances WHERE counts)
            WINDOW own AS (PARTITION BY team, problem)
        ) WHERE place = 1";
    super::rows(db, sql, [], |row| {
        Ok(Best {
            team: row.get(0)?,
            problem: row.get(1)?,
            cleared_at: row.get(2)?,
            notes: row.get(3)?,
            notes_hit: row.get(4)?,
        })
    })
}
