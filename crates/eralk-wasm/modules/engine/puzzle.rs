//! Reading, making and running puzzles.

use eralk_core::{Instance, judge};
use eralk_engine::grade::{Judgement, most_output_bytes};
use eralk_engine::{Drawing, MazeView, Order, Progress, Sight, Trace};
use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use eralk_wasm::{Answer, failure, from_js, object, plain, to_js};

#[wasm_bindgen]
pub struct Puzzle(Instance);

#[wasm_bindgen]
impl Puzzle {
    /// An error blames the file `path`.
    #[wasm_bindgen(constructor)]
    pub fn read(file: &[u8], path: &str) -> Answer<Self> {
        Instance::read(file).map(Self).map_err(|error| failure(error.diagnostic().in_file(path)))
    }

    pub fn view(&self) -> JsValue {
        let MazeView { head, cells, wanted } = MazeView::of(&self.0);
        let words = |words: Vec<u32>| JsValue::from(Uint32Array::from(words.as_slice()));
        let wanted = wanted.map_or(JsValue::NULL, words);
        object([("head", to_js(&head)), ("cells", words(cells)), ("wanted", wanted)])
    }

    pub fn canonical(&self) -> Vec<u8> {
        self.0.to_text().into_bytes()
    }

    pub fn trace(&self, program: &[u8]) -> Answer {
        let text = str::from_utf8(program).map_err(plain)?;
        let Trace { verdict, marks, steps } = Trace::of(&self.0, text).map_err(plain)?;
        let words =
            steps.words().into_iter().map(|(name, it)| (name, Uint32Array::from(it).into()));
        let bytes = steps.bytes().into_iter().map(|(name, it)| (name, Uint8Array::from(it).into()));
        let steps = object(words.chain(bytes));
        Ok(object([("verdict", to_js(&verdict)), ("marks", to_js(&marks)), ("steps", steps)]))
    }

    pub fn most_output_bytes(&self) -> f64 {
        most_output_bytes(&self.0) as f64
    }

    /// What a solver's run on it comes to.
    pub fn judgement(&self, ending: &JsValue, output: &[u8]) -> Answer {
        Ok(to_js(&Judgement::of(&self.0, &from_js(ending)?, output).map_err(plain)?))
    }

    /// What a list of puzzles says of it, with this program.
    pub fn standing(&self, program: Option<Vec<u8>>) -> Answer {
        let report = program.map(|it| judge(&self.0, it.as_slice())).transpose().map_err(plain)?;
        Ok(object([
            ("class", self.0.class().name.into()),
            ("progress", to_js(&Progress::of(report.as_ref()))),
            ("commands", to_js(&report.map_or(0, |report| report.commands))),
        ]))
    }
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
