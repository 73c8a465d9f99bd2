//! Rules, and what comes with the library.

use placings::RuleOptions;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, language, thrown};

#[wasm_bindgen]
pub struct Rules(pub(crate) placings::Rules);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    name: &'static str,
    title: String,
    topic: String,
    about: String,
    text: String,
}

fn on_screen() -> RuleOptions {
    let mut options = RuleOptions::default();
    (options.language, options.own_use) = (Some(language()), true);
    options
}

#[wasm_bindgen]
impl Rules {
    /// Rules `for_organiser` keep nothing back, and speak the language of the screens. Others are as the command has them.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, for_organiser: bool) -> Outcome<Rules> {
        let rules = placings::Rules::parse("rules", text).map_err(thrown)?;
        if for_organiser { rules.with(&on_screen()).map(Rules).map_err(thrown) } else { Ok(Rules(rules)) }
    }

    pub fn reading_key(&self) -> String {
        self.0.reading_key()
    }

    pub fn usual_publish(&self) -> Vec<String> {
        self.0.usual_publish()
    }
}

#[wasm_bindgen]
pub fn presets() -> String {
    let listed = |name| {
        let rules = placings::Rules::preset(name).and_then(|rules| rules.with(&on_screen())).ok()?;
        let [title, topic, about] =
            [rules.title(), rules.topic(), rules.about()].map(|it| it.unwrap_or_default().to_owned());
        Some(Preset { name, title, topic, about, text: rules.text().to_owned() })
    };
    json(Vec::from_iter(placings::Rules::preset_names().filter_map(listed)))
}

/// In the language `code`.
#[wasm_bindgen]
pub fn preset_text(name: &str, code: &str) -> Option<String> {
    let mut options = RuleOptions::default();
    options.language = placings::Language::named(code);
    Some(placings::Rules::preset(name).and_then(|rules| rules.with(&options)).ok()?.text().to_owned())
}

#[wasm_bindgen]
pub fn functions() -> Vec<String> {
    placings::Rules::functions().map(str::to_owned).collect()
}
