//! Making one whole, sound file of whatever the last server and the organisers have left.
//!
//! A server that was killed leaves its latest changes in a log beside the database, and since then
//! the database may have been deleted or replaced. Its own log is moved into it. Another's is set
//! aside, and never deleted. If the database is refused, no file has been changed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use eralk_folder::file_error;
use rusqlite::Connection;

use super::locks::SERVING;
use super::side_files::{self, Header, Owner};
use super::soundness::{self, NO_DATABASE, check, explain};
use crate::store::{connect, mark, rows, state};
use crate::{Error, Log, Millis, Result};

/// For a database that no server has open.
pub fn make_whole(database: &Path, tell: Log) -> Result<()> {
    let log = side_files::log(database);
    let journal = side_files::journal(database);
    let unread = |path| move |error| file_error("read", path, &error);
    let header = Header::of_file(database).map_err(unread(database))?;
    let header = header.ok_or_else(|| soundness::damaged(database, NO_DATABASE))?;
    let log_owner = match header.owner_of_log(&log).map_err(unread(&log))? {
        Owner::Unknown => owner_by_content(database)?,
        known => known,
    };
    let journal_owner = header.owner_of_journal(&journal).map_err(unread(&journal))?;

    let has_own_log = log_owner == Owner::ThisDatabase;
    let has_own_journal = journal_owner == Owner::ThisDatabase && !has_own_log;
    let has_own = has_own_log || has_own_journal;
    if !has_own {
        check(connect::without_log(database), database)?;
    }
    let mut foreign = Vec::new();
    if log_owner == Owner::Another {
        foreign.push(log);
    }
    if journal_owner != Owner::Nobody && !has_own_journal {
        foreign.push(journal);
    }
    set_aside_side_files(database, foreign, tell)?;
    if has_own {
        check(connect::with_log(database), database)?;
        refuse_broken_log(database)?;
        connect::whole(database).map_err(|error| explain(error, database))?;
        let _ = fs::remove_file(side_files::log_index(database));
    }
    Ok(())
}

/// SQLite takes a flaw in a log for its end, as a crash may cut the last transaction short. But if
/// yet another follows, both were acknowledged.
fn refuse_broken_log(database: &Path) -> Result<()> {
    let written = side_files::marks_in_log(&side_files::log(database))?.unwrap_or_default();
    let last_read = mark::get(&connect::with_log(database)?)?;
    if last_read.is_some_and(|last| written.contains(&mark::after(mark::after(last)))) {
        return Err(soundness::damaged(database, "its log cannot be read to the end"));
    }
    Ok(())
}

/// Moves a log or a journal out of the way of a database that it does not belong to.
pub fn set_aside_side_files(database: &Path, files: Vec<PathBuf>, tell: Log) -> Result<()> {
    if let Some(place) = set_aside(database, &files)? {
        tell(&format!(
            "a log that another database left behind was not used, and is now in {}",
            place.display()
        ));
    }
    Ok(())
}

/// Moves those of the files that exist into a new folder beside the database, and gives that.
pub fn set_aside(database: &Path, files: &[PathBuf]) -> Result<Option<PathBuf>> {
    let files: Vec<_> = files.iter().filter(|file| file.exists()).collect();
    if files.is_empty() {
        return Ok(None);
    }
    let mut places = (1u32..).map(|number| database.with_file_name(format!("set-aside-{number}")));
    let place = places.find(|place| !place.exists()).expect("some number is free");
    fs::create_dir(&place).map_err(|error| file_error("make", &place, &error))?;
    for file in files {
        fs::rename(file, place.join(file.file_name().unwrap_or_default()))
            .map_err(|error| file_error("move", file, &error))?;
    }
    let _ = fs::remove_file(side_files::log_index(database));
    Ok(Some(place))
}

/// Whose a log of version 1 is. That version only ever added records, so the database's own log
/// leaves it sound, and with every record that it has alone.
fn owner_by_content(database: &Path) -> Result<Owner> {
    let is_sound = |db| match check(db, database) {
        Err(Error::Damaged { .. }) => Ok(false),
        other => other.map(|()| true),
    };
    // Alone it is unsound while the log is partly moved into it. If it is with the log too, it is refused.
    if !is_sound(connect::without_log(database))? {
        return Ok(Owner::ThisDatabase);
    }
    if !is_sound(connect::with_log(database))? {
        return Ok(Owner::Another);
    }
    let alone = Records::of(&connect::without_log(database)?)?;
    let together = Records::of(&connect::with_log(database)?)?;
    if !together.tables.iter().zip(&alone.tables).all(|(all, first)| all.starts_with(first)) {
        return Ok(Owner::Another);
    }
    // All new databases look alike, so for one without records only the files' times can tell.
    if alone.newest.is_none() && together.newest.is_some_and(|it| is_newer_than_log(database, it)) {
        return Err(Error::DoubtfulLog(side_files::log(database)));
    }
    Ok(Owner::ThisDatabase)
}

struct Records {
    /// The id and the time of every row.
    tables: Vec<Vec<(i64, Millis)>>,
    newest: Option<Millis>,
}

impl Records {
    fn of(db: &Connection) -> rusqlite::Result<Self> {
        let queries = [
            "SELECT id, 0 AS at FROM accounts ORDER BY id",
            "SELECT id, issued_at AS at FROM inputs ORDER BY id",
            "SELECT id, at FROM submissions ORDER BY id",
            "SELECT id, at FROM dances ORDER BY id",
        ];
        let table = |sql| rows(db, sql, [], |row| Ok((row.get("id")?, row.get("at")?)));
        let tables = queries.into_iter().map(table).collect::<rusqlite::Result<_>>()?;
        Ok(Self { tables, newest: state::newest_record(db)? })
    }
}

/// Copying a folder gives its files new times in any order, so times count only while the file that
/// the server wrote at its start is still older than the newest record.
fn is_newer_than_log(database: &Path, newest_record: Millis) -> bool {
    let written = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let newest_record = UNIX_EPOCH + Duration::from_millis(newest_record.max(0).cast_unsigned());
    written(&database.with_file_name(SERVING)).is_some_and(|start| start <= newest_record)
        && written(database) > written(&side_files::log(database))
}
