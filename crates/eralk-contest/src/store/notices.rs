//! What the organisers say and give: announcements and bonus points.

use rusqlite::{Connection, Result, named_params};
use serde::Serialize;
use ts_rs::TS;

use super::rows;
use crate::clock::Millis;

/// A line for all teams to read.
#[derive(Serialize, TS)]
pub struct Announcement {
    id: String,
    at: Millis,
    text: String,
}

/// Points that an organiser gave, or took.
#[derive(Clone, Serialize, TS)]
#[allow(missing_docs)]
pub struct Bonus {
    pub id: String,
    pub team: i64,
    pub at: Millis,
    pub points: i32,
    pub reason: String,
}

pub fn announce(db: &Connection, id: &str, at: Millis, text: &str) -> Result<()> {
    let sql = "INSERT INTO announcements (id, at, text) VALUES (:id, :at, :text)
        ON CONFLICT DO UPDATE SET text = :text";
    db.execute(sql, named_params! { ":id": id, ":at": at, ":text": text }).map(drop)
}

pub fn remove_announcement(db: &Connection, id: &str) -> Result<()> {
    db.execute("DELETE FROM announcements WHERE id = ?", [id]).map(drop)
}

/// Newest first.
pub fn announcements(db: &Connection) -> Result<Vec<Announcement>> {
    rows(db, "SELECT id, at, text FROM announcements ORDER BY at DESC", [], |row| {
        Ok(Announcement { id: row.get("id")?, at: row.get("at")?, text: row.get("text")? })
    })
}

pub fn give_bonus(db: &Connection, it: &Bonus) -> Result<()> {
    let sql = "INSERT INTO bonuses (id, team, at, points, reason)
        VALUES (:id, :team, :at, :points, :reason)
        ON CONFLICT DO UPDATE SET team = :team, points = :points, reason = :reason";
    let values = named_params! {
        ":id": it.id,
        ":team": it.team,
        ":at": it.at,
        ":points": it.points,
        ":reason": it.reason,
    };
    db.execute(sql, values).map(drop)
}

pub fn remove_bonus(db: &Connection, id: &str) -> Result<()> {
    db.execute("DELETE FROM bonuses WHERE id = ?", [id]).map(drop)
}

/// Those given until a time, oldest first.
pub fn bonuses(db: &Connection, until: Millis) -> Result<Vec<Bonus>> {
    let sql = "SELECT id, team, at, points, reason FROM bonuses WHERE at <= ? ORDER BY at";
    rows(db, sql, [until], |row| {
        Ok(Bonus {
            id: row.get("id")?,
            team: row.get("team")?,
            at: row.get("at")?,
            points: row.get("points")?,
            reason: row.get("reason")?,
        })
    })
}
