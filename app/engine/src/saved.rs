//! Saved work, and what is made from a log: the jury's sheet, a corrected workbook, and the log for a new version.

use std::sync::Arc;

use placings::editing::{Kept, Logged, Original, Sheet};
use placings::{Format, RuleOptions, Rules, Table, WriteOptions};
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, language, parse, thrown};
use crate::log::Log;

/// The present form of a `work.json` of any release.
#[wasm_bindgen]
pub fn upgraded(text: &str) -> Outcome<String> {
    Kept::parse(text.as_bytes()).map(json).map_err(thrown)
}

#[wasm_bindgen]
pub struct Archive(Kept, Vec<Vec<u8>>);

#[wasm_bindgen]
impl Archive {
    #[wasm_bindgen(constructor)]
    pub fn new(kept: &str) -> Outcome<Archive> {
        Ok(Archive(parse(kept)?, Vec::new()))
    }

    pub fn unpack(bytes: &[u8], most: u32) -> Outcome<Archive> {
        Kept::unpack(bytes, most.into()).map(|(kept, files)| Archive(kept, files)).map_err(thrown)
    }

    pub fn kept(&self) -> String {
        json(&self.0)
    }

    pub fn push(&mut self, file: Vec<u8>) {
        self.1.push(file);
    }

    pub fn pop(&mut self) -> Option<Vec<u8>> {
        self.1.pop()
    }

    pub fn pack(self) -> Outcome<Vec<u8>> {
        self.0.pack(&Vec::from_iter(self.1.iter().map(Vec::as_slice))).map_err(thrown)
    }
}

/// One table as its file has it.
#[wasm_bindgen]
pub struct Filed {
    pub(crate) original: Arc<Original>,
    pub(crate) sheet: Option<String>,
}

fn workbook(table: Result<Table, placings::Error>) -> Outcome<Vec<u8>> {
    let (mut options, mut bytes) = (RuleOptions::default(), Vec::new());
    (options.language, options.own_use) = (Some(language()), true);
    let results = Rules::parse("rules", "").and_then(|rules| rules.with(&options)?.apply(&table?));
    results.and_then(|results| results.write(&mut bytes, &WriteOptions::new(Format::Xlsx))).map_err(thrown)?;
    Ok(bytes)
}

#[wasm_bindgen]
impl Filed {
    pub fn packed(&self) -> Vec<u8> {
        self.original.packed()
    }

    pub fn corrected_workbook(&self, pages: Vec<String>) -> Outcome<Vec<u8>> {
        let log = Log::of(&pages)?;
        let log = log.of_sheet(self.sheet.as_deref());
        workbook(Sheet::new(self.original.clone(), &log).table(&log))
    }

    pub fn carried_over(&self, pages: Vec<String>, new: &Filed) -> Outcome<String> {
        let log = Log::of(&pages)?;
        let log = log.of_sheet(self.sheet.as_deref());
        Ok(json(Sheet::new(self.original.clone(), &log).carried_over(&log, &new.original, new.sheet.as_deref())))
    }
}

/// The logs of any tables, as one sheet.
#[wasm_bindgen]
#[derive(Default)]
pub struct JurySheet(Vec<(String, Logged)>);

#[wasm_bindgen]
impl JurySheet {
    #[wasm_bindgen(constructor)]
    pub fn new() -> JurySheet {
        JurySheet::default()
    }

    pub fn add(&mut self, name: &str, filed: &Filed, pages: Vec<String>) -> Outcome<()> {
        let log = Log::of(&pages)?;
        let log = log.of_sheet(filed.sheet.as_deref());
        self.0.extend(
            Sheet::new(filed.original.clone(), &log).history(&log, language()).map(|own| (name.to_owned(), own)),
        );
        Ok(())
    }

    pub fn workbook(self) -> Outcome<Vec<u8>> {
        workbook(Logged::table(self.0, language()))
    }
}
