//! Files to a table, and a look at what was read.

use placings::{InputFormat, ReadOptions};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::rules::Rules;
use crate::{Outcome, json, kind_name, parse};

#[derive(Deserialize)]
struct Reading {
    format: Option<String>,
    encoding: Option<String>,
    sheet: Option<String>,
    decimal: Option<char>,
    keep_rows: Option<bool>,
    columns: Vec<(String, String)>,
}

/// Those of one table: the input, or that of a join.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Vec<(String, Vec<u8>)>);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Files {
        Files::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push((name, bytes));
    }

    pub fn read(self, rules: &Rules, reading: &str, join: Option<String>) -> Outcome<Table> {
        let (reading, mut options): (Reading, _) = (parse(reading)?, ReadOptions::default());
        (options.encoding, options.decimal, options.columns) = (reading.encoding, reading.decimal, reading.columns);
        (options.format, options.sheet) = (reading.format.as_deref().and_then(InputFormat::named), reading.sheet);
        (options.keep_rows, options.table) = (reading.keep_rows == Some(true), join);
        placings::Table::from_files(self.0, &rules.0, &options).map(Table).map_err(json)
    }
}

#[wasm_bindgen]
pub struct Table(pub(crate) placings::Table);

#[wasm_bindgen]
impl Table {
    pub fn copy(&self) -> Table {
        Table(self.0.clone())
    }

    pub fn with_table(self, name: &str, table: &Table) -> Table {
        Table(self.0.with_table(name, table.0.clone()))
    }

    pub fn headers(&self) -> Vec<String> {
        self.0.columns().map(str::to_owned).collect()
    }

    pub fn count(&self) -> usize {
        self.0.row_count()
    }

    pub fn about(&self) -> String {
        let kinds = Vec::from_iter(self.0.kinds().into_iter().map(kind_name));
        json(json!({ "kinds": kinds, "first": self.0.place(0), "notices": self.0.notices() }))
    }

    /// The names of the presets that fit, best first.
    pub fn fitting_presets(&self) -> Vec<String> {
        self.0.fitting_presets().into_iter().map(|fit| fit.preset.to_owned()).collect()
    }

    pub fn roles(&self, rules: &Rules) -> String {
        json(rules.0.roles(&self.0))
    }

    /// Each with its line first.
    pub fn rows(&self, rows: &[u32]) -> String {
        let row = |at: &u32| {
            let line = self.0.place(*at as usize)?.line.unwrap_or_default().to_string();
            Some([vec![line], self.0.row(*at as usize)?].concat())
        };
        json(Vec::from_iter(rows.iter().filter_map(row)))
    }

    pub fn find_row(&self, file: &str, sheet: Option<String>, line: usize) -> Option<usize> {
        let mut places = (0..).map_while(|row| self.0.place(row));
        places.position(|it| it.line == Some(line) && it.file.as_deref() == Some(file) && it.sheet == sheet)
    }
}

#[wasm_bindgen]
pub fn sheets(bytes: &[u8]) -> Vec<String> {
    placings::Table::sheets(bytes)
}

#[wasm_bindgen]
pub fn tables_among(names: Vec<String>) -> Vec<String> {
    placings::tables_among(names.into_iter().map(Into::into).collect())
        .iter()
        .map(|it| it.display().to_string())
        .collect()
}
