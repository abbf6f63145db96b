//! The rules of kept work, for the store in the browser.

use eralk_core::ProgramReader;
use eralk_engine::history::{History, Version};
use eralk_engine::{fingerprint, names, read_text};
use wasm_bindgen::prelude::*;

use eralk_wasm::{Answer, failure, from_js, object, plain, to_js};

#[wasm_bindgen]
pub fn fault_in_name(name: &str) -> JsValue {
    names::check_new(name).err().map_or(JsValue::NULL, failure)
}

#[wasm_bindgen]
pub fn identify(file: &[u8]) -> String {
    fingerprint(file)
}

#[wasm_bindgen]
pub fn count_commands(program: &[u8]) -> Answer<usize> {
    Ok(ProgramReader::commands(program).map_err(plain)?.len())
}

#[wasm_bindgen]
pub fn decode(file: &[u8]) -> Answer<String> {
    read_text(file).map_err(plain)
}

#[wasm_bindgen]
pub fn empty_history() -> JsValue {
    to_js(&History::default())
}

#[wasm_bindgen]
pub fn best(history: &JsValue, maze: &str) -> Answer {
    Ok(to_js(&from_js::<History>(history)?.best(maze)))
}

#[wasm_bindgen]
pub fn rule(history: &JsValue, current: &str, id: &str, save: &JsValue) -> Answer {
    Ok(to_js(&from_js::<History>(history)?.rule(current, id, &from_js(save)?)))
}

#[wasm_bindgen]
pub fn add_versions(history: &JsValue, versions: &JsValue, current: &str) -> Answer {
    let mut history: History = from_js(history)?;
    let mut forgotten = Vec::new();
    for version in from_js::<Vec<Version>>(versions)? {
        forgotten.retain(|id| *id != version.id);
        forgotten.extend(history.add(version, current));
    }
    Ok(object([("history", to_js(&history)), ("forgotten", to_js(&forgotten))]))
}
