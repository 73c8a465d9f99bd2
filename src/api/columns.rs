//! The columns of a result as values, in any order.

use std::fmt;
use std::num::NonZeroU32;

use crate::engine::decide;
use crate::engine::record::{Record, ShownColumn, Values};
use crate::grid::View;
use crate::ids::{Id, OutputColumn, Position};
use crate::rules::spec::{Method, Rule};
use crate::value::text::name_key;
use crate::value::{Cell, Column, Kind};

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
    view: View<'a>,
    shown: &'a ShownColumn,
}

impl<'a> ResultColumn<'a> {
    pub(super) fn new(view: View<'a>, at: OutputColumn) -> ResultColumn<'a> {
        ResultColumn { view, shown: &view.output.columns[at] }
    }

    /// Its header.
    pub fn name(&self) -> &'a str {
        &self.shown.heading
    }

    /// What the rules call it, as in `hide`. That differs from its header under `headings` and `across`.
    pub fn name_in_rules(&self) -> &'a str {
        let (record, column) = (self.view.record, self.shown.column);
        let key = column.as_input().map(|input| &*record.table.headings[input].key);
        key.filter(|key| *key != name_key(record.name(column))).unwrap_or(record.name(column))
    }

    /// Whether `mark_dropped` marks its value in a row of the result.
    pub fn is_dropped(&self, at: usize) -> bool {
        decide::mark_dropped(self.view.record, self.view.output);
        self.shown.is_dropped(at)
    }

    /// Which of [`Table::columns`](crate::Table::columns) it is, from 0; `None` for one that the rules have made or
    /// brought in.
    pub fn source_column(&self) -> Option<usize> {
        self.view.record.table.headings[self.shown.column.as_input().filter(|_| self.shown.cell_rows.is_none())?]
            .original
    }

    /// What it holds.
    pub fn kind(&self) -> ColumnKind<'a> {
        let rule = self.shown.column.as_new().map(|column| &self.view.record.spec().columns[column].rule);
        match &self.shown.values {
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

    /// For a [`ColumnKind::Whole`] column the rank in a row, and for a [`ColumnKind::Category`] the position of its value in the
    /// list, from 0. `None` for a blank, past the last row, and for any other kind. It is much quicker than [`get`](Self::get).
    #[inline(always)]
    pub fn code(&self, at: usize) -> Option<u32> {
        self.view.output.rows.get(at)?;
        match &self.shown.values {
            Values::Ranks(ranking) => ranking.ranks.raw[at].filter(|_| !ranking.in_halves).map(NonZeroU32::get),
            Values::Tiers(award, _) => award.value(Position::new(at)).map(|value| value as u32),
            Values::ByRow(values, _) => self.code_by_row(values, at),
            Values::Cells(..) => None,
        }
    }

    fn code_by_row(&self, values: &Column, at: usize) -> Option<u32> {
        let has_codes = matches!(self.kind(), ColumnKind::Whole | ColumnKind::Category(_));
        values.get(self.view.output.row_in(self.shown, at).filter(|_| has_codes)?)?.as_whole()?.try_into().ok()
    }

    /// The value in a row of the result, counted from 0; `None` past the last.
    pub fn get(&self, at: usize) -> Option<Cell<'a>> {
        let (View { record: Record { table, frame, .. }, output }, shown) = (self.view, self.shown);
        let (Some(row), words) = ((at < output.rows.len()).then(|| output.row_in(shown, at))?, &frame.words) else {
            return Some(Cell::Blank);
        };
        Some(match &shown.values {
            Values::Cells(column, _)
                if table.headings[*column].has_default() && table.cell(row, *column).is_empty() =>
            {
                Cell::Blank
            }
            Values::Cells(_, Some(numbers)) => Cell::of(numbers.get(row), &Kind::Number, words),
            Values::Cells(column, None) => {
                Some(table.cell(row, *column)).filter(|text| !text.is_empty()).map_or(Cell::Blank, Cell::Text)
            }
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
