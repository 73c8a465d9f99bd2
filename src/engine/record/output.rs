//! Which rows and columns are shown, and in what order.

use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use typed_index_collections::TiVec;

use super::award::Award;
use super::ranking::Ranking;
use crate::ids::{ColumnRef, Id, InputColumn, OutputColumn, Row};
use crate::message::Phrase;
use crate::value::{Column, List, Style};

/// One view.
#[derive(Default)]
pub struct Output {
    /// Its position among those of the rules.
    pub view: usize,
    pub rows: Arc<Vec<Row>>,
    pub columns: TiVec<OutputColumn, ShownColumn>,
    /// Empty without `split`.
    pub sections: Vec<Section>,
}

#[derive(Clone)]
pub struct Section {
    /// Its value in each column of `split`, as its first row spells them.
    pub values: Vec<String>,
    /// Positions among the rows that are shown.
    pub rows: Range<usize>,
}

#[derive(Clone)]
pub struct ShownColumn {
    pub column: ColumnRef,
    pub heading: String,
    pub values: Values,
    /// For a column that `across` has made: the row that fills it, for each row that is shown.
    pub cell_rows: Option<Arc<Vec<Option<CellRow>>>>,
    /// For such a column: the value that it stands under.
    pub under: Option<String>,
    /// For each row that is shown, whether its result here was dropped. It is set when a format that shows marks is
    /// about to be written.
    pub dropped: OnceLock<Vec<bool>>,
}

impl ShownColumn {
    pub fn has_marks(&self) -> bool {
        self.dropped.get().is_some_and(|dropped| !dropped.is_empty())
    }

    pub fn is_dropped(&self, at: usize) -> bool {
        self.dropped.get().is_some_and(|dropped| dropped.get(at) == Some(&true))
    }
}

/// A row, in no more room when it may be missing.
#[derive(Clone, Copy)]
pub struct CellRow(NonZeroU32);

impl CellRow {
    pub fn new(row: Row) -> CellRow {
        CellRow(NonZeroU32::MIN.saturating_add(row.index() as u32))
    }

    pub fn row(self) -> Row {
        Row::new(self.0.get() as usize - 1)
    }
}

impl Section {
    pub fn title(&self) -> Phrase {
        Phrase::commas(self.values.iter().map(|it| if it.is_empty() { say!("page-blank") } else { it.as_str().into() }))
    }
}

impl Output {
    /// The row whose value stands in a column of the row shown `at`.
    pub fn row_in(&self, column: &ShownColumn, at: usize) -> Option<Row> {
        column.cell_rows.as_ref().map_or(Some(self.rows[at]), |cell_rows| cell_rows[at].map(CellRow::row))
    }
}

/// The heading of a column that `across` makes for the value `by`. `own` is given where it spreads a list.
pub fn across_heading(by: &str, own: Option<&str>) -> String {
    let by = if by.is_empty() { "(blank)" } else { by };
    own.map_or_else(|| by.to_owned(), |own| format!("{by} {own}"))
}

/// Where the values of a shown column are.
#[derive(Clone)]
pub enum Values {
    /// In the table's text; and as numbers too, if that is how the rules use them.
    Cells(InputColumn, Option<Arc<Column>>),
    ByRow(Arc<Column>, Style),
    /// The rows are shown in this ranking's order, so the n-th row shown is at its n-th position.
    Ranks(Arc<Ranking>),
    Tiers(Arc<Award>, Arc<List>),
}
