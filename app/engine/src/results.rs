//! Results, or one view of them.

use placings::{ColumnKind, DiffOptions, Format, WriteOptions};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::rules::Rules;
use crate::table::Table;
use crate::{Outcome, json, kind_name};

#[wasm_bindgen]
pub struct Results(placings::Results);

#[wasm_bindgen]
impl Results {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, table: &Table) -> Outcome<Results> {
        rules.0.apply(&table.0).map(Results).map_err(json)
    }

    pub fn views(&self) -> Vec<String> {
        self.0.views().map(str::to_owned).collect()
    }

    pub fn view(&self, name: &str) -> Outcome<Results> {
        self.0.view(name).map(Results).map_err(json)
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
        let column = |column: placings::ResultColumn| {
            let values = if let ColumnKind::Category(values) = column.kind() { values } else { &[] };
            let (heading, name, kind) = (column.name(), column.name_in_rules(), kind_name(column.kind()));
            json!({ "heading": heading, "name": name, "kind": kind, "values": values })
        };
        let sections = Vec::from_iter(self.0.sections().into_iter().map(|(title, rows)| (title, rows.start, rows.end)));
        let columns = Vec::from_iter(self.columns().map(column));
        json(
            json!({ "name": self.0.views().next(), "count": self.0.row_count(), "columns": columns, "sections": sections }),
        )
    }

    pub fn rows(&self, rows: &[u32]) -> String {
        let row = |at: usize| {
            let dropped = self.columns().enumerate().filter(|(_, column)| column.is_dropped(at)).map(|(at, _)| at);
            Some(json!({ "row": at, "cells": self.0.row(at)?, "dropped": Vec::from_iter(dropped) }))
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
        self.0.explain_row(at).map(json).map_err(json)
    }

    pub fn explain_source_row(&self, row: usize) -> Outcome<String> {
        self.0.explain_source_row(row).map(json).map_err(json)
    }

    pub fn cutoffs(&self) -> String {
        json(self.0.cutoffs())
    }

    pub fn charts(&self) -> String {
        self.0.cutoffs().to_html()
    }

    pub fn diff(&self, after: &Results, id: Vec<String>) -> Outcome<String> {
        let mut options = DiffOptions::default();
        (options.id, options.ranks) = (id, true);
        self.0.diff(&after.0, &options).map(json).map_err(json)
    }

    pub fn write(&self, format: &str, bom: bool, background: Option<Vec<u8>>) -> Outcome<Vec<u8>> {
        let (mut options, mut bytes) = (WriteOptions::new(Format::named(format).ok_or("no such format")?), Vec::new());
        (options.bom, options.background) = (bom, background);
        self.0.write(&mut bytes, &options).map(|()| bytes).map_err(json)
    }
}
