//! Cut-offs and changes as grids.

use std::ops::Range;

use crate::grid::{Grid, GridColumn, Sink};
use crate::report::cutoffs::{AllCutoffs, Ending};
use crate::report::{Change, Diff};

/// One column of a table whose rows are `T`.
pub struct Field<T> {
    pub name: &'static str,
    pub is_number: bool,
    pub cell: fn(&T) -> Option<String>,
}

const fn text<T>(name: &'static str, cell: fn(&T) -> Option<String>) -> Field<T> {
    Field { name, is_number: false, cell }
}

const fn number<T>(name: &'static str, cell: fn(&T) -> Option<String>) -> Field<T> {
    Field { name, is_number: true, cell }
}

/// The layout of a cut-off in every format. A page picks some of these.
pub static CUTOFF: [Field<Ending>; 12] = [
    text("award", |row| Some(row.cutoff.award.clone())),
    text("group", |row| Some(row.cutoff.group.clone())),
    text("tier", |row| Some(row.cutoff.tier.clone())),
    number("field", |row| Some(row.cutoff.field.to_string())),
    number("quota", |row| row.cutoff.quota.clone()),
    number("places", |row| Some(row.cutoff.places?.to_string())),
    number("awarded", |row| row.is_counted.then(|| row.cutoff.awarded.to_string())),
    text("last_in", |row| row.cutoff.last_in.clone()),
    text("first_out", |row| row.cutoff.first_out.clone()),
    number("tied", |row| Some(row.cutoff.tied?.to_string())),
    number("if_excluded", |row| Some(row.cutoff.if_excluded?.to_string())),
    number("if_included", |row| Some(row.cutoff.if_included?.to_string())),
];

static CHANGE: [Field<Change>; 5] = [
    text("id", |row| Some(row.id.clone())),
    text("column", |row| Some(row.column.clone())),
    text("before", |row| Some(row.before.clone())),
    text("after", |row| Some(row.after.clone())),
    text("change", |row| Some(row.kind.name().to_owned())),
];

/// A table whose rows are made as they are written.
struct Listing<T: 'static, F> {
    fields: &'static [Field<T>],
    len: usize,
    row: F,
}

pub fn cutoffs(all: AllCutoffs) -> impl Grid {
    Listing { fields: &CUTOFF, len: all.len(), row: move |at| all.get(at) }
}

pub fn changes(diff: &Diff) -> impl Grid {
    Listing { fields: &CHANGE, len: diff.changes().len(), row: |at: usize| diff.changes()[at].clone() }
}

impl<T, F: Fn(usize) -> T + Sync> Grid for Listing<T, F> {
    fn headings(&self) -> Vec<GridColumn<'_>> {
        self.fields.iter().map(|field| GridColumn { name: field.name, tiers: None }).collect()
    }

    fn on_the_right(&self) -> Vec<bool> {
        self.fields.iter().map(|field| field.is_number).collect()
    }

    fn len(&self) -> usize {
        self.len
    }

    fn visit_by_turns<S: Sink, const N: usize>(
        &self,
        rows: Range<usize>,
        sinks: &mut [S; N],
        mut filled: impl FnMut(&mut [S]),
    ) {
        for row in rows.map(&self.row) {
            for (column, field) in self.fields.iter().enumerate() {
                match (field.cell)(&row) {
                    Some(digits) if field.is_number => sinks[0].number(column, &digits),
                    cell => sinks[0].text(column, &cell.unwrap_or_default()),
                }
            }
            sinks[0].end_row();
            filled(&mut sinks[..1]);
        }
    }
}
