//! The pars of a lesson's mazes, by the maze's fingerprint.
//!
//! They outlast an upgrade of the solver, so that no pupil loses a star in the middle of a lesson.

use std::collections::HashMap;

use eralk_engine::Par;
use rusqlite::{Connection, Result};

use super::rows;

pub fn all(db: &Connection) -> Result<HashMap<String, Par>> {
    let pars = rows(db, "SELECT fingerprint, commands, summary FROM pars", [], |row| {
        let commands = row.get::<_, Option<u32>>("commands")?.map(|count| count as usize);
        Ok((row.get("fingerprint")?, Par { commands, summary: row.get("summary")? }))
    })?;
    Ok(pars.into_iter().collect())
}

#[cfg(feature = "solver")]
pub fn add(db: &Connection, maze: &str, par: &Par) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO pars (fingerprint, commands, summary)
        VALUES (:fingerprint, :commands, :summary)";
    let values = rusqlite::named_params! {
        ":fingerprint": maze,
        ":commands": par.commands.map(|count| count as u32),
        ":summary": par.summary,
    };
    db.execute(sql, values).map(drop)
}
