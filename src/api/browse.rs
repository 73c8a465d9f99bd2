//! Looking through results on a screen: their sections, other orders, and any row's reasons.

use std::cmp::Reverse;
use std::ops::Range;

use super::columns::ColumnKind;
use super::results::{Results, no_row};
use crate::grid::{Grid, View};
use crate::message::{Error, Tie};
use crate::report::explain::of_shown_row;
use crate::report::{self, Change, Explanation, ties};
use crate::table::Table;
use crate::value::text::write_sort_key;
use crate::value::{Cell, Kind, Number, Value};

impl Results {
    /// The title and the rows of each section that `split` has made; none without it.
    pub fn sections(&self) -> Vec<(String, Range<usize>)> {
        self.first().sections()
    }

    /// The rows of the result by the values of one column, with blanks last and equal ones as they stand. A column that
    /// the rules do not use goes by what its cells seem to be. `None` past the last column.
    pub fn sorted(&self, column: usize, is_descending: bool) -> Option<Vec<usize>> {
        let column = self.column(column)?;
        let cells = || (0..self.row_count()).map(|at| column.get(at).unwrap_or(Cell::Blank));
        let whole = |number: usize| Value::whole(number as i64);
        if column.kind() != ColumnKind::Text {
            let value = |cell| match (cell, column.kind()) {
                (Cell::Number(Number(value)) | Cell::Time(Number(value)) | Cell::Date(Number(value)), _) => Some(value),
                (Cell::Flag(flag), _) => Some(whole(flag.into())),
                (Cell::Text(text), ColumnKind::Category(all)) => all.iter().position(|it| *it == text).map(whole),
                _ => None,
            };
            return Some(in_order(cells().map(value), is_descending));
        }
        let alone = Table::from_columns("", [("cells", cells())]).ok();
        let guessed = alone.as_ref().and_then(|table| Some((table, table.guess_values().pop()?)));
        if let Some((table, guessed)) =
            guessed.filter(|(_, it)| matches!(it.kind, Kind::Number | Kind::Time | Kind::Date))
        {
            return Some(in_order(table.rows().map(|row| guessed.column.get(row)), is_descending));
        }
        let sort_key = |cell| {
            let (Cell::Text(text), mut key) = (cell, Vec::new()) else { return None };
            write_sort_key(&text, &mut key);
            Some(key)
        };
        Some(in_order(cells().map(sort_key), is_descending))
    }

    /// The ties that a row of the result is in: one for each ranking that the view shows, and in which it is level.
    pub fn ties_of(&self, at: usize) -> Vec<Tie> {
        let View { record, output } = self.first();
        let shown =
            output.columns.iter().filter(|shown| shown.under.is_none()).filter_map(|shown| shown.column.as_new());
        shown.filter_map(|column| ties::of_row(record, column, *output.rows.get(at)?, false)).collect()
    }

    /// Whose places and prizes differ in `after`, which the same rules made from other tables. Each [`Change`] has the
    /// entrant's name for its `id`. Unlike [`Results::diff`] it needs no ids, and tells of a team once for all its rows.
    pub fn changes_to(&self, after: &Results) -> Vec<Change> {
        report::changes(self.first().record, after.first())
    }

    /// Explains a row of the result in full, whatever `[output]` hides. In a view with `each`, that is what holds for all
    /// the rows which it stands for.
    pub fn explain_row(&self, at: usize) -> Result<Explanation, Error> {
        let view = self.first();
        let row = view.output.rows.get(at).ok_or_else(|| self.told(no_row(at)))?;
        Ok(of_shown_row(view.record, view.output.view, *row))
    }
}

fn in_order<K: Ord>(keys: impl Iterator<Item = Option<K>>, is_descending: bool) -> Vec<usize> {
    let keys = Vec::from_iter(keys);
    let mut rows = Vec::from_iter(0..keys.len());
    match is_descending {
        true => rows.sort_by_key(|row| Reverse(&keys[*row])),
        false => rows.sort_by_key(|row| (keys[*row].is_none(), &keys[*row])),
    }
    rows
}
