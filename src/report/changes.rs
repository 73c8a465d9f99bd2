//! Compares what one rule makes of two versions of its tables, entrant by entrant.

use std::collections::HashMap;

use super::diff::{Change, ChangeKind};
use super::{ties, who};
use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::grid::View;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::value::text::fold;

/// An entrant's cells in the columns that say who it is, and how many namesakes came before it.
type Who = (Vec<String>, usize);

fn plan_of(record: &Record, column: NewColumn) -> Option<&RankingPlan> {
    record.ranking_plan(column).or_else(|| Some(&*record.award_plan(column)?.ranking))
}

/// In the order of the ranking.
fn entrants(record: &Record, column: NewColumn) -> Vec<(Who, Row)> {
    let Some((plan, ranking)) = plan_of(record, column).zip(record.ranking(column)) else { return Vec::new() };
    let (id, mut seen, mut rows) = (ties::identity(record, plan), HashMap::new(), ranking.order.to_vec());
    rows.sort_unstable();
    let who = |row: Row| {
        let cells = Vec::from_iter(id.iter().map(|column| fold(&record.column_text(*column, row)).into_owned()));
        let before = *seen.entry(cells.clone()).and_modify(|count| *count += 1).or_insert(0);
        ((cells, before), row)
    };
    let mut all = Vec::from_iter(rows.into_iter().map(who));
    all.sort_by_key(|(_, row)| ranking.position(*row));
    all
}

/// Of every award, and then of the rankings that the view shows.
pub fn changes(before: &Record, View { record: after, output }: View) -> Vec<Change> {
    let awards = after.steps().map(|(column, _)| column).filter(|column| after.award_plan(*column).is_some());
    let shown = output.columns.iter().filter(|shown| shown.under.is_none()).filter_map(|shown| shown.column.as_new());
    let mut all = Vec::new();
    for column in awards.chain(shown.filter(|column| after.ranking_plan(*column).is_some())) {
        let Some(&old) = before.spec().by_key.get(&after.spec().columns[column].name.key) else { continue };
        let earlier = entrants(before, old);
        let mut left = HashMap::<&Who, Row>::from_iter(earlier.iter().map(|(who, row)| (who, *row)));
        let now = Vec::from_iter(entrants(after, column).into_iter().map(|(who, row)| [left.remove(&who), Some(row)]));
        let gone = earlier.iter().filter(|(who, _)| left.contains_key(who)).map(|(_, row)| [Some(*row), None]);
        all.extend(now.into_iter().chain(gone).filter_map(|rows| change([(before, old), (after, column)], rows)));
    }
    all
}

fn change(sides: [(&Record, NewColumn); 2], rows: [Option<Row>; 2]) -> Option<Change> {
    let text = |side: usize| rows[side].map(|row| sides[side].0.value_text(sides[side].1, row)).unwrap_or_default();
    let [before, after] = [0, 1].map(text);
    if before == after {
        return None;
    }
    let kind = match [0, 1].map(|side| rows[side].map(|row| sides[side].0.value(sides[side].1, row))) {
        [None, _] => ChangeKind::Added,
        [_, None] => ChangeKind::Removed,
        [Some(old), Some(Some(new))] if old.as_ref().is_none_or(|old| new < *old) => ChangeKind::Up,
        _ => ChangeKind::Down,
    };
    let side = usize::from(rows[1].is_some());
    let ((record, column), row) = (sides[side], rows[side]?);
    // Within her class a pupil may have no namesake, but she must be called the same in all her changes.
    let mut rankings = record.ranking_plans();
    let of_all = rankings.find(|plan| plan.each.is_empty() && !record.has_groups(plan));
    let own = plan_of(record, column);
    let id = record.word(&who::entrant(
        record,
        of_all.filter(|_| own.is_some_and(|plan| plan.each.is_empty())).or(own),
        row,
    ));
    Some(Change { id, name: None, column: record.spoken(record.name(ColumnRef::New(column))), before, after, kind })
}
