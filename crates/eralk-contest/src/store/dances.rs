use rusqlite::{Connection, Result, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::begun_dances::Begun;
use super::{Filter, Packed, insert, row, rows};
use crate::clock::Millis;

/// What a dance's steps came from, as the page reports it.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum DanceDevice {
    Pad,
    Keyboard,
}

impl DanceDevice {
    fn name(self) -> &'static str {
        match self {
            Self::Pad => "pad",
            Self::Keyboard => "keyboard",
        }
    }

    fn named(name: String) -> Option<Self> {
        [Self::Pad, Self::Keyboard].into_iter().find(|device| device.name() == name)
    }
}

/// A dance that was finished.
#[derive(Serialize, TS)]
pub struct Danced {
    id: i64,
    team: String,
    problem: String,
    submission: i64,
    input: i64,
    at: Millis,
    song: String,
    difficulty: String,
    cleared: bool,
    notes: u32,
    notes_hit: u32,
    randomised: u32,
    /// Whether it was danced at a station, or an organiser has confirmed it.
    counts: bool,
    /// Whether an organiser has said that it does not count.
    is_struck_out: bool,
    /// Null if the page did not say.
    device: Option<DanceDevice>,
}

pub struct NewDance {
    pub begun: Begun,
    pub at: Millis,
    pub cleared: bool,
    pub notes: u32,
    pub notes_hit: u32,
    pub randomised: u32,
    pub counts: bool,
    pub device: Option<DanceDevice>,
    pub record: Packed,
}

pub fn add(db: &Connection, it: &NewDance) -> Result<i64> {
    let sql = "INSERT INTO dances (team, problem, submission, at, song, difficulty,
            cleared, notes, notes_hit, randomised, counts, device, record)
        VALUES (:team, :problem, :submission, :at, :song, :difficulty,
            :cleared, :notes, :notes_hit, :randomised, :counts, :device, :record)";
    let values = named_params! {
        ":team": it.begun.team,
        ":problem": it.begun.problem,
        ":submission": it.begun.submission,
        ":at": it.at,
        ":song": it.begun.song,
        ":difficulty": it.begun.difficulty,
        ":cleared": it.cleared,
        ":notes": it.notes,
        ":notes_hit": it.notes_hit,
        ":randomised": it.randomised,
        ":counts": it.counts,
        ":device": it.device.map(DanceDevice::name),
        ":record": it.record,
    };
    insert(db, sql, values)
}

/// Whether this is the team's first cleared dance for the problem, or the first such that counts.
pub fn is_first_cleared(db: &Connection, it: &NewDance) -> Result<bool> {
    let sql = "SELECT id FROM dances
        WHERE team = :team AND problem = :problem AND cleared AND counts >= :counts";
    let values = named_params! {
        ":team": it.begun.team,
        ":problem": it.begun.problem,
        ":counts": it.counts,
    };
    Ok(it.cleared && !db.prepare_cached(sql)?.exists(values)?)
}

pub fn list(db: &Connection, filter: &Filter) -> Result<Vec<Danced>> {
    let select = "SELECT it.id AS id, name, it.problem AS problem, submission, input, it.at AS at,
            song, difficulty, cleared, notes, notes_hit, randomised, counts, device,
            NOT counts AND it.id IN (SELECT dance FROM rulings) AS is_struck_out
        FROM dances it JOIN accounts ON accounts.id = it.team
            JOIN submissions ON submissions.id = submission";
    filter.list(db, select, |row| {
        Ok(Danced {
            id: row.get("id")?,
            team: row.get("name")?,
            problem: row.get("problem")?,
            submission: row.get("submission")?,
            input: row.get("input")?,
            at: row.get("at")?,
            song: row.get("song")?,
            difficulty: row.get("difficulty")?,
            cleared: row.get("cleared")?,
            notes: row.get("notes")?,
            notes_hit: row.get("notes_hit")?,
            randomised: row.get("randomised")?,
            counts: row.get("counts")?,
            is_struck_out: row.get("is_struck_out")?,
            device: row.get::<_, Option<String>>("device")?.and_then(DanceDevice::named),
        })
    })
}

/// A dance's submission and record, if it is the team's. With no team, anyone's.
pub fn record(db: &Connection, id: i64, team: Option<i64>) -> Result<Option<(i64, Packed)>> {
    let sql =
        "SELECT submission, record FROM dances WHERE id = :id AND team = coalesce(:team, team)";
    row(db, sql, named_params! { ":id": id, ":team": team }, |row| {
        Ok((row.get("submission")?, row.get("record")?))
    })
}

/// Says whether there is such a dance.
pub fn set_counts(db: &Connection, id: i64, counts: bool, at: Millis) -> Result<bool> {
    let sql = "INSERT INTO rulings (dance, at, counted_before)
        SELECT id, :at, counts FROM dances WHERE id = :id";
    db.execute(sql, named_params! { ":id": id, ":at": at })?;
    let sql = "UPDATE dances SET counts = :counts WHERE id = :id";
    Ok(db.execute(sql, named_params! { ":id": id, ":counts": counts })? == 1)
}

/// For each team and problem with a dance that counts: the best one, and when one first cleared.
pub struct Best {
    pub team: i64,
    pub problem: String,
    pub cleared_at: Option<Millis>,
    pub notes: u32,
    pub notes_hit: u32,
}

/// As they stood at a time.
pub fn best(db: &Connection, until: Millis) -> Result<Vec<Best>> {
    let sql = "SELECT team, problem, cleared_at, notes, notes_hit FROM (
            SELECT team, problem, notes, notes_hit,
                min(at) FILTER (WHERE cleared) OVER own AS cleared_at,
                row_number() OVER (
                    own ORDER BY cleared DESC, 1.0 * notes_hit / notes DESC, notes DESC
                ) AS place
            FROM dances WHERE at <= ?1 AND coalesce((
                SELECT counted_before FROM rulings
                WHERE dance = dances.id AND rulings.at > ?1 ORDER BY rulings.id
            ), counts)
            WINDOW own AS (PARTITION BY team, problem)
        ) WHERE place = 1";
    rows(db, sql, [until], |row| {
        Ok(Best {
            team: row.get("team")?,
            problem: row.get("problem")?,
            cleared_at: row.get("cleared_at")?,
            notes: row.get("notes")?,
            notes_hit: row.get("notes_hit")?,
        })
    })
}
