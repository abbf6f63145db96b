//! Dancing in the playground, and `results.csv`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path as FilePath;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use eralk_core::ProgramReader;
use eralk_folder::file_error;

use super::Shared;
use super::programs::{self, MOST_COMMANDS};
use crate::clock;
use crate::http::{Reply, blocking};
use crate::spreadsheet::{self, BYTE_ORDER_MARK};
use crate::stage::{Cue, Dance, Hits, Order, Outcome, Started};

/// A playground has one player.
const DANCER: i64 = 0;

/// The original's seven, then ours.
const COLUMNS: [&str; 10] = [
    "timestamp",
    "team_name",
    "level_cleared",
    "total_num_of_steps",
    "played_num_of_steps",
    "num_of_instructions",
    "num_of_randomized_instructions",
    "instance",
    "song",
    "difficulty",
];

pub struct Entry {
    team: String,
    puzzle: String,
}

pub async fn begin(State(state): Shared, Json(order): Json<Order>) -> Reply<Json<Started>> {
    blocking(move || {
        let instance = state.files.instance(&order.program)?.instance;
        let program = ProgramReader::commands(
            programs::read(&state.files.program_path(&order.program)?)?.as_slice(),
        )?;
        let entry = Entry { team: order.team.clone(), puzzle: order.program.clone() };
        state
            .stage
            .begin(DANCER, Dance::new(&order, &state.library, instance, program, entry)?)
            .map(Json)
    })
    .await
}

pub async fn cues(
    State(state): Shared,
    Path(id): Path<String>,
    Json(hits): Json<Hits>,
) -> Reply<Json<Vec<Cue>>> {
    let dance = state.stage.get(DANCER, &id)?;
    blocking(move || Ok(Json(dance.cues(&dance.record(hits)?)))).await
}

pub async fn run(
    State(state): Shared,
    Path(id): Path<String>,
    Json(hits): Json<Hits>,
) -> Reply<Response> {
    let dance = state.stage.get(DANCER, &id)?;
    blocking(move || dance.run(&dance.record(hits)?, MOST_COMMANDS)).await
}

pub async fn finish(
    State(state): Shared,
    Path(id): Path<String>,
    Json(hits): Json<Hits>,
) -> Reply<Json<Outcome>> {
    blocking(move || {
        state.stage.finish(DANCER, &id, |dance| {
            let outcome = dance.outcome(&dance.record(hits)?)?;
            let row = spreadsheet::row([
                &clock::local(clock::now()),
                &dance.host.team,
                &outcome.verdict.success.to_string(),
                &outcome.notes.to_string(),
                &outcome.notes_hit.to_string(),
                &outcome.verdict.commands.to_string(),
                &outcome.randomised.to_string(),
                &dance.host.puzzle,
                &dance.song,
                &dance.difficulty,
            ]);
            let (path, _writing) = (state.files.results_path()?, state.files.writing.lock());
            append(&path, &row).map_err(|error| file_error("add the dance to", &path, &error))?;
            Ok(Json(Outcome { remark: format!("Added to {}.", path.display()), ..outcome }))
        })
    })
    .await
}

/// Adds a row whole or not at all, after the headings in a new file.
fn append(path: &FilePath, row: &[u8]) -> io::Result<()> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let (length, mut last) = (file.metadata()?.len(), [0]);
    let lead = if length == 0 {
        [BYTE_ORDER_MARK.as_bytes(), &spreadsheet::row(COLUMNS)].concat()
    } else {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last == *b"\n" { Vec::new() } else { b"\r\n".to_vec() }
    };
    file.write_all(&[&lead, row].concat())
        .and_then(|()| file.sync_all())
        .inspect_err(|_| drop(file.set_len(length)))
}
