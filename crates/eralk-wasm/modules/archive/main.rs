//! Zips of a player's work. Few visits need them, so they are a module of their own.

#![allow(missing_docs, reason = "the engine documents each function")]

mod marks;

use eralk_engine::archive::{self, Skipped, Work, WorkPuzzle};
use eralk_engine::course::{self, Course};
use eralk_engine::results::{self, DanceResult};
use eralk_wasm::{Answer, failure, from_js, object, plain, to_js};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// Makes a zip of puzzles in the form that [`unpack`] gives.
#[wasm_bindgen]
pub fn pack(
    puzzles: Vec<JsValue>,
    course: &JsValue,
    dances: &JsValue,
    now: &JsValue,
) -> Answer<Vec<u8>> {
    let course = from_js::<Option<Course>>(course)?.map(|course| course::rewrite("", &course));
    let dances: Vec<DanceResult> = from_js(dances)?;
    let results = (!dances.is_empty()).then(|| results::with_rows(&[], &dances));
    let work = Work {
        puzzles: puzzles.iter().map(puzzle_from_js).collect::<Answer<_>>()?,
        course: course.transpose().map_err(failure)?.map(String::into_bytes),
        results: results.transpose().map_err(plain)?,
        skipped: Vec::new(),
    };
    archive::pack(&work, from_js(now)?).map_err(failure)
}

/// A zip's puzzles, its course, its dances, and the files that were left out.
#[wasm_bindgen]
pub fn unpack(zip: &[u8]) -> Answer {
    let Work { puzzles, course, results, mut skipped } = archive::unpack(zip).map_err(failure)?;
    let dances = results::read(&results.unwrap_or_default()).unwrap_or_else(|cause| {
        skipped.push(Skipped::new(results::FILE, cause));
        Vec::new()
    });
    let course = course.map(|file| course::read(&file)).transpose().unwrap_or_else(|error| {
        skipped.push(Skipped::new(course::FILE, error.cause));
        None
    });
    let puzzles: Array = puzzles.into_iter().map(puzzle_to_js).collect();
    Ok(object([
        ("puzzles", puzzles.into()),
        ("course", to_js(&course)),
        ("dances", to_js(&dances)),
        ("skipped", to_js(&skipped)),
    ]))
}

fn puzzle_to_js(WorkPuzzle { name, maze, program, history }: WorkPuzzle) -> JsValue {
    let bytes = |file: Vec<u8>| JsValue::from(Uint8Array::from(file.as_slice()));
    let entry = |(version, text)| object([("version", to_js(&version)), ("bytes", bytes(text))]);
    object([
        ("name", name.into()),
        ("maze", maze.map(bytes).into()),
        ("program", program.map(bytes).into()),
        ("history", history.into_iter().map(entry).collect::<Array>().into()),
    ])
}

fn puzzle_from_js(puzzle: &JsValue) -> Answer<WorkPuzzle> {
    let field = |of: &JsValue, name: &str| Reflect::get(of, &name.into());
    let bytes = |value: JsValue| value.dyn_ref().map(Uint8Array::to_vec);
    let entry = |entry: JsValue| {
        let text = bytes(field(&entry, "bytes")?).unwrap_or_default();
        Ok((from_js(&field(&entry, "version")?)?, text))
    };
    Ok(WorkPuzzle {
        name: from_js(&field(puzzle, "name")?)?,
        maze: bytes(field(puzzle, "maze")?),
        program: bytes(field(puzzle, "program")?),
        history: Array::from(&field(puzzle, "history")?)
            .iter()
            .map(entry)
            .collect::<Answer<_>>()?,
    })
}
