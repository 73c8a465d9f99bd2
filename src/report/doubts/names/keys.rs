//! A cure for a join that stops at a key which is near one of the other table.

use super::cures;
use super::subject::{header_of, key_of};
use super::telling::row_of_table;
use crate::engine::plan::{JoinPlan, Step};
use crate::engine::record::Record;
use crate::entrant::near::{Likeness, Parts, likeness};
use crate::entrant::same::Spellings;
use crate::ids::{ColumnRef, Row};
use crate::message::{Fault, Phrase};
use crate::table::Table;
use crate::value::Kind;
use crate::value::text::fold;

/// Each fault goes through the other table afresh, so only through this many of its rows.
const MOST_ROWS: usize = 100_000;

/// Whether `same` could respell it, as it cannot a rank or an award.
pub fn is_typed_text(record: &Record, column: ColumnRef) -> bool {
    column.as_new().is_none_or(
        |column| matches!(&record.plan.steps[column], Some(Step::Formula(expr)) if expr.term.style.kind == Kind::Text),
    )
}

/// One of the two tables of a join.
struct Side<'a> {
    table: &'a Table,
    size: usize,
    /// A part of a row's key.
    key: Box<dyn Fn(Row, usize) -> String + 'a>,
}

fn sides<'a>(record: &'a Record, plan: &'a JoinPlan) -> [Side<'a>; 2] {
    let (table, joined) = (&record.table, record.table.join(plan.step));
    let ours = move |row, at: usize| record.column_text(plan.keys[at].0, row);
    let theirs = move |row, at: usize| joined.table.counted_cell(row, joined.keys[at]).into_owned();
    [
        Side { table, size: table.row_count(), key: Box::new(ours) },
        Side { table: &joined.table, size: joined.size(), key: Box::new(theirs) },
    ]
}

/// For a row of ours that has no match.
pub fn with_near_key(fault: Fault, record: &Record, plan: &JoinPlan, row: Row) -> Fault {
    let [ours, theirs] = sides(record, plan);
    with_cure(fault, record, plan, row, &ours, &theirs)
}

/// For a row of theirs that nobody matched.
pub fn with_near_spare(fault: Fault, record: &Record, plan: &JoinPlan, row: Row) -> Fault {
    let [ours, theirs] = sides(record, plan);
    with_cure(fault, record, plan, row, &theirs, &ours)
}

fn with_cure(fault: Fault, record: &Record, plan: &JoinPlan, row: Row, own: &Side, other: &Side) -> Fault {
    let parts = (0..plan.keys.len()).filter(|part| is_typed_text(record, plan.keys[*part].0));
    let found = parts.filter_map(|part| Some((nearest(record, plan, part, row, own, other)?, part)));
    let Some(((_, other_row), part)) = found.min() else { return fault };
    let (spec, key) = (record.spec(), key_of(record, plan.keys[part].0));
    let (typed, meant) = ((own.key)(row, part), (other.key)(other_row, part));
    let fix = match Spellings::of(spec, &[key]).all(&typed).is_empty() {
        true => cures::same(spec, key, &meant, &typed),
        false => cures::same(spec, key, &typed, &meant),
    };
    let place = row_of_table(other.table, other_row);
    fault.with_cure(
        say!("spelling-cure-key", typed = Phrase::whole_cell(&typed), meant = Phrase::whole_cell(&meant), row = place),
        fix,
    )
}

/// The first of the nearest rows, among those that agree in the rest of the key.
fn nearest(
    record: &Record,
    plan: &JoinPlan,
    part: usize,
    row: Row,
    own: &Side,
    other: &Side,
) -> Option<(Likeness, Row)> {
    let typed = Some((own.key)(row, part)).filter(|typed| typed.contains(char::is_alphabetic))?;
    let spellings = Spellings::of(record.spec(), &[key_of(record, plan.keys[part].0)]);
    let is_listed = |text: &str| !spellings.all(text).is_empty();
    let rest = || (0..plan.keys.len()).filter(|other| *other != part);
    let has_id = rest().any(|other| header_of(record, plan.keys[other].0).is_number());
    let (folded, mut theirs) = (fold(&typed), Parts::default());
    let parts = Parts::of(&folded);
    let near = |other_row: Row| {
        let meant = (other.key)(other_row, part);
        theirs.read(&fold(&meant));
        let likeness = likeness(&parts, &theirs).filter(|likeness| has_id || *likeness != Likeness::Character)?;
        let agrees = rest().all(|at| fold(&(own.key)(row, at)) == fold(&(other.key)(other_row, at)));
        let is_open = fold(&meant) != folded && !(is_listed(&typed) && is_listed(&meant));
        (agrees && is_open).then_some((likeness, other_row))
    };
    other.table.rows().take(other.size.min(MOST_ROWS)).filter_map(near).min()
}
