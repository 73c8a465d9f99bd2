//! The tables that are being typed into. The page holds these itself, so that a key never waits for a run.

use std::collections::HashMap;
use std::sync::Arc;

use placings::editing::{Blank, Correction, Desk, Form, Original, Sheet, Stamp};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, language, parse, thrown};
use crate::log::Log;
use crate::rules::Rules;

/// One edit of a table.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "edit", rename_all = "snake_case")]
pub enum TableEdit {
    /// A row, a column and a text for each cell.
    Type {
        cells: Vec<(usize, usize, String)>,
    },
    LeaveOutRow {
        row: usize,
        is_out: bool,
    },
    AddColumn {
        header: String,
        after: Option<usize>,
    },
    RenameColumn {
        column: usize,
        header: String,
    },
    LeaveOutColumn {
        column: usize,
    },
    TakeBack {
        entry: usize,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetRow {
    line: usize,
    is_left_out: bool,
    cells: Vec<SheetCell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetCell {
    text: String,
    fits: bool,
    /// Its entry in the log, if it was corrected.
    entry: Option<usize>,
}

struct Open {
    original: Arc<Original>,
    name: Option<String>,
    log: Log,
    sheet: Sheet,
    form: Form,
}

impl Open {
    fn log(&self) -> Vec<&Correction> {
        self.log.of_sheet(self.name.as_deref())
    }
}

/// Each table is named by a key.
#[wasm_bindgen]
#[derive(Default)]
pub struct Editor(HashMap<String, Open>);

impl Editor {
    fn get(&self, key: &str) -> Outcome<&Open> {
        self.0.get(key).ok_or_else(|| format!("{key} is not open"))
    }

    /// The first key is that of the table in hand.
    fn desk(&self, keys: &[String]) -> Outcome<Desk<'_>> {
        let mut all = keys.iter().map(|key| self.get(key).map(|open| (&open.sheet, &open.form)));
        let (sheet, form) = all.next().ok_or("a desk needs a table")??;
        Ok(Desk { sheet, form, others: all.collect::<Outcome<_>>()?, language: language() })
    }
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Editor {
        Editor::default()
    }

    pub fn open(&mut self, key: String, packed: &[u8], name: Option<String>, rules: &Rules) -> Outcome<()> {
        let original = Arc::new(Original::unpacked(packed).ok_or("this is no packed table")?);
        let sheet = Sheet::new(original.clone(), &[]);
        self.0.insert(key, Open { form: Form::of(&rules.0, &sheet), log: Log::of(&[])?, original, name, sheet });
        Ok(())
    }

    pub fn close(&mut self, key: &str) {
        self.0.remove(key);
    }

    /// Plays another log over a table. Its form stays while `rules` are the same and so are its headers, so that no
    /// column changes its part in the middle of a round.
    pub fn follow(&mut self, key: &str, pages: Vec<String>, rules: &Rules, are_rules_new: bool) -> Outcome<String> {
        let open = self.0.get_mut(key).ok_or("it is not open")?;
        open.log = Log::of(&pages)?;
        open.sheet = Sheet::new(open.original.clone(), &open.log());
        if are_rules_new || !open.form.columns.iter().map(|column| &*column.header).eq(open.sheet.headers()) {
            open.form = Form::of(&rules.0, &open.sheet);
        }
        Ok(json((&open.form, open.sheet.row_count())))
    }

    pub fn rows(&self, key: &str, start: usize, count: usize) -> Outcome<String> {
        let Open { sheet, form, .. } = self.get(key)?;
        let row = |row: usize| {
            let cell = |column: usize| {
                let text = sheet.cell(row, column).into_owned();
                SheetCell { fits: form.fits(column, &text), text, entry: sheet.correction_of(row, column) }
            };
            SheetRow {
                line: sheet.line(row),
                is_left_out: sheet.is_left_out(row),
                cells: (0..form.columns.len()).map(cell).collect(),
            }
        };
        Ok(json(Vec::from_iter((start..sheet.row_count()).take(count).map(row))))
    }

    pub fn row_on(&self, key: &str, line: usize) -> Outcome<Option<usize>> {
        Ok(self.get(key)?.sheet.row_on(line))
    }

    /// The corrections that it would make.
    pub fn edit(&self, key: &str, edit: &str, at: String, why: Option<String>) -> Outcome<String> {
        let open = self.get(key)?;
        let (sheet, stamp) = (&open.sheet, &Stamp { sheet: open.name.clone(), at, why });
        let corrections = match parse(edit)? {
            TableEdit::Type { cells } => sheet.typed(&cells, stamp),
            TableEdit::LeaveOutRow { row, is_out } => Ok(sheet.row_left_out(row, is_out, stamp)),
            TableEdit::AddColumn { header, after } => sheet.column_added(&header, after, stamp),
            TableEdit::RenameColumn { column, header } => sheet.column_renamed(column, &header, stamp),
            TableEdit::LeaveOutColumn { column } => Ok(sheet.column_left_out(column, stamp)),
            TableEdit::TakeBack { entry } => sheet.taken_back(&open.log(), entry, stamp),
        };
        corrections.map(json).map_err(thrown)
    }

    /// The last `most` entries, the latest first.
    pub fn history(&self, key: &str, with_new: bool, most: usize) -> Outcome<String> {
        let open = self.get(key)?;
        let log = open.log();
        Ok(json(Vec::from_iter(
            open.sheet.history(&log, language()).rev().filter(|own| with_new || !own.is_new).take(most),
        )))
    }

    pub fn find(&self, keys: Vec<String>, query: &str) -> Outcome<String> {
        Ok(json(self.desk(&keys)?.find(&parse(query)?)))
    }

    pub fn entrant_on(&self, keys: Vec<String>, row: usize, columns: &[usize]) -> Outcome<String> {
        Ok(json(self.desk(&keys)?.entrant_on(row, columns)))
    }

    pub fn copied(&self, key: &str, top: usize, bottom: usize, left: usize, right: usize) -> Outcome<String> {
        Ok(self.get(key)?.sheet.copied(top..=bottom, left..=right))
    }

    pub fn known(&self, keys: Vec<String>, column: usize, most: usize) -> Outcome<Vec<String>> {
        Ok(self.desk(&keys)?.known(column, most))
    }

    pub fn entrants(&self, keys: Vec<String>) -> Outcome<String> {
        Ok(json(self.desk(&keys)?.entrants()))
    }

    pub fn digits(&self, keys: Vec<String>, column: usize, occasion: &str) -> Outcome<String> {
        Ok(json(self.desk(&keys)?.digits(column, &parse::<Vec<_>>(occasion)?)))
    }

    /// With no `occasion`, that of the row is meant.
    pub fn consider(
        &self,
        keys: Vec<String>,
        row: Option<usize>,
        column: usize,
        occasion: &str,
        typed: &str,
    ) -> Outcome<String> {
        let desk = self.desk(&keys)?;
        let occasion = parse::<Option<Vec<_>>>(occasion)?.or_else(|| Some(desk.occasion_of(row?))).unwrap_or_default();
        Ok(json(desk.consider(row, column, &occasion, typed)))
    }
}

#[wasm_bindgen]
pub fn blank(rules: &Rules) -> String {
    json(Blank::of(&rules.0, language()))
}

#[wasm_bindgen]
pub fn numbered(key: &str, number: usize) -> String {
    Blank::numbered(key, number, language())
}

#[wasm_bindgen]
pub fn read_digits(digits: &str, typed: &str) -> Outcome<String> {
    Ok(parse::<placings::editing::Digits>(&json(digits))?.read(typed))
}

#[wasm_bindgen]
pub fn pasted_cells(text: &str) -> String {
    json(placings::editing::pasted_cells(text))
}
