//! Results, or one view of them.

use placings::{ColumnKind, Format, WriteOptions};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json::{Outcome, json, thrown};
use crate::rules::Rules;
use crate::table::{Row, Table};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    name: String,
    count: usize,
    columns: Vec<Column>,
    /// The title of each, its first row, and the row after its last.
    sections: Vec<(String, usize, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    heading: String,
    /// What the rules call it.
    name: String,
    kind: &'static str,
    /// Those of an award, best first.
    values: Vec<String>,
}

impl Column {
    fn of(column: placings::ResultColumn) -> Column {
        let (kind, values) = match column.kind() {
            ColumnKind::Whole => ("rank", &[][..]),
            ColumnKind::Number => ("number", &[][..]),
            ColumnKind::Time => ("time", &[][..]),
            ColumnKind::Category(values) => ("award", values),
            _ => ("text", &[][..]),
        };
        Column { heading: column.name().into(), name: column.name_in_rules().into(), kind, values: values.into() }
    }
}

#[wasm_bindgen]
pub struct Results(pub(crate) placings::Results);

#[wasm_bindgen]
impl Results {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, table: &Table) -> Outcome<Results> {
        rules.0.apply(&table.0).map(Results).map_err(thrown)
    }

    pub fn views(&self) -> Vec<String> {
        self.0.views().map(str::to_owned).collect()
    }

    pub fn view(&self, name: &str) -> Outcome<Results> {
        self.0.view(name).map(Results).map_err(thrown)
    }

    pub fn count(&self) -> usize {
        self.0.row_count()
    }

    pub fn notices(&self) -> String {
        json(self.0.notices())
    }

    fn columns(&self) -> impl Iterator<Item = placings::ResultColumn<'_>> {
        (0..).map_while(|at| self.0.column(at))
    }

    pub fn about(&self) -> String {
        json(View {
            name: self.0.views().next().unwrap_or_default().to_owned(),
            count: self.0.row_count(),
            columns: self.columns().map(Column::of).collect(),
            sections: self.0.sections().into_iter().map(|(title, rows)| (title, rows.start, rows.end)).collect(),
        })
    }

    pub fn rows(&self, rows: &[u32]) -> String {
        let row = |at: usize| {
            let dropped = self.columns().enumerate().filter(|(_, column)| column.is_dropped(at)).map(|(at, _)| at);
            Some(Row { row: at, cells: self.0.row(at)?, dropped: dropped.collect() })
        };
        json(Vec::from_iter(rows.iter().filter_map(|at| row(*at as usize))))
    }

    /// A line for each row, with a tab before and after each cell.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.0.rows() {
            for cell in row {
                text.push('\t');
                text.extend(cell.chars().map(|c| if c.is_control() { ' ' } else { c }));
            }
            text += "\t\n";
        }
        text
    }

    pub fn sorted(&self, column: usize, is_descending: bool) -> Vec<u32> {
        self.0.sorted(column, is_descending).into_iter().flatten().map(|row| row as u32).collect()
    }

    pub fn explain_row(&self, at: usize) -> Outcome<String> {
        self.0.explain_row(at).map(json).map_err(thrown)
    }

    pub fn ties_of(&self, at: usize) -> String {
        json(self.0.ties_of(at))
    }

    pub fn overview(&self) -> Outcome<String> {
        self.0.overview().map(json).map_err(thrown)
    }

    pub fn first_rows(&self, names: Vec<String>, count: usize) -> Outcome<String> {
        self.0.first_rows(&Vec::from_iter(names.iter().map(String::as_str)), count).map(json).map_err(thrown)
    }

    pub fn publishable(&self) -> Outcome<String> {
        self.0.publishable().map(json).map_err(thrown)
    }

    pub fn charts(&self) -> String {
        self.0.cutoffs().to_html()
    }

    pub fn changes_to(&self, after: &Results) -> String {
        json(self.0.changes_to(&after.0))
    }

    pub fn handout_notices(&self, format: &str) -> String {
        json(Format::named(format).map(|format| self.0.handout_notices(format)).unwrap_or_default())
    }

    pub fn write(
        &self,
        format: &str,
        bom: bool,
        certificate: Option<String>,
        background: Option<Vec<u8>>,
        logo: Option<Vec<u8>>,
    ) -> Outcome<Vec<u8>> {
        let (mut options, mut bytes) = (WriteOptions::new(Format::named(format).ok_or("no such format")?), Vec::new());
        (options.bom, options.certificate, options.background, options.logo) = (bom, certificate, background, logo);
        self.0.write(&mut bytes, &options).map(|()| bytes).map_err(thrown)
    }
}
