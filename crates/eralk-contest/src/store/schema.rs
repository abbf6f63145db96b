//! The tables, and the steps that bring an older database up to date.

use rusqlite::{Connection, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::{inputs, state};

/// How many of the migrations have run on a database that is up to date.
pub const VERSION: u32 = 3;

pub fn migrate(db: &mut Connection) -> rusqlite_migration::Result<()> {
    let add_state = |db: &Transaction| -> HookResult { Ok(state::create(db)?) };
    let add_fingerprints = |db: &Transaction| -> HookResult { Ok(inputs::add_fingerprints(db)?) };
    // Add to the list; never edit an entry.
    let migrations: [M; VERSION as usize] = [
        M::up(include_str!("001-first.sql")),
        M::up_with_hook(include_str!("002-restarts.sql"), add_state),
        M::up_with_hook(include_str!("003-class.sql"), add_fingerprints),
    ];
    Migrations::from_iter(migrations).to_latest(db)
}

pub fn version(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get("user_version"))
}
