//! The solver. It is a module of its own, so that it loads on demand and a contest can withhold it.

use eralk_core::Instance;
use eralk_engine::Solution;
use eralk_wasm::{Answer, plain, to_js};
use wasm_bindgen::prelude::*;

/// The [`Solution`] of an instance file.
#[wasm_bindgen]
pub fn solve(file: Vec<u8>) -> Answer {
    let instance =
        Instance::read(file.as_slice()).map_err(|error| plain(error.diagnostic().cause))?;
    drop(file);
    Ok(to_js(&Solution::of(&instance)))
}
