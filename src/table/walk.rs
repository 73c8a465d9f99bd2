//! Goes through rows one at a time, each cut into its cells. It is slower than a pass, and can do anything with them.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::decode;
use super::data::Table;
use super::scan::READ_AHEAD;
use super::splitter::Splitter;
use crate::ids::{Id, InputColumn, Row};
use crate::machine::{self, Finder, Kernel};

/// A row of a table whose columns are all in its text.
pub struct CutRow<'a> {
    pub table: &'a Table,
    pub row: Row,
    pub(super) splitter: Splitter<'a>,
}

impl<'a> CutRow<'a> {
    #[inline]
    pub fn raw(&self, column: InputColumn) -> &'a str {
        &self.table.text.content[self.splitter.cell(self.table.headings[column].field)]
    }

    #[inline]
    pub fn cell(&self, column: InputColumn) -> Cow<'a, str> {
        let raw = self.raw(column);
        let is_plain = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
        if is_plain(raw.as_bytes().first()) && is_plain(raw.as_bytes().last()) { raw.into() } else { decode(raw) }
    }

    /// The same, or its default if it is empty.
    #[inline]
    pub fn counted_cell(&self, column: InputColumn) -> Cow<'a, str> {
        let cell = self.cell(column);
        cell.is_empty()
            .then(|| self.table.default(self.row, column))
            .flatten()
            .map_or(cell, |default| default.text.as_str().into())
    }
}

struct Walk<'a, F> {
    table: &'a Table,
    rows: Range<usize>,
    visit: F,
}

impl<'a, F: FnMut(&CutRow<'a>)> Kernel for Walk<'a, F> {
    type Output = ();

    #[inline(always)]
    fn run(mut self, finder: impl Finder) {
        let table = self.table;
        let mut cut = CutRow { table, row: Row::default(), splitter: Splitter::new(&table.text, table.fields()) };
        for row in self.rows.map(Row::new) {
            machine::prefetch(table.text.content.as_bytes(), table.starts[row] as usize + READ_AHEAD);
            cut.row = row;
            cut.splitter.split(finder, table.starts[row]);
            (self.visit)(&cut);
        }
    }
}

impl Table {
    pub(crate) fn walk<'a>(&'a self, rows: Range<usize>, visit: impl FnMut(&CutRow<'a>)) {
        machine::dispatch(Walk { table: self, rows, visit });
    }

    /// Visits what each cell counts as, in a column of any sort.
    pub(crate) fn each_cell(&self, column: InputColumn, rows: Range<usize>, mut visit: impl FnMut(&str)) {
        match &self.headings[column] {
            heading if heading.typed.is_some() || heading.is_joined() => {
                rows.for_each(|row| visit(&self.counted_cell(Row::new(row), column)))
            }
            _ => self.walk(rows, |row| visit(&row.counted_cell(column))),
        }
    }
}
