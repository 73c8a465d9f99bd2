//! Rules, and what comes with the library.

use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{Outcome, json};

#[wasm_bindgen]
pub struct Rules(pub(crate) placings::Rules);

fn all_presets() -> impl Iterator<Item = (&'static str, placings::Rules)> {
    placings::Rules::preset_names().filter_map(|name| Some((name, placings::Rules::preset(name).ok()?)))
}

#[wasm_bindgen]
impl Rules {
    /// While the text is still that of `preset`, it counts as the preset, as it does for the command.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, preset: Option<String>) -> Outcome<Rules> {
        let same = preset.and_then(|name| placings::Rules::preset(&name).ok()).filter(|rules| rules.text() == text);
        same.map_or_else(|| placings::Rules::parse("rules", text), Ok).map(Rules).map_err(json)
    }

    pub fn needs(&self) -> String {
        json(needs(&self.0))
    }

    pub fn reading_key(&self) -> String {
        self.0.reading_key()
    }
}

fn needs(rules: &placings::Rules) -> serde_json::Value {
    json!({ "columns": rules.columns(), "tables": Vec::from_iter(rules.tables()) })
}

#[wasm_bindgen]
pub fn presets() -> String {
    let listed = |(name, rules): (&str, placings::Rules)| {
        let (title, topic, about) = (rules.title(), rules.topic(), rules.about());
        json!({ "name": name, "title": title, "topic": topic, "about": about, "text": rules.text(), "needs": needs(&rules) })
    };
    json(Vec::from_iter(all_presets().map(listed)))
}

#[wasm_bindgen]
pub fn functions() -> Vec<String> {
    placings::Rules::functions().map(str::to_owned).collect()
}

/// The values of a list that was typed on one line.
#[wasm_bindgen]
pub fn list(typed: &str, usual: Vec<String>) -> Outcome<Vec<String>> {
    placings::RuleOptions::list(typed, &Vec::from_iter(usual.iter().map(String::as_str))).map_err(json)
}

#[wasm_bindgen]
pub fn spelled(column: &str) -> String {
    placings::Rules::spelled(column)
}
