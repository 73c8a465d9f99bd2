//! The reasons of every row, as data for the page's script. Each wording is written once; a row has only its
//! number and what fills its gaps, and a gap that is a cell of the table is just the way to that cell.

use super::column_of;
use crate::expr::Source;
use crate::report::Verdict;
use crate::report::disclosure::Disclosure;
use crate::report::explain::Teller;
use crate::report::explain::sentence::{Piece, Sentence};
use serde_json::{Value, json};
use std::collections::HashMap;

pub fn json(may: Disclosure) -> String {
    let output = &may.results.output;
    let columns: HashMap<Source, usize> =
        output.columns.iter().filter_map(|column| Some((column.source, column_of(&may, column.source)?))).collect();
    let mut shown_at = vec![None; may.results.run.table.row_count()];
    output.rows.iter().enumerate().for_each(|(at, row)| shown_at[*row as usize] = Some(at as i64));

    let teller = Teller::new(may);
    let (mut wordings, mut numbers, mut rows) = (Vec::new(), HashMap::new(), Vec::new());
    for (at, row) in (0..).zip(output.rows.iter()) {
        let mut items = Vec::new();
        for story in teller.stories(*row as usize) {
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
                    Piece::Cell { row, column, text } => match shown_at[row].zip(columns.get(&column)) {
                        Some((other, column)) if other == at => json!([column]),
                        Some((other, column)) => json!([column, gap((other - at).into())]),
                        None => gap(text.into()).into(),
                    },
                };
                Value::from_iter(sentence.0.into_iter().map(piece))
            };
            let text = pieces(story.text);
            let tiers = Value::from_iter(story.tiers.into_iter().map(|(tier, verdict, text)| {
                Value::from_iter([tier.into(), (verdict == Verdict::Awarded).into(), pieces(text)])
            }));
            let wording =
                Value::from_iter([columns[&Source::New(story.column)].into(), gaps.len().into(), text, tiers])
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
