//! The text of the rules, read and edited. The page calls these itself, so that a control never waits for a run.

use placings::{Draft, Edit, Formula};
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, parse, thrown};

#[wasm_bindgen]
pub fn rules_text(name: &str, bytes: &[u8]) -> Outcome<String> {
    Draft::text_of(name, bytes).map_err(thrown)
}

/// `None` unless it is TOML.
#[wasm_bindgen]
pub fn outline(text: &str) -> Option<String> {
    Draft::new(text).ok().map(|draft| json(draft.outline()))
}

#[wasm_bindgen]
pub fn parts(text: &str) -> String {
    json(Draft::new(text).map(|draft| draft.parts()).unwrap_or_default())
}

#[wasm_bindgen]
pub fn edit(text: &str, edits: &str) -> Outcome<String> {
    let mut draft = Draft::new(text).map_err(thrown)?;
    draft.edit(&parse::<Vec<Edit>>(edits)?).map(|()| draft.to_string()).map_err(thrown)
}

#[wasm_bindgen]
pub fn rename(text: &str, old: &str, new: &str) -> Outcome<String> {
    let mut draft = Draft::new(text).map_err(thrown)?;
    draft.rename(old, new).map(|()| draft.to_string()).map_err(thrown)
}

#[wasm_bindgen]
pub fn name_key(name: &str) -> String {
    Draft::name_key(name)
}

#[wasm_bindgen]
pub fn parse_formula(text: &str) -> Outcome<String> {
    Formula::parse(text).map(json).map_err(thrown)
}

#[wasm_bindgen]
pub fn print_formula(formula: &str) -> Outcome<String> {
    Ok(parse::<Formula>(formula)?.to_string())
}

#[wasm_bindgen]
pub fn typed_amount(typed: &str) -> Outcome<String> {
    Formula::amount(typed).map(json).map_err(thrown)
}

#[wasm_bindgen]
pub fn typed_like(usual: &str, typed: &str) -> Outcome<String> {
    Draft::value_like(&parse(usual)?, typed).map(json).map_err(thrown)
}

#[wasm_bindgen]
pub fn typed_values(typed: &str) -> Outcome<String> {
    Draft::values(typed).map(json).map_err(thrown)
}
