//! The built-in songs, and what follows from a dance's hits.

#![allow(missing_docs, reason = "the engine documents each function")]

use eralk_core::{Command, Instance, ProgramReader};
use eralk_dance::{Record, Tune};
use eralk_engine::dance::{self, Arrow, DanceOutcome, Routine};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use eralk_wasm::{Answer, from_js, plain, to_js};

#[derive(Deserialize)]
struct Dance {
    arrows: Vec<Vec<Arrow>>,
    /// In decimal, since JavaScript's numbers are too short for it.
    seed: String,
    hits: Vec<Vec<bool>>,
}

#[wasm_bindgen]
pub fn songs() -> JsValue {
    to_js(&dance::built_in_songs())
}

#[wasm_bindgen]
pub fn arrows(song: &str, chart: usize) -> Answer {
    Ok(to_js(&dance::arrows(&dance::built_in_song(tune(song)?), chart).map_err(plain)?))
}

#[wasm_bindgen]
pub fn audio(song: &str) -> Answer<Vec<u8>> {
    Ok(tune(song)?.wav())
}

#[wasm_bindgen]
pub fn cues(program: &[u8], dance: &JsValue) -> Answer {
    let (routine, record) = read(dance)?;
    Ok(to_js(&routine.cues(&record, &record.perform(&commands(program)?).batches)))
}

/// Only the commands that ran.
#[wasm_bindgen]
pub fn danced(program: &[u8], dance: &JsValue) -> Answer<String> {
    Ok(eralk_engine::program_text(&read(dance)?.1.perform(&commands(program)?).commands))
}

#[wasm_bindgen]
pub fn outcome(maze: &[u8], program: &[u8], dance: &JsValue) -> Answer {
    let (_, record) = read(dance)?;
    Ok(to_js(&DanceOutcome::of(
        &record,
        &commands(program)?,
        &Instance::read(maze).map_err(plain)?,
    )))
}

fn read(dance: &JsValue) -> Answer<(Routine, Record)> {
    let Dance { arrows, seed, hits } = from_js(dance)?;
    let routine = Routine::new(&arrows, seed.parse().map_err(plain)?).map_err(plain)?;
    let record = routine.record(hits).map_err(plain)?;
    Ok((routine, record))
}

fn commands(program: &[u8]) -> Answer<Vec<Command>> {
    ProgramReader::commands(program).map_err(plain)
}

fn tune(id: &str) -> Answer<&'static Tune> {
    dance::built_in(id).ok_or_else(|| plain("there is no such song"))
}
