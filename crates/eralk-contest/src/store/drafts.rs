//! Teams' unsubmitted work, each text with its history.

use eralk_engine::Progress;
use eralk_engine::history::History;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result, Row, named_params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Packed, row, rows};
use crate::clock::Millis;

/// A problem's program or a solver, as it is now.
#[derive(Serialize, TS)]
#[ts(rename = "DraftEntry")]
#[allow(missing_docs)]
pub struct Draft {
    pub name: String,
    /// The id of its text.
    pub stamp: String,
    pub at: Millis,
    /// The input that was open when it was written.
    pub input: Option<i64>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip)]
    pub bytes: u64,
}

/// How a draft does on a lesson's maze. Elsewhere, only what is submitted is judged.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Summary {
    pub progress: Progress,
    pub commands: u64,
    /// The id and the length of the shortest version that works.
    pub best: Option<(String, u64)>,
}

fn json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub fn of_team(db: &Connection, team: i64) -> Result<Vec<Draft>> {
    let sql = "SELECT name, current, at, input, bytes, summary FROM drafts WHERE team = ?";
    rows(db, sql, [team], |row| {
        Ok(Draft {
            name: row.get("name")?,
            stamp: row.get("current")?,
            at: row.get("at")?,
            input: row.get("input")?,
            bytes: row.get::<_, u32>("bytes")?.into(),
            summary: json(row, "summary")?,
        })
    })
}

/// For each draft, its team, its name, and when it last changed.
pub fn times(db: &Connection) -> Result<Vec<(i64, String, Millis)>> {
    let sql = "SELECT team, name, at FROM drafts";
    rows(db, sql, [], |row| Ok((row.get("team")?, row.get("name")?, row.get("at")?)))
}

/// The id of a draft's text.
pub fn current(db: &Connection, team: i64, name: &str) -> Result<Option<String>> {
    let sql = "SELECT current FROM drafts WHERE team = :team AND name = :name";
    row(db, sql, named_params! { ":team": team, ":name": name }, |row| row.get("current"))
}

pub fn history(db: &Connection, team: i64, name: &str) -> Result<History> {
    let sql = "SELECT history FROM draft_histories WHERE team = :team AND name = :name";
    let values = named_params! { ":team": team, ":name": name };
    Ok(row(db, sql, values, |row| json(row, "history"))?.unwrap_or_default())
}

pub fn text(db: &Connection, team: i64, name: &str, id: &str) -> Result<Option<Packed>> {
    let sql = "SELECT text FROM draft_texts WHERE team = :team AND name = :name AND id = :id";
    row(db, sql, named_params! { ":team": team, ":name": name, ":id": id }, |row| row.get("text"))
}

/// The id of each of a draft's texts, and the bytes that it takes.
pub fn sizes(db: &Connection, team: i64, name: &str) -> Result<Vec<(String, u32)>> {
    let sql =
        "SELECT id, length(text) AS bytes FROM draft_texts WHERE team = :team AND name = :name";
    let values = named_params! { ":team": team, ":name": name };
    rows(db, sql, values, |row| Ok((row.get("id")?, row.get("bytes")?)))
}

/// A draft with one more version.
pub struct Change {
    pub team: i64,
    pub draft: Draft,
    /// In JSON.
    pub history: String,
    pub added: (String, Packed),
    pub forgotten: Vec<String>,
}

pub fn apply(db: &Connection, change: &Change) -> Result<()> {
    let Change { team, draft, history, added: (id, text), forgotten } = change;
    let name = &draft.name;
    let run = |sql, values: &[(&str, &dyn rusqlite::ToSql)]| {
        let key = named_params! { ":team": team, ":name": name };
        db.prepare_cached(sql)?.execute([key, values].concat().as_slice()).map(drop)
    };
    run(
        "INSERT OR REPLACE INTO drafts (team, name, current, at, input, bytes, summary)
            VALUES (:team, :name, :current, :at, :input, :bytes, :summary)",
        named_params! {
            ":current": draft.stamp,
            ":at": draft.at,
            ":input": draft.input,
            ":bytes": draft.bytes.cast_signed(),
            ":summary": serde_json::to_string(&draft.summary).expect("it is plain data"),
        },
    )?;
    run(
        "INSERT INTO draft_histories (team, name, history) VALUES (:team, :name, :history)
            ON CONFLICT DO UPDATE SET history = :history",
        named_params! { ":history": history },
    )?;
    run(
        "INSERT OR IGNORE INTO draft_texts (team, name, id, text) VALUES (:team, :name, :id, :text)",
        named_params! { ":id": id, ":text": text },
    )?;
    let forget = "DELETE FROM draft_texts WHERE team = :team AND name = :name AND id = :id";
    forgotten.iter().try_for_each(|id| run(forget, named_params! { ":id": id }))
}
