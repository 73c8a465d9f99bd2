//! A column as unsigned codes from zero that sort as its values do, with blanks last.

use super::ordinals;
use crate::value::number::TENS;
use crate::value::{BLANK, BLOCK, Column, Kind, Words};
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
    /// Sorts by value; text in dictionary order.
    pub fn ordered(column: &Arc<Column>, kind: &Kind, direction: Direction, words: &Words) -> Key {
        match kind {
            Kind::Text => Key::numbers(&Arc::new(ordinals::of_text(column, words)), direction),
            _ => Key::numbers(column, direction),
        }
    }

    /// Brings equal values together in no particular order, which spares collating text.
    pub fn matching(column: &Arc<Column>, kind: &Kind, words: &Words) -> Key {
        match kind {
            Kind::Text => {
                Key::numbers(&Arc::new(ordinals::recode(column, |code| words.class(code))), Direction::Ascending)
            }
            _ => Key::numbers(column, Direction::Ascending),
        }
    }

    pub fn numbers(column: &Arc<Column>, direction: Direction) -> Key {
        let scale = column.blocks().iter().map(|block| block.scale).max().unwrap_or(0);
        let Some((low, high)) = bounds(column, scale) else {
            return Key::numbers(&Arc::new(ordinals::of_numbers(column)), direction);
        };
        let span = if low <= high { high.abs_diff(low) } else { 0 };
        let blank = if low <= high { span + 1 } else { 0 };
        let (first, step) = if direction == Direction::Ascending { (low, 1) } else { (high, -1) };
        let greatest = if column.has_blank() { blank } else { span };
        Key { column: column.clone(), scale, first, step, blank, bits: u64::BITS - greatest.leading_zeros() }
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
    pub fn code(&self, row: usize) -> u64 {
        self.coder(row / BLOCK)(self.column.code(row))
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
