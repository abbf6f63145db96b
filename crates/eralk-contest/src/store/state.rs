//! What a restart goes on from: the contest's id, its settings and its clock.

use rusqlite::{Connection, OptionalExtension, Result, named_params};

use super::accounts::ORGANISER;
use super::rows;
use crate::clock::{Millis, Passed, Reading};
use crate::settings::{Contents, Settings};

/// A database of version 1 and its backups are migrated apart, so their id must follow from what
/// they share. A new contest has no accounts yet, and gets a random one.
pub fn create(db: &Connection) -> Result<()> {
    let sql = "SELECT token_hash FROM accounts WHERE id = ?";
    let shared: Option<String> =
        db.query_row(sql, [ORGANISER], |row| row.get("token_hash")).optional()?;
    let sql = "INSERT INTO state (contest_id, is_upgraded, contest_time, machine_time)
        VALUES (coalesce(?1, lower(hex(randomblob(12)))), ?1 IS NOT NULL, 0, 0)";
    db.execute(sql, [shared.map(|hash| eralk_engine::fingerprint(hash.as_bytes()))]).map(drop)
}

pub fn contest_id(db: &Connection) -> Result<String> {
    db.query_row("SELECT contest_id FROM state", [], |row| row.get("contest_id"))
}

pub fn is_upgraded(db: &Connection) -> Result<bool> {
    db.query_row("SELECT is_upgraded FROM state", [], |row| row.get("is_upgraded"))
}

pub fn settings(db: &Connection) -> Result<Option<(String, Contents)>> {
    let text: Option<String> =
        db.query_row("SELECT settings FROM state", [], |row| row.get("settings"))?;
    let sql = "SELECT path, content FROM settings_files";
    let files = rows(db, sql, [], |row| Ok((row.get("path")?, row.get("content")?)))?;
    Ok(text.map(|text| (text, files.into_iter().collect())))
}

pub fn set_settings(db: &Connection, settings: &Settings) -> Result<()> {
    // It may be called outside a transaction, and a text must never be kept without its files.
    db.execute_batch("SAVEPOINT settings; DELETE FROM settings_files")?;
    db.execute("UPDATE state SET settings = ?", [&settings.text])?;
    for (path, content) in &settings.files {
        let sql = "INSERT INTO settings_files (path, content) VALUES (:path, :content)";
        db.execute(sql, named_params! { ":path": path, ":content": content })?;
    }
    db.execute_batch("RELEASE settings")
}

pub fn revealed(db: &Connection) -> Result<Option<Millis>> {
    db.prepare_cached("SELECT revealed FROM state")?.query_row([], |row| row.get("revealed"))
}

pub fn set_revealed(db: &Connection, freeze: Millis) -> Result<()> {
    db.execute("UPDATE state SET revealed = ?", [freeze]).map(drop)
}

/// The last reading that was stored, or the time of a later record.
pub fn clock(db: &Connection) -> Result<(Reading, Passed)> {
    let stored = db.query_row("SELECT contest_time, machine_time FROM state", [], |row| {
        Ok(Reading { contest: row.get("contest_time")?, machine: row.get("machine_time")? })
    })?;
    let later = newest_record(db)?.map_or(0, |newest| (newest - stored.contest).max(0));
    let last = Reading { contest: stored.contest + later, machine: stored.machine + later };
    let passed = rows(db, "SELECT written, at FROM passed_moments", [], |row| {
        Ok((row.get("written")?, row.get("at")?))
    })?;
    Ok((last, passed.into_iter().collect()))
}

pub fn set_clock(db: &Connection, now: Reading, passed: &Passed) -> Result<()> {
    db.execute(
        "UPDATE state SET contest_time = :contest, machine_time = :machine",
        named_params! { ":contest": now.contest, ":machine": now.machine },
    )?;
    let sql = "INSERT OR IGNORE INTO passed_moments (written, at) VALUES (:written, :at)";
    passed.iter().try_for_each(|(written, at)| {
        db.execute(sql, named_params! { ":written": written, ":at": at }).map(drop)
    })
}

/// The time of the latest input, submission or dance. It works on every version of the schema.
pub fn newest_record(db: &Connection) -> Result<Option<Millis>> {
    let sql = "SELECT max(at) AS newest FROM (SELECT issued_at AS at FROM inputs
        UNION ALL SELECT at FROM submissions UNION ALL SELECT at FROM dances)";
    db.query_row(sql, [], |row| row.get("newest"))
}
