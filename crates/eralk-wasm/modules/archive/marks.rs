//! Marking the zips that pupils hand in.

use eralk_core::{Diagnostic, Instance};
use eralk_engine::course::Course;
use eralk_engine::marks::{self, Case, PupilMarks, Task};
use eralk_wasm::{Answer, failure, from_js, to_js};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Marker(marks::Marker);

#[wasm_bindgen]
impl Marker {
    /// `pars` has each maze's name and par, in the order of `mazes`.
    #[wasm_bindgen(constructor)]
    pub fn new(course: &JsValue, pars: &JsValue, mazes: Vec<Uint8Array>) -> Answer<Self> {
        let case = |((name, par), maze): ((String, Option<usize>), Uint8Array)| {
            let instance = Instance::read(maze.to_vec().as_slice());
            Ok(Case { name, par, instance: instance.map_err(|error| failure(error.diagnostic()))? })
        };
        let cases = from_js::<Vec<_>>(pars)?.into_iter().zip(mazes).map(case);
        let course: Option<Course> = from_js(course)?;
        Ok(Self(marks::Marker::new(Task::all(course.as_ref(), cases.collect::<Answer<_>>()?))))
    }

    /// Each column's name, title and par.
    pub fn columns(&self) -> JsValue {
        let columns = self.0.tasks().iter().map(|task| (&task.name, &task.title, task.par()));
        to_js(&columns.collect::<Vec<_>>())
    }

    pub fn mark(&self, source: &str, zip: &[u8]) -> JsValue {
        to_js(&self.0.mark(source, self.0.unpack(zip).as_ref()))
    }

    /// The row for a file that could not be read at all.
    pub fn unreadable(&self, source: &str, cause: &str) -> JsValue {
        to_js(&self.0.mark(source, Err(&Diagnostic::error(cause, None))))
    }

    pub fn program(&self, zip: &[u8], case: &str) -> Answer<Option<String>> {
        Ok(self.0.marked_program(&self.0.unpack(zip).map_err(failure)?, case))
    }

    pub fn csv(&self, rows: &JsValue) -> Answer<Vec<u8>> {
        Ok(self.0.csv(&from_js::<Vec<PupilMarks>>(rows)?))
    }
}

#[wasm_bindgen]
pub fn roster(rows: &JsValue) -> Answer {
    Ok(to_js(&marks::roster(from_js(rows)?)))
}
