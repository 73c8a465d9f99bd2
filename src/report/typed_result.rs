//! A "time or length" is a number of seconds or of metres. Its holder knows it as it was typed: `2:53`, and not 173.

use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::{BoundExpr, BoundKey, Element, Outline};
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::table::{Expected, Reading};
use crate::value::Value;

/// The functions that give one of their values unchanged.
const CHOOSING: [&str; 5] = ["min", "max", "highest", "lowest", "coalesce"];
/// How many formulas are followed.
const MOST_FORMULAS: usize = 20;

/// The column of times or lengths from which one of `pending` may have chosen `value` in this row.
fn source<'a>(record: &'a Record, mut pending: Vec<&'a Outline>, value: &Value, row: Row) -> Option<InputColumn> {
    let mut formulas = 0;
    while let Some(outline) = pending.pop() {
        match (&outline.element, outline.term().and_then(|term| term.column)) {
            (_, Some(ColumnRef::Input(column))) => {
                let is_measure = record.resolved.typings[column].reading == Reading::Quantity(Expected::Measure);
                if is_measure && outline.value(&record.frame, row).as_ref() == Some(value) {
                    return Some(column);
                }
            }
            (_, Some(ColumnRef::New(column))) if formulas < MOST_FORMULAS => {
                if let Some(Step::Formula(formula)) = &record.plan.steps[column] {
                    formulas += 1;
                    pending.push(&formula.outline);
                }
            }
            (Element::If, _) => pending.extend(&outline.parts),
            (Element::Call(_, None), _) if CHOOSING.iter().any(|name| outline.calls(name)) => {
                pending.extend(&outline.parts)
            }
            _ => {}
        }
    }
    None
}

/// The column whose cell an expression comes to, as `max(attempts)` does.
pub fn chosen_by(record: &Record, expr: &BoundExpr, row: Row) -> Option<InputColumn> {
    source(record, vec![&expr.outline], &record.frame.value(&expr.term, row)?, row)
}

/// The column with the best result of a countback across the row.
pub fn best_of(record: &Record, key: &BoundKey, row: Row) -> Option<InputColumn> {
    let best = record.frame.series(&key.expr.term)?.of(row, 0).next()??;
    source(record, key.expr.outline.parts.iter().collect(), &best, row)
}
