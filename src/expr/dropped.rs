//! Which results `sum_highest`, `sum_lowest` and `mean_trimmed` left out.

use std::sync::Arc;

use typed_index_collections::TiVec;

use super::frame::Frame;
use super::node::{Node, Within, groups};
use super::statistic::to_trim;
use crate::ids::{ColumnRef, Id, Row};
use crate::value::Column;

#[derive(Clone, Copy)]
pub enum Keeps {
    Highest,
    Lowest,
    Middle,
}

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
                results.extend(rows.iter().filter_map(|row| Some((column.get(*row)?, turn(*row), at, *row))));
            }
            let (Ok(Some(k)), count) = (to_trim(k.get(rows[0])), results.len()) else { return };
            let (low, high) = match self.keeps {
                Keeps::Highest if k > 0 => (count.saturating_sub(k), 0),
                Keeps::Lowest if k > 0 => (0, count.saturating_sub(k)),
                Keeps::Middle if k < count.div_ceil(2) => (k, k),
                _ => return,
            };
            results.sort_unstable();
            // A stable sort, so that the earliest of equal results leads at this end too.
            results[low..].sort_by(|a, b| b.0.cmp(&a.0));
            results[..low + high].iter().for_each(|(.., at, row)| dropped[*at][*row] = true);
        };
        match &self.within {
            Some(within) => groups(within, frame).ok()?.iter().for_each(mark),
            None => Row::all(frame.rows).for_each(|row| mark(&[row])),
        }
        Some(dropped)
    }
}
