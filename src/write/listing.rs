//! Cut-offs and changes as grids.

use std::ops::Range;

use crate::grid::{Grid, GridColumn, Sink};
use crate::message::{Language, Phrase};
use crate::report::cutoffs::{AllCutoffs, Ending};
use crate::report::{Change, ChangeKind, Diff};

/// One column of a table whose rows are `T`.
pub struct Field<T> {
    pub name: &'static str,
    /// In place of the name, in a format that people read.
    heading: fn() -> Phrase,
    pub is_number: bool,
    pub cell: fn(&T) -> Option<String>,
}

const fn text<T>(name: &'static str, heading: fn() -> Phrase, cell: fn(&T) -> Option<String>) -> Field<T> {
    Field { name, heading, is_number: false, cell }
}

const fn number<T>(name: &'static str, heading: fn() -> Phrase, cell: fn(&T) -> Option<String>) -> Field<T> {
    Field { name, heading, is_number: true, cell }
}

/// The layout of a cut-off in every format. A page picks some of these.
pub static CUTOFF: [Field<Ending>; 12] = [
    text("award", || say!("report-award"), |row| Some(row.cutoff.award.clone())),
    text("group", || say!("report-group"), |row| Some(row.cutoff.group.clone())),
    text("tier", || say!("report-tier"), |row| Some(row.cutoff.tier.clone())),
    number("field", || say!("report-field"), |row| Some(row.cutoff.field.to_string())),
    number("quota", || say!("report-quota"), |row| row.cutoff.quota.clone()),
    number("places", || say!("report-places"), |row| Some(row.cutoff.places?.to_string())),
    number("awarded", || say!("report-awarded"), |row| row.is_counted.then(|| row.cutoff.awarded.to_string())),
    text("last_in", || say!("report-last-in"), |row| row.cutoff.last_in.clone()),
    text("first_out", || say!("report-first-out"), |row| row.cutoff.first_out.clone()),
    number("tied", || say!("report-tied"), |row| Some(row.cutoff.tied?.to_string())),
    number("if_excluded", || say!("report-if-excluded"), |row| Some(row.cutoff.if_excluded?.to_string())),
    number("if_included", || say!("report-if-included"), |row| Some(row.cutoff.if_included?.to_string())),
];

/// Each row is a change, and the word for its kind. The name comes last, since it is not always there.
static CHANGE: [Field<(Change, String)>; 6] = [
    text("id", || say!("report-id"), |(row, _)| Some(row.id.clone())),
    text("column", || say!("report-column"), |(row, _)| Some(row.column.clone())),
    text("before", || say!("report-before"), |(row, _)| Some(row.before.clone())),
    text("after", || say!("report-after"), |(row, _)| Some(row.after.clone())),
    text("change", || say!("report-change"), |(_, kind)| Some(kind.clone())),
    text("name", || say!("name-heading"), |(row, _)| row.name.clone()),
];

/// A table whose rows are made as they are written.
struct Listing<T: 'static, F> {
    fields: &'static [Field<T>],
    headings: Vec<String>,
    len: usize,
    row: F,
}

fn headings<T>(fields: &[Field<T>], language: Option<Language>) -> Vec<String> {
    let heading = |field: &Field<T>| language.map_or_else(|| field.name.to_owned(), |it| it.word(&(field.heading)()));
    fields.iter().map(heading).collect()
}

/// With no language, it is for a program to read.
pub fn cutoffs(all: AllCutoffs, language: Option<Language>) -> impl Grid {
    Listing { fields: &CUTOFF, headings: headings(&CUTOFF, language), len: all.len(), row: move |at| all.get(at) }
}

/// Likewise.
pub fn changes(diff: &Diff, language: Option<Language>) -> impl Grid {
    let row = move |at: usize| {
        let change = diff.changes()[at].clone();
        let kind = language.map_or_else(|| change.kind.name().to_owned(), |it| it.word(&direction(change.kind)));
        (change, kind)
    };
    // A guess adds no column to what a program reads.
    let has_names =
        (language.is_some() || diff.are_names_declared) && diff.changes().iter().any(|change| change.name.is_some());
    let fields = &CHANGE[..CHANGE.len() - usize::from(!has_names)];
    Listing { fields, headings: headings(fields, language), len: diff.changes().len(), row }
}

fn direction(kind: ChangeKind) -> Phrase {
    match kind {
        ChangeKind::Up => say!("report-up"),
        ChangeKind::Down => say!("report-down"),
        ChangeKind::Added => say!("report-added"),
        ChangeKind::Removed => say!("report-removed"),
    }
}

impl<T, F: Fn(usize) -> T + Sync> Grid for Listing<T, F> {
    fn headings(&self) -> Vec<GridColumn<'_>> {
        self.headings.iter().map(|name| GridColumn { name, tiers: None }).collect()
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
