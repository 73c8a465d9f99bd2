//! Compares a few rows as text.

use crate::ids::{InputColumn, Row};
use crate::table::Table;
use crate::value::text::fold;

/// The sets of two or more of `rows` that have the same key. Each is in the order of the table, as `rows` must be.
pub fn repeated_by<K: Ord>(rows: &[Row], key: impl Fn(Row) -> K) -> Vec<Vec<Row>> {
    let Some((first, others)) = rows.split_first().filter(|(_, others)| !others.is_empty()) else { return Vec::new() };
    // Nearly always they all have it, and then no keys need be kept.
    let first = key(*first);
    if others.iter().all(|row| key(*row) == first) {
        return vec![rows.to_vec()];
    }
    let mut keyed = Vec::from_iter(rows.iter().map(|row| (key(*row), *row)));
    keyed.sort_unstable();
    let sets = keyed.chunk_by(|a, b| a.0 == b.0).filter(|set| set.len() > 1);
    sets.map(|set| set.iter().map(|(_, row)| *row).collect()).collect()
}

/// The sets of `rows` that are equal in all of `columns`, as text is.
pub fn equal_in(table: &Table, columns: &[InputColumn], rows: &[Row]) -> Vec<Vec<Row>> {
    repeated_by(rows, |row| folded_cells(table, columns, row))
}

/// Some cells of a row as one text, in the form in which equal cells are identical.
pub fn folded_cells(table: &Table, columns: &[InputColumn], row: Row) -> String {
    let mut all = String::new();
    for column in columns {
        all.push_str(&fold(&table.cell(row, *column)));
        // No folded text has a line break.
        all.push('\n');
    }
    all
}
