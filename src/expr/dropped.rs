//! Which results `sum_highest`, `sum_lowest` and `mean_trimmed` left out.

use std::sync::Arc;

use typed_index_collections::TiVec;

use super::frame::Frame;
use super::keeps::Keeps;
use super::node::{Node, Within, groups};
use crate::ids::{ColumnRef, Id, Row};
use crate::value::Column;

/// One such call.
#[derive(Clone)]
pub struct Discard {
    pub(super) keeps: Keeps,
    pub(super) k: Node,
    pub(super) values: Vec<Node>,
    /// For each of the values, the one column that it is made from.
    pub columns: Vec<Option<ColumnRef>>,
    pub(super) within: Option<Within>,
}

impl Discard {
    /// For each of its values, whether each row's was dropped. Of equal results, the one to go is the first in the call,
    /// or that of the row for which `turn` is least.
    pub fn dropped(&self, frame: &Frame, turn: impl Fn(Row) -> u32) -> Option<Vec<TiVec<Row, bool>>> {
        let (k, values) = (self.k.compute(frame).ok()?, self.values.iter().map(|value| value.compute(frame).ok()));
        let values: Vec<Arc<Column>> = values.collect::<Option<_>>()?;
        let mut dropped = vec![TiVec::from(vec![false; frame.rows]); values.len()];
        let mut results = Vec::new();
        let mut mark = |rows: &[Row]| {
            results.clear();
            for (at, column) in values.iter().enumerate() {
                results.extend(rows.iter().filter_map(|row| Some((column.get(*row)?, (turn(*row), at, *row)))));
            }
            for (_, (_, at, row)) in self.keeps.dropped(k.get(rows[0]), &mut results) {
                dropped[*at][*row] = true;
            }
        };
        match &self.within {
            Some(within) => groups(within, frame).ok()?.iter().for_each(mark),
            None => Row::all(frame.rows).for_each(|row| mark(&[row])),
        }
        Some(dropped)
    }
}
