//! The columns of a result as values, in any order.

use crate::engine::record::{Record, Values};
use crate::ids::{ColumnRef, Id, OutputColumn, Position};
use crate::rules::spec::{Method, Rule};
use crate::value::{Cell, Kind};
use std::fmt;

/// What a column of the result holds, besides blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnKind<'a> {
    /// [`Cell::Number`]s that are all whole: ranks, by any method but the fractional one.
    Whole,
    /// [`Cell::Number`]s.
    Number,
    /// [`Cell::Time`]s.
    Time,
    /// [`Cell::Date`]s.
    Date,
    /// [`Cell::Flag`]s.
    Flag,
    /// [`Cell::Text`]s. An input column of a file is this unless the rules use it as numbers.
    Text,
    /// [`Cell::Text`]s from this list, best first, as for an award.
    Category(&'a [String]),
}

/// One column of a result.
#[derive(Clone, Copy)]
pub struct ResultColumn<'a> {
    record: &'a Record,
    column: ColumnRef,
    values: &'a Values,
}

impl<'a> ResultColumn<'a> {
    pub(super) fn new(record: &'a Record, at: OutputColumn) -> ResultColumn<'a> {
        let (column, values) = &record.output.columns[at];
        ResultColumn { record, column: *column, values }
    }

    /// Its header.
    pub fn name(&self) -> &'a str {
        self.record.name(self.column)
    }

    /// Which of [`Table::columns`](crate::Table::columns) it is, from 0; `None` for a formula, a ranking or an award.
    pub fn source_column(&self) -> Option<usize> {
        self.column.as_input().map(Id::index)
    }

    /// What it holds.
    pub fn kind(&self) -> ColumnKind<'a> {
        let rule = self.column.as_new().map(|column| &self.record.spec().columns[column].rule);
        match self.values {
            _ if matches!(rule, Some(Rule::Ranking(ranking)) if ranking.method != Method::Fractional) => {
                ColumnKind::Whole
            }
            Values::Cells(_, None) => ColumnKind::Text,
            Values::Cells(_, Some(_)) | Values::Ranks(_) => ColumnKind::Number,
            Values::Tiers(_, list) => ColumnKind::Category(list.names()),
            Values::ByRow(_, style) => match &style.kind {
                Kind::Blank | Kind::Number => ColumnKind::Number,
                Kind::Time => ColumnKind::Time,
                Kind::Date => ColumnKind::Date,
                Kind::Flag => ColumnKind::Flag,
                Kind::Text => ColumnKind::Text,
                Kind::List(list) => ColumnKind::Category(list.names()),
            },
        }
    }

    /// The value in a row of the result, counted from 0; `None` past the last.
    pub fn get(&self, at: usize) -> Option<Cell<'a>> {
        let (row, words) = (*self.record.output.rows.get(at)?, &self.record.frame.words);
        Some(match self.values {
            Values::Cells(_, Some(numbers)) => Cell::of(numbers.get(row), &Kind::Number, words),
            Values::Cells(column, None) => Some(self.record.table.cell(row, *column))
                .filter(|text| !text.is_empty())
                .map_or(Cell::Blank, Cell::Text),
            Values::ByRow(values, style) => Cell::of(values.get(row), &style.kind, words),
            Values::Ranks(ranking) => Cell::of(ranking.rank(Position::new(at)), &Kind::Number, words),
            Values::Tiers(award, list) => award
                .value(Position::new(at))
                .map_or(Cell::Blank, |value| Cell::Text(list.names()[value].as_str().into())),
        })
    }
}

impl fmt::Debug for ResultColumn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ResultColumn").field("name", &self.name()).field("kind", &self.kind()).finish()
    }
}
