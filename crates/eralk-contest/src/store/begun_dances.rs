use rusqlite::{Connection, Result, named_params};

use super::{insert, row};
use crate::clock::Millis;

/// Far more than can be waiting in a team's browsers. Past it, the oldest is forgotten.
const MOST_UNFINISHED: u32 = 1000;

pub struct Begun {
    pub team: i64,
    pub problem: String,
    pub submission: i64,
    pub at: Millis,
    pub seed: u64,
    pub song: String,
    /// Each player's, joined by `+`.
    pub difficulty: String,
    pub length: Millis,
    /// How many counted notes each of the one or two players has.
    pub notes: Vec<u32>,
}

/// How a dance was stored.
pub struct Finished {
    pub stored_as: i64,
    pub counted: bool,
}

pub fn add(db: &Connection, ticket: &str, it: &Begun) -> Result<()> {
    let sql = "INSERT INTO begun_dances (ticket, team, problem, submission, at, seed, song,
            difficulty, length, first_notes, second_notes)
        VALUES (:ticket, :team, :problem, :submission, :at, :seed, :song,
            :difficulty, :length, :first_notes, :second_notes)";
    let values = named_params! {
        ":ticket": ticket,
        ":team": it.team,
        ":problem": it.problem,
        ":submission": it.submission,
        ":at": it.at,
        ":seed": it.seed.cast_signed(),
        ":song": it.song,
        ":difficulty": it.difficulty,
        ":length": it.length,
        ":first_notes": it.notes.first(),
        ":second_notes": it.notes.get(1),
    };
    insert(db, sql, values)?;
    let sql = "DELETE FROM begun_dances WHERE id IN (
        SELECT id FROM begun_dances WHERE team = :team AND stored_as IS NULL
        ORDER BY id DESC LIMIT -1 OFFSET :most)";
    db.execute(sql, named_params! { ":team": it.team, ":most": MOST_UNFINISHED }).map(drop)
}

pub fn find(db: &Connection, ticket: &str, team: i64) -> Result<Option<(Begun, Option<Finished>)>> {
    let sql = "SELECT team, problem, submission, at, seed, song, difficulty, length,
            first_notes, second_notes, stored_as, counted
        FROM begun_dances WHERE ticket = :ticket AND team = :team";
    row(db, sql, named_params! { ":ticket": ticket, ":team": team }, |row| {
        let notes: [Option<u32>; 2] = [row.get("first_notes")?, row.get("second_notes")?];
        let begun = Begun {
            team: row.get("team")?,
            problem: row.get("problem")?,
            submission: row.get("submission")?,
            at: row.get("at")?,
            seed: row.get::<_, i64>("seed")?.cast_unsigned(),
            song: row.get("song")?,
            difficulty: row.get("difficulty")?,
            length: row.get("length")?,
            notes: notes.into_iter().flatten().collect(),
        };
        let receipt = Option::zip(row.get("stored_as")?, row.get("counted")?);
        Ok((begun, receipt.map(|(stored_as, counted)| Finished { stored_as, counted })))
    })
}

pub fn finish(db: &Connection, ticket: &str, it: &Finished) -> Result<()> {
    let sql = "UPDATE begun_dances SET stored_as = :stored_as, counted = :counted
        WHERE ticket = :ticket";
    let values =
        named_params! { ":ticket": ticket, ":stored_as": it.stored_as, ":counted": it.counted };
    db.execute(sql, values).map(drop)
}
