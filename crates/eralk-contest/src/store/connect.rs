//! The ways to open the database.

use std::path::Path;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Result};

/// With a rollback journal, writing waits while a backup reads, perhaps for a slow stick.
const PATIENCE: Duration = Duration::from_secs(60);
const READER_CACHE_KIB: i32 = 512;
/// More than there are different ones, so that none is parsed twice.
const KEPT_STATEMENTS: usize = 128;
/// A log that one large program has swollen is cut back to twice what it usually reaches.
const LOG_BYTES: i32 = 8 << 20;

fn open(path: &Path, parameters: &str) -> Result<Connection> {
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
        | OpenFlags::SQLITE_OPEN_URI
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(format!("file:{path}?{parameters}"), flags)?;
    db.set_prepared_statement_cache_capacity(KEPT_STATEMENTS);
    Ok(db)
}

fn sync_fully(db: &Connection) -> Result<()> {
    db.execute_batch("PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA;")
}

/// To read beside a running server.
pub fn reader(path: &Path) -> Result<Connection> {
    let db = open(path, "mode=ro")?;
    db.busy_timeout(PATIENCE)?;
    db.pragma_update(None, "cache_size", -READER_CACHE_KIB)?;
    Ok(db)
}

/// To write beside readers and other writers.
pub fn writer(path: &Path) -> Result<Connection> {
    let db = open(path, "mode=rw")?;
    db.busy_timeout(PATIENCE)?;
    sync_fully(&db)?;
    db.pragma_update(None, "journal_size_limit", LOG_BYTES)?;
    Ok(db)
}

/// To read the main file as if nothing lay beside it. No file is touched.
pub fn without_log(path: &Path) -> Result<Connection> {
    open(path, "mode=ro&immutable=1")
}

/// To read the main file with its log, leaving both as they are.
pub fn with_log(path: &Path) -> Result<Connection> {
    let db = exclusive(path)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(db)
}

/// To have the database alone, as one whole file. A log is moved into it first.
pub fn whole(path: &Path) -> Result<Connection> {
    let db = exclusive(path)?;
    sync_fully(&db)?;
    db.pragma_update(None, "journal_mode", "DELETE")?;
    Ok(db)
}

/// This reads a log without shared memory, and so on a network folder too.
fn exclusive(path: &Path) -> Result<Connection> {
    let db = open(path, "mode=rw")?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(db)
}
