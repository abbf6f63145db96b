//! The contest's SQLite database. One module holds the queries of each table.

pub mod accounts;
pub mod begun_dances;
pub mod connect;
pub mod dances;
pub mod drafts;
pub mod inputs;
pub mod mark;
pub mod notices;
mod packed;
pub mod pars;
pub mod schema;
pub mod solves;
pub mod state;
pub mod submissions;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, Params, Row, named_params};
use serde::Deserialize;

pub use self::packed::Packed;
use self::writer::Writer;
pub use self::writer::transact;
use crate::quota::ROW_BYTES;
use crate::{Error, Result};

/// How SQLite makes a change whole or not at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Journal {
    /// Quicker, but processes share it through memory, which a network folder cannot offer.
    WriteAheadLog,
    Rollback,
}

pub struct Store {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    writer: Writer,
    generation: Generation,
}

/// Counts the changes that a scoreboard may show.
#[derive(Clone, Default)]
pub struct Generation(Arc<AtomicU64>);

impl Generation {
    pub fn advance(&self) {
        self.0.fetch_add(1, Ordering::SeqCst);
    }

    pub fn count(&self) -> u64 {
        self.0.load(Ordering::SeqCst)
    }
}

impl Store {
    /// Opens a database that is one whole file, and up to date.
    pub fn open(path: &Path, journal: Journal) -> rusqlite::Result<Self> {
        let with_log = || {
            let db = connect::writer(path)?;
            db.pragma_update(None, "journal_mode", "WAL")?;
            // Only a first read shows whether the file system can share memory.
            schema::version(&db).map(|_| db)
        };
        let db = match journal {
            Journal::Rollback => connect::writer(path)?,
            Journal::WriteAheadLog => with_log().or_else(|_| {
                drop(connect::whole(path)?);
                connect::writer(path)
            })?,
        };
        Ok(Self {
            path: path.to_owned(),
            idle_readers: Mutex::default(),
            writer: Writer::start(db),
            generation: Generation::default(),
        })
    }

    /// Runs queries that see one moment of the database.
    pub fn read<T>(&self, queries: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let idle = self.idle_readers.lock().pop();
        let db = idle.map_or_else(|| connect::reader(&self.path), Ok)?;
        // rusqlite's own transactions parse these each time, which takes as long as most queries.
        db.prepare_cached("BEGIN")?.execute([])?;
        // After an error the connection is closed, which ends its transaction.
        let answer = queries(&db)?;
        db.prepare_cached("COMMIT")?.execute([])?;
        self.idle_readers.lock().push(db);
        Ok(answer)
    }

    /// Makes a change, and returns only once it is safely on the disk.
    pub fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let written = self.write_unseen(change);
        self.generation().advance();
        written
    }

    /// As `write`, for a change that no scoreboard shows.
    pub fn write_unseen<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        wait(|then| self.write_then(change, then))
    }

    /// As `write_unseen`, but returns at once. `then` must be quick.
    pub fn write_then<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        then: impl FnOnce(Result<T>) + Send + 'static,
    ) {
        self.writer.write(change, then);
    }

    pub fn generation(&self) -> Generation {
        self.generation.clone()
    }

    /// Leaves everything in the main file.
    pub fn close(&self) -> rusqlite::Result<()> {
        /// For another program that is reading. Windows ends us 5 s after the console is closed.
        const PATIENCE: Duration = Duration::from_secs(1);
        let Some(db) = self.writer.close() else { return Ok(()) };
        self.idle_readers.lock().clear();
        db.busy_timeout(PATIENCE)?;
        // If another program has the database open, the log cannot be removed, but can be emptied.
        db.pragma_update(None, "journal_mode", "DELETE")
            .or_else(|_| db.pragma_update(None, "wal_checkpoint", "TRUNCATE"))
    }
}

/// Begins a change, and waits for its outcome.
fn wait<T: Send + 'static>(begin: impl FnOnce(Box<dyn FnOnce(Result<T>) + Send>)) -> Result<T> {
    let (give, outcome) = mpsc::channel();
    begin(Box::new(move |written| drop(give.send(written))));
    outcome.recv().map_err(|error| Error::NotStored(error.to_string()))?
}

/// The bytes that each team's records take, counted as `quota` counts them.
pub fn space_used(db: &Connection) -> rusqlite::Result<Vec<(i64, u64)>> {
    let sql = "SELECT team, sum(bytes + ?) AS used FROM (
            SELECT team, length(text) AS bytes FROM inputs
            UNION ALL SELECT team, length(program) + octet_length(reasons) FROM submissions
            UNION ALL SELECT team, length(record) + octet_length(song) FROM dances
        ) GROUP BY team";
    rows(db, sql, [ROW_BYTES.cast_signed()], |row| {
        Ok((row.get("team")?, row.get::<_, i64>("used")?.cast_unsigned()))
    })
}

/// Which submissions or dances to list, newest first.
#[derive(Default, Deserialize)]
pub struct Filter {
    /// Only this team's.
    pub team: Option<i64>,
    /// Only those for this problem.
    pub problem: Option<String>,
    /// Only those with a lower id.
    pub before: Option<i64>,
    /// At most so many.
    pub limit: Option<u32>,
}

type FromRow<T> = fn(&Row) -> rusqlite::Result<T>;

impl Filter {
    /// Narrowed to what this account may see.
    pub(crate) fn for_reader(self, reader: &accounts::Account) -> Self {
        Self { team: reader.only_team().or(self.team), ..self }
    }

    /// `select` must call its table `it`.
    fn list<T>(
        &self,
        db: &Connection,
        select: &str,
        from_row: FromRow<T>,
    ) -> rusqlite::Result<Vec<T>> {
        // Written two ways, because `:team IS NULL OR ...` would keep SQLite from the index.
        let team = if self.team.is_some() { "it.team = :team" } else { ":team IS NULL" };
        let sql = format!(
            "{select} WHERE {team} AND (:problem IS NULL OR it.problem = :problem)
            AND it.id < :before ORDER BY it.id DESC LIMIT :limit"
        );
        let values = named_params! {
            ":team": self.team,
            ":problem": self.problem,
            ":before": self.before.unwrap_or(i64::MAX),
            ":limit": self.limit.map_or(-1, i64::from),
        };
        rows(db, &sql, values, from_row)
    }
}

pub fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    from_row: FromRow<T>,
) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, from_row)?.collect()
}

fn row<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    from_row: FromRow<T>,
) -> rusqlite::Result<Option<T>> {
    db.prepare_cached(sql)?.query_row(params, from_row).optional()
}

fn insert(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<i64> {
    db.prepare_cached(sql)?.insert(params)
}
