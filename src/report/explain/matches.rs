//! A team's matches as one small table. On a page it stands for the sentences that would count and add them.

use std::collections::BTreeSet;

use super::explanation::ReasonTable;
use crate::engine::plan::{RankingPlan, Step};
use crate::engine::record::Record;
use crate::expr::{BoundExpr, Element};
use crate::ids::{ColumnRef, Row};

/// A season of a large league.
const MOST_MATCHES: usize = 60;

/// Whether it only counts or adds something over one side's matches.
pub fn is_tally(record: &Record, sides: &RankingPlan, expr: &BoundExpr) -> bool {
    let Element::Call(_, Some(grouping)) = &expr.outline.element else { return false };
    let is_by_side = sides.each.iter().all(|side| grouping.columns.iter().any(|term| term.column == side.term.column));
    is_by_side && record.knows(expr) && (expr.outline.calls("count") || expr.outline.calls("sum"))
}

/// The ranking of the sides, where a page shows it and their matches.
pub fn sides(record: &Record) -> Option<&RankingPlan> {
    (record.knowledge.is_published() && record.knowledge.has_all_rows()).then_some(())?;
    record.sides().filter(|plan| record.shows(ColumnRef::New(plan.column)))
}

pub fn table(record: &Record, sides: &RankingPlan, row: Row) -> Option<ReasonTable> {
    let formulas = || {
        record
            .steps()
            .filter_map(|(column, step)| if let Step::Formula(expr) = step { Some((column, expr)) } else { None })
    };
    let tallies = formulas().filter(|(_, expr)| is_tally(record, sides, expr));
    let counted = tallies.filter_map(|(_, tally)| Some(tally.outline.gathered(&record.frame)?.beside(row).1.to_vec()));
    let rows = Vec::from_iter(BTreeSet::from_iter(counted.flatten()));
    let unfolded = record.resolved.unfolded().map(ColumnRef::Input);
    let own =
        formulas().filter(|(_, expr)| expr.uses_opponent || expr.gathered.is_empty() && !is_of_tallies(record, expr));
    let is_wanted =
        |column: &ColumnRef| record.shows(*column) && sides.each.iter().all(|each| each.term.column != Some(*column));
    let mut columns = Vec::from_iter(unfolded.chain(own.map(|(column, _)| ColumnRef::New(column))).filter(is_wanted));
    // Who was played comes before the score.
    columns.sort_by_key(|column| {
        rows.first().is_none_or(|row| !record.column_text(*column, *row).contains(char::is_alphabetic))
    });
    let cells = |row: &Row| columns.iter().map(|column| record.column_text(*column, *row)).collect();
    let more = rows.len().saturating_sub(MOST_MATCHES);
    (!rows.is_empty()).then(|| ReasonTable {
        caption: record.word(&say!("explain-matches")),
        headings: columns.iter().map(|column| record.spoken(record.name(*column))).collect(),
        rows: rows.iter().take(MOST_MATCHES).map(cells).collect(),
        note: if more > 0 { record.word(&say!("explain-more-rows", count = more)) } else { String::new() },
    })
}

/// Whether it is made from what is gathered over several matches, as a goal difference is.
fn is_of_tallies(record: &Record, expr: &BoundExpr) -> bool {
    let steps = expr.reads.iter().filter_map(|term| record.plan.steps[term.column?.as_new()?].as_ref());
    steps
        .into_iter()
        .any(|step| !matches!(step, Step::Formula(inner) if inner.uses_opponent || inner.gathered.is_empty()))
}
