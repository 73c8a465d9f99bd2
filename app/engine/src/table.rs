//! Files to a table, and a look at what was read.

use placings::editing::{OriginalFile, corrected_input};
use placings::{Format, ReadOptions, WriteOptions};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, parse, thrown};
use crate::log::Log;
use crate::rules::Rules;
use crate::saved::Filed;

/// Some cells of a table or of a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub row: usize,
    pub cells: Vec<String>,
    /// The positions of the results that did not count.
    pub dropped: Vec<usize>,
}

/// The tables of some files, before any correction. They are read just as the command reads saved work.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Vec<OriginalFile>);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Files {
        Files::default()
    }

    pub fn add(&mut self, name: &str, bytes: Vec<u8>, is_typed: bool, rules: &Rules, is_stacked: bool) -> Outcome<()> {
        OriginalFile::read(name, bytes, is_typed, &rules.0, is_stacked).map(|file| self.0.push(file)).map_err(thrown)
    }

    /// `pages` has the ids of each file's log.
    pub fn corrected(&self, pages: &str, rules: &Rules) -> Outcome<Table> {
        let logs = parse::<Vec<Vec<String>>>(pages)?.iter().map(|ids| Log::of(ids)).collect::<Outcome<Vec<_>>>()?;
        corrected_input(&Vec::from_iter(self.0.iter().zip(logs.iter().map(Log::all))), &rules.0)
            .map(Table)
            .map_err(thrown)
    }

    pub fn filed(&self, file: usize, sheet: Option<String>) -> Option<Filed> {
        Some(Filed { original: self.0.get(file)?.table(sheet.as_deref())?.clone(), sheet })
    }
}

#[wasm_bindgen]
pub struct Table(pub(crate) placings::Table);

#[wasm_bindgen]
impl Table {
    pub fn copy(&self) -> Table {
        Table(self.0.clone())
    }

    pub fn count(&self) -> usize {
        self.0.row_count()
    }

    pub fn notices(&self) -> String {
        json(self.0.notices())
    }

    pub fn roles(&self, rules: &Rules) -> String {
        json(rules.0.roles(&self.0))
    }

    /// Each with its line first.
    pub fn rows(&self, start: usize, count: usize) -> String {
        let row = |row: usize| {
            let line = self.0.place(row)?.line.unwrap_or_default().to_string();
            Some(Row { row, cells: [vec![line], self.0.row(row)?].concat(), dropped: Vec::new() })
        };
        json(Vec::from_iter((start..start.saturating_add(count)).map_while(row)))
    }

    pub fn find_row(&self, line: usize) -> Option<usize> {
        (0..).map_while(|row| self.0.place(row)).position(|place| place.line == Some(line))
    }

    /// How many rows have these cells in these columns.
    pub fn count_alike(&self, row: usize, columns: &[usize]) -> usize {
        let cells = |row: Vec<String>| {
            Vec::from_iter(columns.iter().map(|at| row.get(*at).map(|it| placings::Draft::name_key(it))))
        };
        let own = self.0.row(row).map(cells);
        (0..).map_while(|other| self.0.row(other)).map(cells).filter(|other| Some(other) == own.as_ref()).count()
    }
}

#[wasm_bindgen]
pub fn sheets(bytes: &[u8]) -> Vec<String> {
    placings::Table::sheets(bytes)
}

#[wasm_bindgen]
pub fn tables_among(names: Vec<String>) -> Vec<String> {
    let tables = placings::tables_among(names.into_iter().map(Into::into).collect());
    tables.iter().map(|it| it.display().to_string()).collect()
}

/// The header and the rows of a table that is written in the rules.
#[wasm_bindgen]
pub fn written_cells(text: &str) -> Outcome<String> {
    let mut options = ReadOptions::default();
    options.keep_rows = true;
    let rules = placings::Rules::parse("rules", "").map_err(thrown)?;
    let table = placings::Table::from_reader("rows", text.as_bytes(), &rules, &options).map_err(thrown)?;
    let header = table.columns().map(str::to_owned).collect();
    Ok(json(Vec::from_iter([header].into_iter().chain((0..).map_while(|row| table.row(row))))))
}

/// The other way round.
#[wasm_bindgen]
pub fn written_text(cells: &str) -> Outcome<String> {
    let (cells, mut text, mut options) =
        (parse::<Vec<Vec<String>>>(cells)?, Vec::new(), WriteOptions::new(Format::Csv));
    let (header, rows) = cells.split_first().ok_or("a table has a header")?;
    options.raw = true;
    let results =
        placings::Rules::parse("rules", "").and_then(|rules| rules.apply(&placings::Table::from_rows(header, rows)?));
    results.and_then(|results| results.write(&mut text, &options)).map_err(thrown)?;
    String::from_utf8(text).map_err(|error| error.to_string())
}
