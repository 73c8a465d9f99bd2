//! A column as unsigned codes from zero that sort as its values do, with blanks last.

use crate::ids::{Id, Row};
use crate::value::number::TENS;
use crate::value::{BLANK, BLOCK, Column};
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
        let scale = column.blocks().iter().map(|block| block.scale).max().unwrap_or(0);
        let (low, high) = bounds(column, scale)?;
        let span = if low <= high { high.abs_diff(low) } else { 0 };
        let blank = if low <= high { span + 1 } else { 0 };
        let (first, step) = if direction == Direction::Ascending { (low, 1) } else { (high, -1) };
        let greatest = if column.has_blank() { blank } else { span };
        Some(Key { column: column.clone(), scale, first, step, blank, bits: u64::BITS - greatest.leading_zeros() })
    }

    /// How the units of a block become codes.
    #[inline(always)]
    fn coder(&self, block: usize) -> impl Fn(i64) -> u64 {
        let factor = TENS[(self.scale - self.column.blocks()[block].scale) as usize] * self.step;
        let (first, blank) = (self.first.wrapping_mul(self.step), self.blank);
        move |units| if units == BLANK { blank } else { units.wrapping_mul(factor).wrapping_sub(first) as u64 }
    }

    /// Two rows are equal in this key when their codes are.
    #[inline]
    pub(super) fn code(&self, row: Row) -> u64 {
        self.coder(row.index() / BLOCK)(self.column.code(row))
    }

    /// Calls `update` with each of `words` and the code of the row in the same place of `block`.
    #[inline(always)]
    pub(super) fn zip_codes(&self, block: usize, words: &mut [u64], update: impl Fn(&mut u64, u64)) {
        let coder = self.coder(block);
        self.column.blocks()[block].zip_units(words, move |word, units| update(word, coder(units)));
    }
}

/// The least and greatest units at `scale`, crossed when there are none. `None` when `i64` cannot hold them.
fn bounds(column: &Column, scale: u32) -> Option<(i64, i64)> {
    column.blocks().iter().try_fold((i64::MAX, -i64::MAX), |(low, high), block| {
        let factor = TENS[(scale - block.scale) as usize];
        match block.bounds {
            Some((least, greatest)) => {
                Some((low.min(least.checked_mul(factor)?), high.max(greatest.checked_mul(factor)?)))
            }
            None => block.is_scaled().then_some((low, high)),
        }
    })
}
