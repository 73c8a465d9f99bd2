//! The reasons of every row, as data for the page's script. Each wording is written once; a row has only its
//! number and what fills its gaps, and a gap that is a cell of the table is just the way to that cell.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};
use typed_index_collections::{TiSlice, TiVec};

use super::columns::place_of;
use crate::engine::record::{Record, Verdict};
use crate::ids::{ColumnRef, Id, NewColumn, Row};
use crate::publish::{Published, Reasons};
use crate::report::ReasonTable;
use crate::report::explain::reasons;
use crate::report::explain::sentence::{Piece, Sentence};

/// Which record has a view's reasons, that record's row for each of the view's, and the view's column for each result.
pub fn of_view(published: &Published, view: usize) -> String {
    let (Reasons { record, rows }, columns) = (&published.reasons[view], &published.records[view].output.columns);
    let results = columns
        .iter()
        .enumerate()
        .filter(|(_, shown)| shown.under.is_none())
        .filter_map(|(at, shown)| Some((shown.column.as_new()?.index().to_string(), Value::from(at))));
    json!({ "record": record, "rows": rows.as_ref().map(|rows| Vec::from_iter(rows.iter().map(|row| row.index()))), "columns": Value::from_iter(results) }).to_string()
}

/// Those of each record, for the rows and columns that some view has.
pub fn of_records(published: &Published) -> String {
    let of_record = |(at, record): (usize, &Record)| {
        let (mut rows, mut columns) = (TiVec::from(vec![false; record.table.row_count()]), HashSet::new());
        for view in (0..published.reasons.len()).filter(|view| published.reasons[*view].record == at) {
            let output = &published.records[view].output;
            (0..output.rows.len()).for_each(|shown| rows[published.reasons_for(view, shown).1] = true);
            columns.extend(
                output.columns.iter().filter(|shown| shown.under.is_none()).filter_map(|shown| shown.column.as_new()),
            );
        }
        json(record, &rows, &columns)
    };
    format!("[{}]", Vec::from_iter(published.records.iter().enumerate().map(of_record)).join(","))
}

fn json(record: &Record, is_wanted: &TiSlice<Row, bool>, columns: &HashSet<NewColumn>) -> String {
    let (mut wordings, mut numbers, mut rows) = (Vec::new(), HashMap::new(), Vec::new());
    let (mut tables, mut table_numbers) = (Vec::new(), HashMap::new());
    // An empty cell would not tell what it counts as.
    let has_default =
        |column: ColumnRef| column.as_input().is_some_and(|input| record.table.headings[input].has_default());
    for own in record.table.rows() {
        let mut items = Vec::new();
        for reason in is_wanted[own]
            .then(|| reasons(record, own))
            .into_iter()
            .flatten()
            .filter(|reason| columns.contains(&reason.column))
        {
            let mut gaps: Vec<Value> = Vec::new();
            let mut gap = |fill: Value| {
                gaps.iter().position(|known| *known == fill).unwrap_or_else(|| {
                    gaps.push(fill);
                    gaps.len() - 1
                })
            };
            let mut pieces = |sentence: Sentence| {
                let piece = |piece| match piece {
                    Piece::Words(words) => Value::String(words),
                    Piece::Fill(text) => gap(text.into()).into(),
                    Piece::Cell { row, column, text } => {
                        match place_of(record, column).filter(|_| !has_default(column)) {
                            Some(column) if row == own => json!([column]),
                            Some(column) => json!([column, gap((row.index() as i64 - own.index() as i64).into())]),
                            None => gap(text.into()).into(),
                        }
                    }
                };
                Value::from_iter(sentence.0.into_iter().map(piece))
            };
            let text = pieces(reason.text);
            let tiers = Value::from_iter(reason.tiers.into_iter().map(|(tier, verdict, text)| {
                Value::from_iter([tier.into(), (verdict == Verdict::Awarded).into(), pieces(text)])
            }));
            let table = |table: &ReasonTable| {
                let number = *table_numbers.entry(json!(table).to_string()).or_insert_with_key(|table| {
                    tables.push(table.clone());
                    tables.len() - 1
                });
                gap(number.into())
            };
            let own_tables = Value::from_iter(reason.tables.iter().map(table));
            let wording = Value::from_iter([reason.column.index().into(), gaps.len().into(), text, tiers, own_tables])
                .to_string();
            let number = *numbers.entry(wording).or_insert_with_key(|wording| {
                wordings.push(wording.clone());
                wordings.len() - 1
            });
            items.push(number.into());
            items.append(&mut gaps);
        }
        rows.push(Value::Array(items).to_string());
    }
    format!("{{\"wordings\":[{}],\"tables\":[{}],\"rows\":[{}]}}", wordings.join(","), tables.join(","), rows.join(","))
}
