//! The rows as they were typed, before `[unfold]` made each into several and `complete` added more.

use std::ops::Range;

use crate::entrant::repeats::{folded_cells, followed_by, hash_rows};
use crate::ids::{Id, InputColumn, Row};
use crate::table::Table;

/// Each is known by the row of its first part.
pub struct TypedRows<'a> {
    pub table: &'a Table,
    /// The table's own columns, without the joined ones.
    pub columns: Vec<InputColumn>,
    /// How many rows of the table were not added.
    parts: usize,
    /// `None` where nothing is unfolded.
    firsts: Option<Vec<Row>>,
}

impl<'a> TypedRows<'a> {
    pub fn new(table: &'a Table) -> TypedRows<'a> {
        let parts = table.shape.origins.as_ref().map_or(table.row_count(), |origins| origins.len());
        let is_first = |row: &Row| row.index() == 0 || table.origin(*row) != table.origin(Row::new(row.index() - 1));
        let firsts = table.shape.parts.as_ref().map(|_| Row::all(parts).filter(is_first).collect());
        let columns = table.headings.keys().filter(|column| !table.headings[*column].is_joined()).collect();
        TypedRows { table, columns, parts, firsts }
    }

    pub fn count(&self) -> usize {
        self.firsts.as_ref().map_or(self.parts, Vec::len)
    }

    pub fn is_unfolded(&self) -> bool {
        self.firsts.is_some()
    }

    pub fn nth(&self, nth: usize) -> Row {
        self.firsts.as_ref().map_or(Row::new(nth), |firsts| firsts[nth])
    }

    pub fn some(&self, range: Range<usize>) -> Vec<Row> {
        range.map(|nth| self.nth(nth)).collect()
    }

    pub fn parts(&self, first: Row) -> impl Iterator<Item = Row> {
        let is_part = move |row: &Row| self.table.origin(*row) == self.table.origin(first);
        (first.index()..self.parts).map(Row::new).take_while(is_part)
    }

    /// Which file or sheet a row is from.
    pub fn source(&self, row: Row) -> usize {
        self.table.source_at(self.table.starts[row])
    }

    pub fn count_in(&self, source: usize) -> usize {
        let rows = self.table.rows_of_source(source);
        let before = |row: Row| self.firsts.as_ref().map_or(row.index(), |all| all.partition_point(|it| *it < row));
        before(rows.end) - before(rows.start)
    }

    /// A hash of all the cells of each of `rows`.
    pub fn hashes(&self, rows: &[Row]) -> Vec<u64> {
        let parts = Vec::from_iter(rows.iter().flat_map(|row| self.parts(*row)));
        let mut hashes = hash_rows(self.table, &self.columns, &parts).into_iter();
        rows.iter().map(|row| hashes.by_ref().take(self.parts(*row).count()).fold(0, followed_by)).collect()
    }

    /// All the cells of a row, in the form in which equal rows are identical.
    pub fn folded(&self, row: Row) -> String {
        self.parts(row).map(|part| folded_cells(self.table, &self.columns, part)).collect()
    }
}
