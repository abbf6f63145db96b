//! A number in the database's header, which ties a log or a journal to the file that it grew from.
//!
//! SQLite applies whichever log it finds beside a database. So the mark is drawn at random whenever
//! a whole file is opened or copied, and every transaction adds one to it. That puts the header into
//! the log, which is then the file's own only if it holds the file's mark or the next.

use std::num::NonZeroU32;

use rusqlite::{Connection, Result};

/// The header's field that SQLite leaves to the application, and where in a page it lies.
const FIELD: &str = "application_id";
pub const OFFSET: usize = 68;

/// Databases of version 1 have none, which reads as zero.
pub type Mark = NonZeroU32;

pub fn after(mark: Mark) -> Mark {
    mark.checked_add(1).unwrap_or(Mark::MIN)
}

/// Only for a database with no log.
pub fn renew(db: &Connection) -> crate::Result<()> {
    Ok(set(db, Mark::new(crate::secret::seed()? as u32).unwrap_or(Mark::MIN))?)
}

/// The first step of every transaction.
pub fn advance(db: &Connection) -> Result<()> {
    get(db)?.map_or(Ok(()), |mark| set(db, after(mark)))
}

pub fn get(db: &Connection) -> Result<Option<Mark>> {
    let field: i32 = db.pragma_query_value(None, FIELD, |row| row.get(FIELD))?;
    Ok(Mark::new(field.cast_unsigned()))
}

fn set(db: &Connection, mark: Mark) -> Result<()> {
    db.pragma_update(None, FIELD, mark.get().cast_signed())
}
