//! Reading, making and running puzzles.

use eralk_core::{Instance, judge};
use eralk_engine::grade::{Judgement, most_output_bytes};
use eralk_engine::{Drawing, MazeView, Order, Progress, Sight, Steps, Trace, Tracer};
use js_sys::{ArrayBuffer, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use eralk_wasm::{Answer, failure, from_js, object, plain, to_js};

#[wasm_bindgen]
pub struct Puzzle(Tracer);

#[wasm_bindgen]
impl Puzzle {
    /// An error blames the file `path`.
    #[wasm_bindgen(constructor)]
    pub fn read(file: &[u8], path: &str) -> Answer<Self> {
        let instance = Instance::read(file).map_err(|it| failure(it.diagnostic().in_file(path)))?;
        Ok(Self(Tracer::new(instance)))
    }

    pub fn view(&self) -> JsValue {
        let MazeView { head, cells, wanted } = MazeView::of(self.0.instance());
        let words = |words: Vec<u32>| JsValue::from(Uint32Array::from(words.as_slice()));
        let wanted = wanted.map_or(JsValue::NULL, words);
        object([("head", to_js(&head)), ("cells", words(cells)), ("wanted", wanted)])
    }

    pub fn canonical(&self) -> Vec<u8> {
        self.0.instance().to_text().into_bytes()
    }

    /// Takes over the program's buffer, and puts the steps there if they fit.
    pub fn trace(&mut self, program: &Uint8Array) -> Answer {
        let text = String::from_utf8(program.to_vec()).map_err(plain)?;
        let Trace { verdict, marks, steps } = self.0.trace(text).map_err(plain)?;
        let steps = columns_in(program.buffer(), steps);
        Ok(object([("verdict", to_js(&verdict)), ("marks", to_js(&marks)), ("steps", steps)]))
    }

    pub fn most_output_bytes(&self) -> f64 {
        most_output_bytes(self.0.instance()) as f64
    }

    /// What a solver's run on it comes to.
    pub fn judgement(&self, ending: &JsValue, output: &[u8]) -> Answer {
        Ok(to_js(&Judgement::of(self.0.instance(), &from_js(ending)?, output).map_err(plain)?))
    }

    /// What a list of puzzles says of it, with this program.
    pub fn standing(&self, program: Option<Vec<u8>>) -> Answer {
        let report =
            program.map(|it| judge(self.0.instance(), it.as_slice())).transpose().map_err(plain)?;
        Ok(object([
            ("class", self.0.instance().class().name.into()),
            ("progress", to_js(&Progress::of(report.as_ref()))),
            ("commands", to_js(&report.map_or(0, |report| report.commands))),
        ]))
    }
}

/// The columns side by side in one buffer: `spare`, unless that is too small or far too large.
fn columns_in(spare: ArrayBuffer, steps: &Steps) -> JsValue {
    let (words, bytes) = (steps.words(), steps.bytes());
    let rows = steps.cell.len() as u32;
    let size = rows * (4 * words.len() + bytes.len()) as u32;
    let fits = (size..=2 * size).contains(&spare.byte_length());
    // With some room to grow, since the next text is likely a little longer.
    let buffer = if fits { spare } else { ArrayBuffer::new(size + size / 8) };
    let mut columns = Vec::new();
    let mut offset = 0;
    for (name, values) in words {
        let column = Uint32Array::new_with_byte_offset_and_length(&buffer, offset, rows);
        column.copy_from(values);
        offset += column.byte_length();
        columns.push((name, column.into()));
    }
    for (name, values) in bytes {
        let column = Uint8Array::new_with_byte_offset_and_length(&buffer, offset, rows);
        column.copy_from(values);
        offset += column.byte_length();
        columns.push((name, column.into()));
    }
    object(columns)
}

#[wasm_bindgen]
pub fn generate(order: &JsValue) -> Answer {
    let made = from_js::<Order>(order)?.generate().map_err(failure)?;
    let file = Uint8Array::from(made.instance.to_text().as_bytes());
    Ok(object([("name", made.name.into()), ("file", file.into())]))
}

/// A drawing's instance file.
#[wasm_bindgen]
pub fn drawn(drawing: &JsValue) -> Answer<Vec<u8>> {
    Ok(from_js::<Drawing>(drawing)?.instance().map_err(failure)?.to_text().into_bytes())
}

#[wasm_bindgen]
pub fn stops(items: &[u32], start: Option<u32>, end: Option<u32>) -> JsValue {
    to_js(&Sight { items, start, end }.stops())
}

#[wasm_bindgen]
pub fn stars(commands: u32, par: Option<u32>) -> u8 {
    eralk_engine::stars(commands.into(), par.map(|par| par as usize))
}
