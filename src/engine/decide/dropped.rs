//! `mark_dropped`: finds the shown results that a sum or a mean left out.

use std::collections::{HashMap, HashSet};

use crate::engine::plan::Step;
use crate::engine::record::{Output, Record};
use crate::ids::{ColumnRef, Row};

/// A column goes by the first call that takes it: in a formula, or else in a ranking's key. Of equal results, the one
/// marked is that of the row for which `turn` is least.
pub fn mark(record: &Record, output: &mut Output, turn: impl Fn(Row) -> u32) {
    let exprs = record.steps().flat_map(|(_, step)| match step {
        Step::Formula(expr) => vec![&**expr],
        Step::Ranking(plan) => plan.by.iter().map(|key| &key.expr).collect(),
        Step::Award(_) | Step::Join(_) => Vec::new(),
    });
    let (mut unmarked, mut marks) =
        (HashSet::<ColumnRef>::from_iter(output.columns.iter().map(|shown| shown.column)), HashMap::new());
    for discard in exprs.flat_map(|expr| &expr.discards) {
        if discard.columns.iter().flatten().any(|column| unmarked.contains(column)) {
            let dropped = discard.columns.iter().zip(discard.dropped(&record.frame, &turn).unwrap_or_default());
            marks.extend(dropped.filter_map(|(column, dropped)| Some((unmarked.take(column.as_ref()?)?, dropped))));
        }
    }
    for at in output.columns.keys() {
        let Some(dropped) = marks.get(&output.columns[at].column) else { continue };
        let is_dropped = |shown| output.row_in(&output.columns[at], shown).is_some_and(|row| dropped[row]);
        output.columns[at].dropped = (0..output.rows.len()).map(is_dropped).collect();
    }
}
