//! Which cells say who a row is, where the rules give no id.

use super::columns::{has_each, has_label, is_group, is_serial, keys, likely_name, own_columns, says_when};
use super::typed_rows::TypedRows;
use crate::engine::plan::Basis;
use crate::engine::record::Record;
use crate::entrant::guess_header::Header;
use crate::entrant::repeats::{equal_in, repeated_by};
use crate::ids::{ColumnRef, InputColumn, Row};
use crate::table::{Expected, Reading, Table};
use crate::value::text::{fold, is_no_result};

/// What many different entrants are called, for want of a name.
const NO_NAMES: [&str; 14] =
    ["?", "??", "???", "unknown", "anonymous", "anon", "guest", "tba", "tbc", "tbd", "bye", "匿名", "未知", "待定"];

/// Some rows that may be one, in the order of the table.
pub struct Repeat {
    pub rows: Vec<Row>,
    pub sameness: Sameness,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sameness {
    /// They are equal in every cell, and should not be.
    Copy,
    /// They are equal in every cell, but nothing says when they were made. Two teams may play twice with one result.
    MaybeCopy,
    /// They differ, and one entrant takes a place with each.
    Entrant,
}

pub struct Identity {
    /// The table's own columns with a name, a bib or the key into an entry list. One entrant's rows are equal in them.
    pub columns: Vec<InputColumn>,
    /// Those of them that are not the name.
    pub numbers: Vec<InputColumn>,
    /// Whether they give the name that the record has for a row.
    pub is_named: bool,
    /// Where no header shows a name or a number: the column whose cells look like names.
    pub likely_name: Option<InputColumn>,
    /// The columns that `[unfold]` numbers or labels the parts in.
    pub made: Vec<InputColumn>,
    /// Columns that tell namesakes apart, such as a class or an age.
    details: Vec<InputColumn>,
    /// The same, where it is the column of `input.source`. A corrected file differs in it from the one that it corrects.
    source: Option<InputColumn>,
    /// Whether the rules expect an entrant to have several rows.
    pub is_gathered: bool,
}

impl Identity {
    pub fn new(record: &Record, rows: &TypedRows) -> Identity {
        let (table, resolved) = (&record.table, &record.resolved);
        let header = |column: &InputColumn| Header::of(&table.headings[*column]);
        let is_of_part = |column: &InputColumn| !table.headings[*column].unfolded_from.is_empty();
        let unfold = record.spec().unfold.iter().flat_map(|unfold| unfold.number.iter().chain(&unfold.label));
        let made = Vec::from_iter(unfold.filter_map(|name| resolved.names.input(&name.key)));
        let is_usable =
            |column: &InputColumn| !is_of_part(column) && !made.contains(column) && !resolved.names.is_missing(*column);
        let is_serial = |column: &InputColumn| is_serial(rows, *column) && !keys(record).any(|key| key == *column);

        let naming = record.naming(None);
        let named = if matches!(naming.basis, Basis::Rules | Basis::Guess) { &naming.columns[..] } else { &[] };
        let mut columns = own_columns(record, named);
        // In a list of matches, a name that is not a side's is that of a referee or a ground.
        if columns.iter().any(is_of_part) || record.sides().is_some() {
            columns.clear();
        }
        let is_named = !columns.is_empty();
        let is_number = |column: &InputColumn| match header(column) {
            Header::OwnNumber => true,
            // A `Number` that the rules rank by is a result.
            Header::Number => {
                resolved.typings[*column].reading != Reading::Quantity(Expected::Any) && !is_serial(column)
            }
            _ => false,
        };
        for column in rows.columns.iter().copied().filter(|column| is_usable(column) && is_number(column)) {
            columns.extend((!columns.contains(&column)).then_some(column));
        }
        let numbers = columns.iter().copied().filter(|it| !named.contains(&ColumnRef::Input(*it))).collect();
        let has_teams = record.sides().is_some() || has_each(record);
        let likely_name = (columns.is_empty() && !has_teams).then(|| likely_name(record, rows)).flatten();
        columns.extend(likely_name);

        let is_detail = |column: &InputColumn| {
            let tells_apart = match header(column) {
                Header::Other | Header::Stamp => false,
                // A `grade` or an `entry` that the rules calculate with is a result.
                Header::Group | Header::MaybeBody => !resolved.typings[*column].is_calculated,
                Header::Number => is_number(column),
                _ => true,
            };
            tells_apart && !columns.contains(column) && is_usable(column)
        };
        let mut details = Vec::from_iter(table.headings.keys().filter(is_detail));
        let source = record.spec().input.source.as_ref().and_then(|name| resolved.names.input(&name.key));
        // Without names, seat 7 of one class's file is not seat 7 of another's.
        let source = source.filter(|column| details.contains(column) && (is_named || likely_name.is_some()));
        details.retain(|column| Some(*column) != source);

        let mut grouped_by = columns.iter().map(|column| ColumnRef::Input(*column)).chain(named.iter().copied());
        let is_gathered = match columns.is_empty() {
            true => has_teams,
            // Where each row is unfolded, the rules gather its parts again by its name.
            false => record.sides().is_some() || (!rows.is_unfolded() && grouped_by.any(|it| is_group(record, it))),
        };
        Identity { columns, numbers, is_named, likely_name, made, details, source, is_gathered }
    }

    /// Whether a ranking's groups, a cap or the like go by who the entrant is.
    pub fn is_in(&self, record: &Record, column: Option<ColumnRef>) -> bool {
        let is_name = column.is_some_and(|column| record.naming(None).columns.contains(&column));
        is_name || column.and_then(ColumnRef::as_input).is_some_and(|column| self.columns.contains(&column))
    }

    /// The sets of `rows` that are one entrant.
    pub fn entrants(&self, record: &Record, rows: &[Row]) -> Vec<Vec<Row>> {
        let table = &record.table;
        let mut sets = equal_in(table, &self.columns, rows);
        sets.retain(|set| self.is_somebody(record, set[0]));
        for column in &self.details {
            sets = sets.into_iter().flat_map(|set| apart_by(table, *column, set)).collect();
        }
        sets
    }

    fn is_somebody(&self, record: &Record, row: Row) -> bool {
        self.columns.iter().map(|column| record.table.cell(row, *column)).any(|cell| {
            let is_blank = cell.is_empty() || is_no_result(&cell) || record.spec().input.blank.contains(&cell);
            !is_blank && !NO_NAMES.contains(&&*fold(&cell))
        })
    }

    /// Once no two files are taken for the same, a class that comes from a file's name tells namesakes apart too.
    pub fn apart_by_source(&self, table: &Table, repeats: Vec<Repeat>) -> Vec<Repeat> {
        let Some(source) = self.source else { return repeats };
        let apart = |Repeat { rows, sameness }: Repeat| {
            apart_by(table, source, rows).into_iter().map(move |rows| Repeat { rows, sameness })
        };
        repeats.into_iter().flat_map(apart).collect()
    }

    /// Whether it would be odd for two rows to be equal. In a table of just scores and classes it would not.
    pub fn expects_different_rows(&self, record: &Record, rows: &TypedRows) -> bool {
        !self.columns.is_empty() || self.is_gathered || has_label(record, rows)
    }

    /// What to make of some rows that are equal in every cell, of which this is one. `None` if they are nothing odd.
    pub fn sameness(&self, record: &Record, rows: &TypedRows, row: Row) -> Option<Sameness> {
        let (table, typings) = (rows.table, &record.resolved.typings);
        let is_result = |column: &InputColumn| {
            let typing = &typings[*column];
            typing.as_value && matches!(typing.reading, Reading::Quantity(_))
        };
        let lacks_result = || {
            let mut results = rows.columns.iter().filter(|column| is_result(column)).peekable();
            results.peek().is_some() && results.all(|column| table.cell(row, *column).is_empty())
        };
        if !self.columns.is_empty() && !self.is_somebody(record, row) {
            None
        } else if !self.is_gathered || rows.columns.iter().any(|column| says_when(table, row, *column)) {
            Some(Sameness::Copy)
        } else {
            // Two fixtures that are still to be played count for nothing.
            (!lacks_result()).then_some(Sameness::MaybeCopy)
        }
    }
}

/// Rows are told apart by two filled cells that differ. A blank beside one filled cell tells nothing.
fn apart_by(table: &Table, column: InputColumn, rows: Vec<Row>) -> Vec<Vec<Row>> {
    let folded = |row: Row| fold(&table.cell(row, column)).into_owned();
    let mut filled = rows.iter().map(|row| folded(*row)).filter(|cell| !cell.is_empty());
    let first = filled.next();
    if filled.all(|cell| Some(cell) == first) { vec![rows] } else { repeated_by(&rows, folded) }
}
