//! Teams, the organisers, and dance stations: all that a token can stand for.

use rusqlite::{Connection, Result, Row, named_params};
use serde::Serialize;
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use super::{insert, row, rows};
use crate::Error;
use crate::clock::Millis;
use crate::secret::{hash, hash_of_typed};

pub const ORGANISER: i64 = 0;
pub const LONGEST_NAME: usize = 60;

/// A team, or the organisers.
#[derive(Clone, Serialize, TS)]
#[allow(missing_docs)]
pub struct Account {
    pub id: i64,
    pub name: String,
    /// It cannot log in and has no rank, but its records stay.
    pub is_withdrawn: bool,
}

impl Account {
    /// The team whose things it may see. Organisers may see everyone's.
    pub fn only_team(&self) -> Option<i64> {
        Some(self.id).filter(|&id| id != ORGANISER)
    }
}

/// A browser whose dances count without being confirmed.
#[derive(Serialize, TS)]
pub struct Station {
    id: i64,
    approved_at: Millis,
}

fn account(row: &Row) -> Result<Account> {
    Ok(Account {
        id: row.get("id")?,
        name: row.get("name")?,
        is_withdrawn: row.get("is_withdrawn")?,
    })
}

/// A team's name without the space around it, and with single spaces within.
pub fn checked_name(name: &str) -> crate::Result<String> {
    // These would let a name turn the text that follows it round.
    let is_unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    // Macs and others encode accents in two ways that look the same.
    let name: String = name.trim_matches(is_blank).nfc().collect();
    if name.is_empty() || name.chars().count() > LONGEST_NAME || name.contains(is_unfit) {
        return Err(Error::UnfitName(name));
    }
    Ok(name.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

pub fn add_organiser(db: &Connection, token: &str) -> Result<i64> {
    let sql = "INSERT INTO accounts (id, name, folded_name, token_hash)
        VALUES (:id, 'Organisers', '', :token_hash)";
    insert(db, sql, named_params! { ":id": ORGANISER, ":token_hash": hash(token) })
}

/// Gives the new team, or `None` if one has this name in any letter case.
pub fn add_team(db: &Connection, name: &str, token: &str) -> Result<Option<Account>> {
    let sql = "INSERT INTO accounts (name, folded_name, token_hash)
        VALUES (:name, :folded_name, :token_hash) ON CONFLICT DO NOTHING RETURNING id, name, is_withdrawn";
    let values = named_params! {
        ":name": name,
        ":folded_name": name.to_lowercase(),
        ":token_hash": hash_of_typed(token),
    };
    row(db, sql, values, account)
}

/// Gives the team, or `None` if another has this name in any letter case.
pub fn rename_team(db: &Connection, id: i64, name: &str) -> Result<Option<Account>> {
    let sql = "UPDATE OR IGNORE accounts SET name = :name, folded_name = :folded_name
        WHERE id = :id RETURNING id, name, is_withdrawn";
    let values = named_params! { ":id": id, ":name": name, ":folded_name": name.to_lowercase() };
    row(db, sql, values, account)
}

/// The team's slips stop working too.
pub fn replace_token(db: &Connection, id: i64, token: &str) -> Result<()> {
    // The organisers' token is replaced from outside too, in a database that may be older.
    if id != ORGANISER {
        db.execute("DELETE FROM slips WHERE team = ?", [id])?;
    }
    let sql = "UPDATE accounts SET token_hash = :token_hash WHERE id = :id";
    db.execute(sql, named_params! { ":id": id, ":token_hash": hash_of_typed(token) }).map(drop)
}

pub fn add_slip(db: &Connection, team: i64, token: &str) -> Result<()> {
    let sql = "INSERT INTO slips (token_hash, team) VALUES (:token_hash, :team)";
    db.execute(sql, named_params! { ":team": team, ":token_hash": hash_of_typed(token) }).map(drop)
}

pub fn set_withdrawn(db: &Connection, id: i64, is_withdrawn: bool) -> Result<()> {
    let sql = "UPDATE accounts SET is_withdrawn = :is_withdrawn WHERE id = :id";
    db.execute(sql, named_params! { ":id": id, ":is_withdrawn": is_withdrawn }).map(drop)
}

pub fn by_token(db: &Connection, token: &str) -> Result<Option<Account>> {
    let sql = "SELECT id, name, is_withdrawn FROM accounts
        WHERE token_hash = ?1 OR id = (SELECT team FROM slips WHERE token_hash = ?1)";
    row(db, sql, [hash_of_typed(token)], account)
}

pub fn teams(db: &Connection) -> Result<Vec<Account>> {
    let sql = "SELECT id, name, is_withdrawn FROM accounts WHERE id != ? ORDER BY folded_name";
    rows(db, sql, [ORGANISER], account)
}

/// How many teams take part.
pub fn count(db: &Connection) -> Result<usize> {
    let sql = "SELECT count(*) AS teams FROM accounts WHERE id != ? AND NOT is_withdrawn";
    db.prepare_cached(sql)?
        .query_row([ORGANISER], |row| row.get::<_, u32>("teams"))
        .map(|it| it as usize)
}

pub fn add_station(db: &Connection, token: &str, at: Millis) -> Result<i64> {
    let sql = "INSERT INTO stations (token_hash, approved_at) VALUES (:token_hash, :at)";
    insert(db, sql, named_params! { ":token_hash": hash(token), ":at": at })
}

pub fn station_by_token(db: &Connection, token: &str) -> Result<Option<i64>> {
    row(db, "SELECT id FROM stations WHERE token_hash = ?", [hash(token)], |row| row.get("id"))
}

pub fn stations(db: &Connection) -> Result<Vec<Station>> {
    rows(db, "SELECT id, approved_at FROM stations", [], |row| {
        Ok(Station { id: row.get("id")?, approved_at: row.get("approved_at")? })
    })
}

pub fn remove_station(db: &Connection, id: i64) -> Result<()> {
    db.execute("DELETE FROM stations WHERE id = ?", [id]).map(drop)
}
