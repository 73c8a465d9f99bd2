//! `mark_dropped`: finds the shown results that a sum or a mean left out. Most formats show no marks, so this waits until
//! one asks for them.

use std::collections::{HashMap, HashSet};

use typed_index_collections::TiVec;

use crate::engine::plan::Step;
use crate::engine::record::{Output, Record};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, Row};

/// Where the calls that drop results are looked for: the formulas, and the rankings' keys.
fn exprs(record: &Record) -> impl Iterator<Item = &BoundExpr> {
    record.steps().flat_map(|(_, step)| match step {
        Step::Formula(expr) => vec![&**expr],
        Step::Ranking(plan) => plan.by.iter().map(|key| &key.expr).collect(),
        Step::Award(_) | Step::Join(_) => Vec::new(),
    })
}

/// The columns that may get marks in a view.
pub fn markable(record: &Record, view: usize) -> HashSet<ColumnRef> {
    let exprs = exprs(record).filter(|_| record.spec().outputs[view].marks_dropped);
    exprs.flat_map(|expr| &expr.discards).flat_map(|discard| &discard.columns).flatten().copied().collect()
}

/// Gives the columns of a view their marks, unless they have them. A column goes by the first call that takes it.
pub fn mark_dropped(record: &Record, output: &Output) {
    let is_done = output.columns.last().is_none_or(|last| last.dropped.get().is_some());
    if is_done || !record.spec().outputs[output.view].marks_dropped {
        return;
    }
    let (mut unmarked, mut marks) =
        (HashSet::<ColumnRef>::from_iter(output.columns.iter().map(|shown| shown.column)), HashMap::new());
    let turns = turns(record, output.view);
    for discard in exprs(record).flat_map(|expr| &expr.discards) {
        if discard.columns.iter().flatten().any(|column| unmarked.contains(column)) {
            let dropped = discard.dropped(&record.frame, |row| turns.get(row).copied().unwrap_or(0));
            let dropped = discard.columns.iter().zip(dropped.unwrap_or_default());
            marks.extend(dropped.filter_map(|(column, dropped)| Some((unmarked.take(column.as_ref()?)?, dropped))));
        }
    }
    for shown in &output.columns {
        let of_rows = |dropped: &TiVec<Row, bool>| {
            (0..output.rows.len()).map(|at| output.row_in(shown, at).is_some_and(|row| dropped[row])).collect()
        };
        shown.dropped.get_or_init(|| marks.get(&shown.column).map_or(Vec::new(), of_rows));
    }
}

/// Of equal results under `across`, the one further to the left is marked. So each row gets the first row of the table
/// that stands under the same value. Empty for any other view.
fn turns(record: &Record, view: usize) -> TiVec<Row, u32> {
    let Some((by, _)) = &record.plan.outputs[view].across else { return TiVec::new() };
    let sets = record.frame.sets([&by.term]);
    sets.of_rows().iter().map(|set| sets.firsts()[*set as usize]).collect()
}
