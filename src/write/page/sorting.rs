//! How the page's script is to sort each column by value. It reads no notation but the plainest, so the order of any other
//! is worked out here.

use serde_json::Value as Json;

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::grid::{EachCell, Grid, TypedColumn};
use crate::ids::{ColumnRef, Id, Row};
use crate::table::Reading;
use crate::value::{Kind, Ratio, Value};

/// For each column: `"text"`, `"number"`, or its distinct cells from the least to the greatest.
pub fn orders(grid: &impl Grid, record: Option<&Record>) -> Vec<Json> {
    let right = grid.on_the_right();
    let Some(record) = record else {
        return right.into_iter().map(|is_number| if is_number { "number" } else { "text" }.into()).collect();
    };
    let (typed, mut is_plain, mut row) = (grid.typed(&vec![true; right.len()]), vec![true; right.len()], 0);
    let check = |column: usize, text: &str, _| {
        row += usize::from(column == 0);
        let Some(typed) = typed[column].as_ref().filter(|_| is_plain[column]) else { return };
        is_plain[column] = plain(text) == typed.values.get(Row::new(row - 1));
    };
    grid.visit(0..grid.len(), &mut EachCell(check));
    let mut cells = Vec::from_iter(typed.iter().map(|_| Vec::new()));
    let (mut row, is_listed) = (0, |column: usize| typed[column].as_ref().filter(|_| !is_plain[column]));
    let collect = |column: usize, text: &str, _| {
        row += usize::from(column == 0);
        let value = |typed: &TypedColumn| typed.values.get(Row::new(row - 1));
        cells[column].extend(is_listed(column).and_then(value).map(|value| (value, text.to_owned())));
    };
    if is_plain.contains(&false) {
        grid.visit(0..grid.len(), &mut EachCell(collect));
    }
    let order = |(at, mut cells): (usize, Vec<(Value, String)>)| {
        cells.sort_unstable();
        cells.dedup();
        match list(record, record.output.columns.raw[at].column) {
            Some(names) => names.into(),
            None if typed[at].is_none() => "text".into(),
            None if is_plain[at] => "number".into(),
            None => cells.into_iter().map(|(_, text)| text).collect(),
        }
    };
    cells.into_iter().enumerate().map(order).collect()
}

/// The values of an award, of a `band` or of a declared list, which have an order of their own.
fn list(record: &Record, column: ColumnRef) -> Option<Vec<String>> {
    let kind = match column {
        ColumnRef::New(column) => record.plan.steps[column].as_ref().map(Step::style)?.kind,
        ColumnRef::Input(column) => match &record.resolved.typings[column].reading {
            Reading::List(list) => Kind::List(list.clone()),
            _ => return None,
        },
    };
    if let Kind::List(list) = kind { Some(list.names().to_vec()) } else { None }
}

/// What the script makes of a cell: `-12.5`, or `1:02:03.4` in seconds. A float has room for 15 digits.
fn plain(text: &str) -> Option<Value> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let part = |part: &str| {
        let (whole, fraction) = part.split_once('.').unwrap_or((part, ""));
        let digits = whole.bytes().chain(fraction.bytes());
        let is_plain = !whole.is_empty() && text.len() <= 15 && digits.clone().all(|byte| byte.is_ascii_digit());
        is_plain.then(|| Value::from_scientific(&format!("{part}e0"))).flatten()
    };
    let mut parts = digits.split(':').map(part);
    let first = parts.next()?;
    let value =
        parts.try_fold(first?, |sum, part| Some(Value::from_ratio(sum.ratio() * Ratio::from(60u8) + part?.ratio())))?;
    Some(if digits.len() < text.len() { value.negated() } else { value })
}
