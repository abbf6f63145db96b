//! How values cross between Rust and JavaScript, for the thin bindings in `modules/`.
//!
//! Structures cross as JSON, long runs of numbers as typed arrays, and errors as a thrown [`Failure`].
//! Only `web/src/engine/` calls the bindings, and it gives them their types.

use eralk_engine::Failure;
use js_sys::{JSON, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// An error is a [`Failure`].
pub type Answer<T = JsValue> = Result<T, JsValue>;

/// A value as plain data.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("the engine's values are plain data");
    JSON::parse(&json).expect("it was just written as JSON")
}

/// Plain data as a value.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Answer<T> {
    let json = String::from(JSON::stringify(value)?);
    serde_json::from_str(&json).map_err(plain)
}

/// An object with these fields.
pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, JsValue)>) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a plain object takes any field");
    }
    object.into()
}

/// An error to throw.
pub fn failure(error: impl Into<Failure>) -> JsValue {
    to_js(&error.into())
}

/// An error to throw, with nothing but its cause.
pub fn plain(error: impl ToString) -> JsValue {
    failure(Failure::new(error))
}
