//! What crosses to JavaScript and back.

use std::cell::Cell;

use placings::{Error, Language};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub type Outcome<T> = Result<T, String>;

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

/// That of the screens. Every fault is told in it, whatever the rules' own.
#[wasm_bindgen]
pub fn set_language(code: &str) {
    LANGUAGE.set(Language::named(code).unwrap_or_default());
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

pub fn thrown(error: Error) -> String {
    json(error.in_language(language()))
}

pub fn parse<T: DeserializeOwned>(json: &str) -> Outcome<T> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
