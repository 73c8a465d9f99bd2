//! The reasons of every row, as data for the page's script. Each wording is written once; a row has only its
//! number and what fills its gaps, and a gap that is a cell of the table is just the way to that cell.

use super::columns::place_of;
use crate::engine::record::{Record, Verdict};
use crate::ids::{ColumnRef, Id};
use crate::report::explain::reasons;
use crate::report::explain::sentence::{Piece, Sentence};
use serde_json::{Value, json};
use std::collections::HashMap;

pub fn json(record: &Record) -> String {
    let (mut wordings, mut numbers, mut rows) = (Vec::new(), HashMap::new(), Vec::new());
    // An empty cell would not tell what it counts as.
    let has_default =
        |column: ColumnRef| column.as_input().is_some_and(|input| record.table.headings[input].has_default());
    for own in record.table.rows() {
        let mut items = Vec::new();
        for reason in reasons(record, own) {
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
            let wording = Value::from_iter([
                place_of(record, ColumnRef::New(reason.column)).into(),
                gaps.len().into(),
                text,
                tiers,
            ])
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
    format!("{{\"wordings\":[{}],\"rows\":[{}]}}", wordings.join(","), rows.join(","))
}
