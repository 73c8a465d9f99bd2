//! The reasons of every row, as data for the page's script. Each wording is written once; a row has only its
//! number and what fills its gaps, and a gap that is a cell of the table is just the way to that cell.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};
use typed_index_collections::{TiSlice, TiVec};

use super::columns::place_of;
use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::publish::{Published, Reasons};
use crate::report::explain::sentence::{Piece, Sentence};
use crate::report::explain::{DraftReason, by_name, leading, reasons};
use crate::write::html::isolated;

/// The results of a view that have a reason.
fn explained(published: &Published, view: usize) -> Vec<NewColumn> {
    let record = &published.records[published.reasons[view].record];
    let has_reason = |column: &NewColumn| match &record.plan.steps[*column] {
        Some(Step::Formula(expr)) => record.knows(expr),
        step => step.is_some(),
    };
    published
        .view(view)
        .explained()
        .into_iter()
        .filter(|it| record.shows(ColumnRef::New(*it)) && has_reason(it))
        .collect()
}

/// Which record has a view's reasons, that record's row for each of the view's, and which of its results to tell.
pub fn of_view(published: &Published, view: usize) -> Value {
    let (Reasons { record, rows }, columns) = (&published.reasons[view], explained(published, view));
    let numbers = |columns: &[NewColumn]| Vec::from_iter(columns.iter().map(|column| column.index()));
    json!({
        "record": record,
        "rows": rows.as_ref().map(|rows| Vec::from_iter(rows.iter().map(|row| row.index()))),
        "columns": numbers(&columns),
        "leading": numbers(&leading(&published.records[*record], &columns)),
    })
}

/// Those of each record, for the rows and columns that some view has.
pub fn of_records(published: &Published) -> String {
    let of_record = |(at, record): (usize, &Record)| {
        let mut wanted: TiVec<Row, Vec<usize>> = vec![Vec::new(); record.table.row_count()].into();
        let mut columns = vec![HashSet::new(); published.reasons.len()];
        for view in (0..published.reasons.len()).filter(|view| published.reasons[*view].record == at) {
            (0..published.records[view].output.rows.len())
                .for_each(|shown| wanted[published.reasons_for(view, shown).1].push(view));
            columns[view].extend(explained(published, view));
        }
        json(record, &wanted, &columns)
    };
    format!("[{}]", Vec::from_iter(published.records.iter().enumerate().map(of_record)).join(","))
}

/// Texts of JSON, each kept once and known by its number.
#[derive(Default)]
struct Numbered {
    all: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Numbered {
    fn number(&mut self, json: Value) -> i64 {
        *self.numbers.entry(json.to_string()).or_insert_with_key(|json| {
            self.all.push(json.clone());
            self.all.len() - 1
        }) as i64
    }
}

#[derive(Default)]
struct Packer {
    wordings: Numbered,
    /// Words and small tables.
    fills: Numbered,
    /// Those of the reason in hand: the number of a fill, or how far off a row is.
    gaps: Vec<i64>,
    /// Which of the two each of those is.
    are_rows: Vec<bool>,
}

/// `views` has those that each row is in, and `columns` what each view explains.
fn json(record: &Record, views: &TiSlice<Row, Vec<usize>>, columns: &[HashSet<NewColumn>]) -> String {
    let (mut packer, mut rows) = (Packer::default(), Vec::new());
    for (row, views) in views.iter_enumerated() {
        let is_wanted = |column| views.iter().any(|view| columns[*view].contains(&column));
        rows.push(Value::from_iter(reasons(record, row, is_wanted).flat_map(|reason| packer.pack(reason))).to_string());
    }
    let [wordings, fills, rows] = [packer.wordings.all, packer.fills.all, rows].map(|all| all.join(","));
    format!("{{\"wordings\":[{wordings}],\"fills\":[{fills}],\"rows\":[{rows}]}}")
}

impl Packer {
    /// The number of its wording, and then its gaps.
    fn pack(&mut self, reason: DraftReason) -> Vec<i64> {
        let outcome = reason.outcome(": ").capitalised();
        let DraftReason { record, row, column, value, decided, details, tiers, tables, .. } = reason;
        let [outcome, decided, details] = [outcome, decided, details].map(|text| self.pieces(record, row, text));
        let tier =
            |(tier, is_held, text): (&str, _, _)| json!([isolated(tier), is_held, self.pieces(record, row, text)]);
        let tiers = Value::from_iter(by_name(tiers.into_iter()).into_iter().map(tier));
        let tables = Value::from_iter(tables.into_iter().map(|mut table| {
            (table.caption, table.note) = (isolated(&table.caption), isolated(&table.note));
            self.fill(json!(table))
        }));
        let wording =
            json!([column.index(), self.gaps.len(), value.is_empty(), outcome, decided, details, tiers, tables]);
        self.are_rows.clear();
        [self.wordings.number(wording)].into_iter().chain(self.gaps.drain(..)).collect()
    }

    fn fill(&mut self, json: Value) -> usize {
        let number = self.fills.number(json);
        self.gap(number, false)
    }

    /// A fill gets a gap of its own even where it equals another by chance, which would make for a new wording.
    fn gap(&mut self, number: i64, is_row: bool) -> usize {
        let known = (0..self.gaps.len()).find(|at| is_row && self.are_rows[*at] && self.gaps[*at] == number);
        known.unwrap_or_else(|| {
            self.gaps.push(number);
            self.are_rows.push(is_row);
            self.gaps.len() - 1
        })
    }

    fn pieces(&mut self, record: &Record, own: Row, sentence: Sentence) -> Value {
        // An empty cell would not tell what it counts as.
        let has_default =
            |column: ColumnRef| column.as_input().is_some_and(|it| record.table.headings[it].has_default());
        let piece = |piece| match piece {
            Piece::Words(words) => Value::String(isolated(&words)),
            Piece::Fill(text) => self.fill(text.into()).into(),
            Piece::Cell { row, column, text } => match place_of(record, column).filter(|_| !has_default(column)) {
                Some(column) if row == own => json!([column]),
                Some(column) => json!([column, self.gap(row.index() as i64 - own.index() as i64, true)]),
                None => self.fill(text.into()).into(),
            },
        };
        Value::from_iter(sentence.0.into_iter().map(piece))
    }
}
