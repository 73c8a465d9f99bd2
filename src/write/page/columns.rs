//! Which columns of the page have a part of their own in it. Each is counted from the left.

use crate::engine::plan::{RankingPlan, Step};
use crate::engine::record::Record;
use crate::expr::BoundExpr;
use crate::ids::ColumnRef;
use std::collections::BTreeSet;

/// A published table has its fields in the order of the page.
pub fn place_of(record: &Record, column: ColumnRef) -> Option<usize> {
    Some(record.table.headings[*record.shown.as_ref()?.columns.get(&column)?].field)
        .filter(|field| *field < record.output.columns.len())
}

pub fn places_of<'a>(record: &'a Record, exprs: &'a [BoundExpr]) -> impl Iterator<Item = usize> {
    exprs.iter().filter_map(|expr| place_of(record, expr.term.column?))
}

fn rankings(record: &Record) -> impl Iterator<Item = &RankingPlan> {
    record.steps().filter_map(|(_, step)| if let Step::Ranking(plan) = step { Some(&**plan) } else { None })
}

/// Those that name an entrant.
pub fn names(record: &Record) -> Vec<usize> {
    let input = |column| place_of(record, ColumnRef::Input(column));
    let by_header = record.table.headings.iter_enumerated().filter(|(_, heading)| heading.holds_names());
    let choices: [Vec<usize>; 3] = [
        by_header.filter_map(|(column, _)| input(column)).take(2).collect(),
        record.naming.iter().filter_map(|column| input(*column)).collect(),
        rankings(record).flat_map(|plan| places_of(record, &plan.each)).take(1).collect(),
    ];
    choices.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()
}

/// Those that rankings are grouped by.
pub fn groups(record: &Record) -> Vec<usize> {
    BTreeSet::from_iter(rankings(record).flat_map(|plan| places_of(record, &plan.within))).into_iter().collect()
}
