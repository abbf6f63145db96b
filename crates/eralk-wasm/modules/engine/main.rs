//! The module that every page loads.

#![allow(missing_docs, reason = "the engine documents each function")]

mod puzzle;
mod work;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn catalog() -> JsValue {
    eralk_wasm::to_js(&eralk_engine::Catalog::default())
}
