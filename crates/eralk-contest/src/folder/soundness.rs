//! Whether a database can be served.

use std::io;
use std::path::Path;

use rusqlite::{Connection, ErrorCode};

use crate::store::{Packed, schema};
use crate::{Error, Result};

/// Reads all of it, and changes nothing. `path` is only for the message.
pub fn check(db: rusqlite::Result<Connection>, path: &Path) -> Result<()> {
    let db = db.map_err(|error| explain(error, path))?;
    let version = schema::version(&db).map_err(|error| explain(error, path))?;
    if version > schema::VERSION {
        return Err(Error::Newer { path: path.to_owned(), version });
    }
    if version == 0 {
        return Err(damaged(path, "it holds no contest"));
    }
    match first_flaw(&db) {
        Ok(None) => Ok(()),
        Ok(Some(flaw)) => Err(damaged(path, flaw)),
        // Our own queries fail so only if a table or a column is missing.
        Err(error) if error.sqlite_error_code().is_none_or(|code| code == ErrorCode::Unknown) => {
            Err(damaged(path, "its tables are not a contest's"))
        }
        Err(error) => Err(explain(error, path)),
    }
}

fn first_flaw(db: &Connection) -> rusqlite::Result<Option<&'static str>> {
    let report: String =
        db.query_row("PRAGMA integrity_check(1)", [], |row| row.get("integrity_check"))?;
    if report != "ok" {
        return Ok(Some(MALFORMED));
    }
    if db.prepare("PRAGMA foreign_key_check")?.exists([])? {
        return Ok(Some("records are missing"));
    }
    // SQLite has no checksums, but packed texts do. These are the ones that the contest goes on with.
    let mut texts = db.prepare(
        "SELECT text FROM inputs WHERE id IN (SELECT max(id) FROM inputs GROUP BY team, problem)
        UNION ALL SELECT program FROM submissions WHERE id IN (SELECT latest FROM solves)",
    )?;
    for text in texts.query_map([], |row| row.get::<_, Packed>("text"))? {
        if io::copy(&mut text?.reader(), &mut io::sink()).is_err() {
            return Ok(Some("an input or a program cannot be read"));
        }
    }
    Ok(None)
}

const MALFORMED: &str = "its pages do not fit together";
pub const NO_DATABASE: &str = "it is not a database";

pub fn damaged(path: &Path, cause: &'static str) -> Error {
    Error::Damaged { path: path.to_owned(), cause }
}

/// What SQLite's error means for whoever wanted to open the database.
pub fn explain(cause: rusqlite::Error, path: &Path) -> Error {
    match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt) => damaged(path, MALFORMED),
        Some(ErrorCode::NotADatabase) => damaged(path, NO_DATABASE),
        Some(ErrorCode::DatabaseBusy) => Error::InUse(path.to_owned()),
        _ => Error::Unopened { path: path.to_owned(), cause },
    }
}
