//! The contest's SQLite database. One module holds the queries of each table.

pub mod accounts;
pub mod dances;
pub mod inputs;
pub mod submissions;
mod writer;

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use eralk_core::Diagnostic;
use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags, Params, Row};
use rusqlite_migration::{M, Migrations};
use serde::Deserialize;

use self::writer::Writer;
use crate::http::{ApiError, Reply};

/// The schema's version is the number of these that have run. Add to the list; never edit one.
const MIGRATIONS: &[M] = &[M::up(include_str!("001-first.sql"))];

pub struct Store {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    writer: Writer,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        Ok(Self {
            path: path.to_owned(),
            idle_readers: Mutex::default(),
            writer: Writer::start(connect(path)?),
        })
    }

    /// Runs queries that see one moment of the database. It blocks.
    pub fn read<T>(&self, queries: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Reply<T> {
        let idle = self.idle_readers.lock().pop();
        let mut db = idle.map_or_else(|| connect_to_read(&self.path), Ok)?;
        let result = db.transaction().and_then(|moment| queries(&moment));
        self.idle_readers.lock().push(db);
        Ok(result?)
    }

    /// Makes a change, and answers only once it is safely on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Reply<T> {
        self.writer.write(change).await
    }

    /// Grows with every change.
    pub fn generation(&self) -> u64 {
        self.writer.generation()
    }
}

/// Opens a database that exists, and brings its schema up to date. A newer one is left untouched.
pub fn connect(path: &Path) -> Result<Connection, Diagnostic> {
    let failed = |error: &dyn std::error::Error| {
        Diagnostic::error(format!("could not open {}: {error}", path.display()), None)
    };
    let version = connect_to_read(path)
        .and_then(|db| db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)));
    let (version, known) = (version.map_err(|error| failed(&error))?, MIGRATIONS.len());
    if version as usize > known {
        let cause = format!(
            "{} is from a newer Eralk: its schema is version {version}, and this one knows {known}",
            path.display()
        );
        return Err(Diagnostic::error(
            cause,
            Some("update Eralk; the database was not changed".into()),
        ));
    }
    let mut db = Connection::open(path).map_err(|error| failed(&error))?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
    )
    .map_err(|error| failed(&error))?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut db).map_err(|error| failed(&error))?;
    Ok(db)
}

fn connect_to_read(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.pragma_update(None, "cache_size", -512)?;
    Ok(db)
}

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        Self::internal(error)
    }
}

/// Which submissions or dances to list, newest first.
#[derive(Default, Deserialize)]
pub struct Filter {
    pub team: Option<i64>,
    pub problem: Option<String>,
    /// Only those with a lower id.
    pub before: Option<i64>,
    pub limit: Option<u32>,
}

impl Filter {
    /// `select` must call its table `it`.
    fn list<T>(
        &self,
        db: &Connection,
        select: &str,
        from_row: fn(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        // Written two ways, because `?1 IS NULL OR ...` would keep SQLite from the index.
        let team = if self.team.is_some() { "it.team = ?1" } else { "?1 IS NULL" };
        let sql = format!(
            "{select} WHERE {team} AND (?2 IS NULL OR it.problem = ?2) AND it.id < ?3
            ORDER BY it.id DESC LIMIT ?4"
        );
        rows(
            db,
            &sql,
            (
                self.team,
                &self.problem,
                self.before.unwrap_or(i64::MAX),
                self.limit.map_or(-1, i64::from),
            ),
            from_row,
        )
    }
}

fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    from_row: fn(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, from_row)?.collect()
}

fn row<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    from_row: fn(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Option<T>> {
    rusqlite::OptionalExtension::optional(db.prepare_cached(sql)?.query_row(params, from_row))
}

fn insert(db: &Connection, sql: &str, params: impl Params) -> rusqlite::Result<i64> {
    db.prepare_cached(sql)?.insert(params)
}

/// A text as it is stored. Mazes and programs shrink about tenfold.
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn of(text: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        flate2::read::ZlibEncoder::new(text, flate2::Compression::fast())
            .read_to_end(&mut bytes)?;
        Ok(Self(bytes))
    }

    pub fn reader(&self) -> impl Read {
        flate2::bufread::ZlibDecoder::new(self.0.as_slice())
    }
}
