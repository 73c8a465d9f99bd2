//! Which rows and columns are shown, and in what order.

use super::award::Award;
use super::ranking::Ranking;
use crate::ids::{ColumnRef, InputColumn, OutputColumn, Row};
use crate::value::{Column, List, Style};
use std::sync::Arc;
use typed_index_collections::TiVec;

#[derive(Default)]
pub struct Output {
    pub rows: Arc<Vec<Row>>,
    pub columns: TiVec<OutputColumn, (ColumnRef, Values)>,
}

/// Where the values of a shown column are.
pub enum Values {
    /// In the table's text; and as numbers too, if that is how the rules use them.
    Cells(InputColumn, Option<Arc<Column>>),
    ByRow(Arc<Column>, Style),
    /// The rows are shown in this ranking's order, so the n-th row shown is at its n-th position.
    Ranks(Arc<Ranking>),
    Tiers(Arc<Award>, Arc<List>),
}
