//! Reading, saving and running a player's program.

use std::io::{self, Write};
use std::path::Path as FilePath;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use eralk_folder::{Replace, file_error, stamp, write_whole};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shared;
use super::files::Files;
use crate::debugger;
use crate::http::{ApiError, Reply, blocking};
use crate::secret::fingerprint;
use crate::text::read_text;

pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_COMMANDS: u64 = 5_000_000;

#[derive(Serialize, TS)]
pub struct Program {
    text: String,
    /// Names the file's bytes. A missing file counts as an empty one.
    version: String,
}

#[derive(Deserialize)]
pub struct Saving {
    /// The version that the page's text grew from.
    base: String,
    /// Whether to keep a copy of what is replaced.
    #[serde(default)]
    keep: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Saved {
    /// With the file's stamp, as the listing will give it.
    Saved { version: String, stamp: String, copy: Option<String> },
    /// The file has changed too. It is untouched, and the page's text is in `copy`.
    Conflict { theirs: Program, copy: String },
}

pub async fn get(State(state): Shared, Path(name): Path<String>) -> Reply<Json<Program>> {
    blocking(move || Ok(Json(program(&read(&state.files.program_path(&name)?)?)?))).await
}

pub async fn save(
    State(state): Shared,
    Path(name): Path<String>,
    Query(saving): Query<Saving>,
    text: String,
) -> Reply<Json<Saved>> {
    blocking(move || {
        let (files, path) = (&state.files, state.files.program_path(&name)?);
        let _writing = files.writing.lock();
        let (on_disk, text) = (read(&path)?, text.as_bytes());
        if on_disk != text && fingerprint(&on_disk) != saving.base {
            return Ok(Json(Saved::Conflict {
                theirs: program(&on_disk)?,
                copy: keep_copy(files, &name, text)?,
            }));
        }
        let copy = saving.keep.then(|| keep_copy(files, &name, &on_disk)).transpose()?;
        write_whole(&path, Replace::Always, |file| file.write_all(text))?;
        Ok(Json(Saved::Saved { version: fingerprint(text), stamp: stamp(&path), copy }))
    })
    .await
}

pub async fn run(State(state): Shared, Path(name): Path<String>, text: String) -> Reply<Response> {
    blocking(move || {
        let loaded = state.files.instance(&name)?;
        debugger::run(&loaded.instance, loaded.version, &text, MOST_COMMANDS)
    })
    .await
}

pub fn read(path: &FilePath) -> Reply<Vec<u8>> {
    if path.metadata().is_ok_and(|metadata| metadata.len() > MOST_BYTES as u64) {
        let (path, most) = (path.display(), MOST_BYTES >> 20);
        return Err(ApiError::too_large(format!(
            "{path} is over {most} MiB, too long for the editor; `eralk test` takes any size"
        )));
    }
    match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => Ok(read.map_err(|error| file_error("read", path, &error))?),
    }
}

fn program(bytes: &[u8]) -> io::Result<Program> {
    Ok(Program { text: read_text(bytes)?, version: fingerprint(bytes) })
}

/// Saves text beside the program, under a name made from the text, and gives that file's path.
fn keep_copy(files: &Files, name: &str, text: &[u8]) -> Reply<String> {
    let path = files.program_path(&format!("{name}.copy-{}", &fingerprint(text)[..8]))?;
    write_whole(&path, Replace::Never, |file| file.write_all(text))?;
    Ok(path.display().to_string())
}
