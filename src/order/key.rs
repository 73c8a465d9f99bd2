//! A column as unsigned codes from zero that sort as its values do, with blanks last.

use crate::ids::Row;
use crate::value::number::TENS;
use crate::value::{BLANK, Column, Extent, Sets};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Ascending,
    Descending,
}

#[derive(Clone)]
pub struct Key {
    /// Scaled integers only.
    column: Arc<Column>,
    scale: u32,
    /// The value that comes first, at `scale`.
    first: i64,
    /// 1 or -1, by the direction.
    step: i64,
    blank: u64,
    pub(super) bits: u32,
}

impl Key {
    /// For a column of whole codes, which always have a common scale.
    pub(super) fn codes(column: Column, direction: Direction) -> Key {
        Key::scaled(&Arc::new(column), direction).expect("whole codes need no scaling")
    }

    /// `None` for a column that has ratios, or whose values have no common scale.
    pub(super) fn scaled(column: &Arc<Column>, direction: Direction) -> Option<Key> {
        let Extent { scale, bounds } = column.extent()?;
        let (low, high) = bounds.unwrap_or((i64::MAX, -i64::MAX));
        let span = if low <= high { high.abs_diff(low) } else { 0 };
        let blank = if low <= high { span + 1 } else { 0 };
        let (first, step) = if direction == Direction::Ascending { (low, 1) } else { (high, -1) };
        let greatest = if column.has_blank() { blank } else { span };
        Some(Key { column: column.clone(), scale, first, step, blank, bits: u64::BITS - greatest.leading_zeros() })
    }

    /// The key of some rows, as though the table had just those.
    pub fn picked(&self, rows: &[u32]) -> Key {
        self.with(self.column.picked(rows).into())
    }

    /// The key of the first row of each set.
    pub fn at_firsts(&self, sets: &Arc<Sets>) -> Key {
        self.with(self.column.at_firsts(sets))
    }

    /// The keys of each set, if all its rows are equal in them.
    pub fn per_set(keys: &[Key], sets: &Arc<Sets>) -> Option<Vec<Key>> {
        keys.iter().map(|key| Some(key.with(key.column.per_set(sets)?))).collect()
    }

    /// For a column that has no other values than its own.
    fn with(&self, column: Arc<Column>) -> Key {
        Key { column, ..self.clone() }
    }

    /// How units of some scale become codes.
    #[inline(always)]
    fn coder(&self, scale: u32) -> impl Fn(i64) -> u64 {
        let factor = TENS[(self.scale - scale) as usize] * self.step;
        let (first, blank) = (self.first.wrapping_mul(self.step), self.blank);
        move |units| if units == BLANK { blank } else { units.wrapping_mul(factor).wrapping_sub(first) as u64 }
    }

    /// Two rows are equal in this key when their codes are.
    #[inline]
    pub(super) fn code(&self, row: Row) -> u64 {
        self.coder(self.column.scale(row))(self.column.code(row))
    }

    /// Calls `update` with each of `words` and the code of the row in the same place of `block`.
    #[inline(always)]
    pub(super) fn zip_codes(&self, block: usize, words: &mut [u64], update: impl Fn(&mut u64, u64)) {
        let block = self.column.block(block);
        let coder = self.coder(block.scale);
        block.zip_units(words, move |word, units| update(word, coder(units)));
    }
}
