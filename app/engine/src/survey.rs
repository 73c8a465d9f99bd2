//! How tables belong together.

use placings::TableUse;
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, parse, thrown};
use crate::rules::Rules;
use crate::table::Table;

#[wasm_bindgen]
#[derive(Default)]
pub struct Tables(Vec<placings::Table>);

#[wasm_bindgen]
impl Tables {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Tables {
        Tables::default()
    }

    pub fn add(&mut self, table: &Table) {
        self.0.push(table.0.clone());
    }

    /// Keeps the position of one that could not be read.
    pub fn add_empty(&mut self) -> Outcome<()> {
        placings::Table::from_rows([""; 0], [[""; 0]; 0]).map(|table| self.0.push(table)).map_err(thrown)
    }

    pub fn survey(self) -> Survey {
        Survey(placings::Survey::new(self.0))
    }
}

#[wasm_bindgen]
pub struct Survey(placings::Survey);

#[wasm_bindgen]
impl Survey {
    pub fn columns(&self, table: usize) -> String {
        json(self.0.columns(table))
    }

    pub fn proposals(&self) -> String {
        json(self.0.proposals())
    }

    pub fn arrange(&self, rules: &Rules) -> String {
        json(self.0.arrange(&rules.0))
    }

    pub fn place(&self, rules: &Rules, known: &str) -> Outcome<String> {
        Ok(json(self.0.place(&rules.0, &parse::<Vec<TableUse>>(known)?)))
    }

    pub fn keys(&self, ours: usize, theirs: usize) -> String {
        json(self.0.keys(ours, theirs))
    }
}
