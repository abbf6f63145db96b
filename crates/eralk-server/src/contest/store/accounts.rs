//! Teams, the organisers, and dance stations: all that a token can stand for.

use rusqlite::{Connection, Result, Row};
use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use super::{insert, row, rows};
use crate::clock::{self, Millis};
use crate::secret::hash;

pub const ORGANISER: i64 = 0;
const LONGEST_NAME: usize = 60;

#[derive(Clone, Serialize, TS)]
pub struct Account {
    pub id: i64,
    pub name: String,
}

#[derive(Serialize, TS)]
pub struct Station {
    id: i64,
    approved_at: Millis,
}

fn account(row: &Row) -> Result<Account> {
    Ok(Account { id: row.get(0)?, name: row.get(1)? })
}

/// A team's name without the space around it, or why it cannot be one.
pub fn checked_name(name: &str) -> Result<String, String> {
    // These would let a name turn the text that follows it round.
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    // Macs and others encode accents in two ways that look the same.
    let name: String = name.trim_matches(is_blank).nfc().collect();
    if name.is_empty() || name.chars().count() > LONGEST_NAME || name.contains(is_unfit) {
        return Err(format!(
            "a team's name is one line of 1 to {LONGEST_NAME} characters, and {name:?} is not"
        ));
    }
    Ok(name)
}

pub fn add_organiser(db: &Connection, token: &str) -> Result<i64> {
    insert(
        db,
        "INSERT INTO accounts VALUES (?, 'Organisers', '', ?)",
        (ORGANISER, hash(token.as_bytes())),
    )
}

/// Gives the new team, or `None` if one has this name in any letter case.
pub fn add_team(db: &Connection, name: &str, token: &str) -> Result<Option<Account>> {
    let sql =
        "INSERT INTO accounts VALUES (NULL, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id, name";
    row(db, sql, (name, name.to_lowercase(), hash(token.as_bytes())), account)
}

pub fn rename_team(db: &Connection, id: i64, name: &str) -> Result<Option<Account>> {
    let sql = "UPDATE OR IGNORE accounts SET name = ?, folded_name = ?
        WHERE id = ? AND id != ? RETURNING id, name";
    row(db, sql, (name, name.to_lowercase(), id, ORGANISER), account)
}

pub fn replace_token(db: &Connection, id: i64, token: &str) -> Result<Option<Account>> {
    row(
        db,
        "UPDATE accounts SET token_hash = ? WHERE id = ? RETURNING id, name",
        (hash(token.as_bytes()), id),
        account,
    )
}

pub fn by_token(db: &Connection, token: &str) -> Result<Option<Account>> {
    row(
        db,
        "SELECT id, name FROM accounts WHERE token_hash = ?",
        [hash(token.trim().to_lowercase().as_bytes())],
        account,
    )
}

pub fn teams(db: &Connection) -> Result<Vec<Account>> {
    rows(
        db,
        "SELECT id, name FROM accounts WHERE id != ? ORDER BY folded_name",
        [ORGANISER],
        account,
    )
}

pub fn add_station(db: &Connection, token: &str) -> Result<i64> {
    insert(db, "INSERT INTO stations VALUES (NULL, ?, ?)", (hash(token.as_bytes()), clock::now()))
}

pub fn station_by_token(db: &Connection, token: &str) -> Result<Option<i64>> {
    row(db, "SELECT id FROM stations WHERE token_hash = ?", [hash(token.as_bytes())], |row| {
        row.get(0)
    })
}

pub fn stations(db: &Connection) -> Result<Vec<Station>> {
    rows(db, "SELECT id, approved_at FROM stations", [], |row| {
        Ok(Station { id: row.get(0)?, approved_at: row.get(1)? })
    })
}

pub fn remove_station(db: &Connection, id: i64) -> Result<()> {
    db.execute("DELETE FROM stations WHERE id = ?", [id]).map(drop)
}
