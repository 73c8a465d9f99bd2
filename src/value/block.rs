//! Some thousands of a column's values, in the narrowest integers that hold them.
//!
//! Scores are mostly small, and a large run is bound by memory, so a block of 0 to 100 takes a byte a row. Each block
//! chooses its own width and decimal scale: one cell with thirty digits, or one division that leaves a third, turns
//! its own block into big ratios and costs the others nothing. Every operation has a path for each form, and a
//! property test holds the two to the same answers.

use super::number::Value;
use super::vector::{BLANK, Vector};
use crate::machine;
use std::ops::Range;

/// The rows in a block: the unit of storage, of evaluation and of work for a thread.
pub const BLOCK: usize = 8192;

const FEW_CODES: usize = BLOCK / 2;

#[derive(Clone, Debug)]
enum Store {
    I8(Vec<i8>),
    I16(Vec<i16>),
    I32(Vec<i32>),
    I64(Vec<i64>),
    Wide(Vec<Option<Value>>),
}

/// In every width the least integer stands for a blank.
macro_rules! with_units {
    ($store:expr, $units:ident, $widen:ident => $scaled:expr, $wide:pat => $big:expr) => {
        match $store {
            Store::I8($units) => {
                let $widen = |u: i8| if u == i8::MIN { BLANK } else { i64::from(u) };
                $scaled
            }
            Store::I16($units) => {
                let $widen = |u: i16| if u == i16::MIN { BLANK } else { i64::from(u) };
                $scaled
            }
            Store::I32($units) => {
                let $widen = |u: i32| if u == i32::MIN { BLANK } else { i64::from(u) };
                $scaled
            }
            Store::I64($units) => {
                let $widen = |u: i64| u;
                $scaled
            }
            Store::Wide($wide) => $big,
        }
    };
}

#[derive(Clone, Debug)]
pub struct Block {
    store: Store,
    pub scale: u32,
    /// The least and greatest units; `None` when there are none, or the block holds ratios.
    pub bounds: Option<(i64, i64)>,
    pub has_blank: bool,
}

impl Block {
    pub fn new(vector: Vector) -> Block {
        machine::vectorized(
            #[inline(always)]
            || Block::narrowest(vector),
        )
    }

    #[inline(always)]
    fn narrowest(vector: Vector) -> Block {
        let (units, scale) = match vector {
            Vector::Scaled { units, scale } => (units, scale),
            Vector::Wide(values) => return Block::wide(values),
        };
        // Less one, with wrapping, a blank becomes the greatest value and so stays out of the minimum.
        let (below, high, has_blank) = units.iter().fold((i64::MAX, BLANK, false), |(below, high, blank), &u| {
            (below.min(u.wrapping_sub(1)), high.max(u), blank | (u == BLANK))
        });
        let bounds = (high != BLANK).then(|| (below + 1, high));
        let size = bounds.map_or(0, |(low, high)| low.abs().max(high.abs()));
        let store = if size <= i8::MAX.into() {
            Store::I8(units.iter().map(|&u| u.max(i8::MIN.into()) as i8).collect())
        } else if size <= i16::MAX.into() {
            Store::I16(units.iter().map(|&u| u.max(i16::MIN.into()) as i16).collect())
        } else if size <= i32::MAX.into() {
            Store::I32(units.iter().map(|&u| u.max(i32::MIN.into()) as i32).collect())
        } else {
            Store::I64(units)
        };
        Block { store, scale, bounds, has_blank }
    }

    fn wide(values: Vec<Option<Value>>) -> Block {
        Block { has_blank: values.iter().any(Option::is_none), store: Store::Wide(values), scale: 0, bounds: None }
    }

    pub fn has_near(&self) -> bool {
        matches!(&self.store, Store::Wide(wide) if wide.iter().flatten().any(Value::is_near))
    }

    pub fn vector(&self) -> Vector {
        with_units!(&self.store,
            units, widen => Vector::Scaled { units: units.iter().map(|u| widen(*u)).collect(), scale: self.scale },
            wide => Vector::Wide(wide.clone()))
    }

    #[inline]
    pub fn get(&self, at: usize) -> Option<Value> {
        with_units!(&self.store,
            units, widen => Some(widen(units[at])).filter(|u| *u != BLANK).map(|u| Value::Scaled(u, self.scale)),
            wide => wide[at].clone())
    }

    /// [`BLANK`] in a block that is not scaled.
    #[inline(always)]
    pub fn units(&self, at: usize) -> i64 {
        with_units!(&self.store, units, widen => widen(units[at]), _ => BLANK)
    }

    #[inline(always)]
    pub fn prefetch(&self, at: usize) {
        with_units!(&self.store, units, _widen => machine::prefetch(units, at), wide => machine::prefetch(wide, at))
    }

    pub fn is_scaled(&self) -> bool {
        !matches!(self.store, Store::Wide(_))
    }

    /// Calls `visit` with each of the units. The block must be scaled.
    #[inline(always)]
    pub fn each_unit(&self, mut visit: impl FnMut(i64)) {
        with_units!(&self.store,
            units, widen => units.iter().for_each(|u| visit(widen(*u))),
            _ => debug_assert!(false, "ratios have no units"))
    }

    /// The places of the blanks, in order.
    pub fn blanks(&self) -> Vec<usize> {
        fn places(are_blank: impl Iterator<Item = bool>) -> Vec<usize> {
            let mut places = Vec::new();
            are_blank.enumerate().filter(|(_, is_blank)| *is_blank).for_each(|(at, _)| places.push(at));
            places
        }
        // Most marks take a byte each, and those can be searched many at a time.
        if let Store::I8(units) = &self.store {
            return memchr::memchr_iter(i8::MIN.cast_unsigned(), bytemuck::cast_slice(units)).collect();
        }
        with_units!(&self.store,
            units, widen => places(units.iter().map(|u| widen(*u) == BLANK)),
            wide => places(wide.iter().map(Option::is_none)))
    }

    /// Replaces each code that is not blank. `new` may be asked for any code from the least to the greatest.
    pub fn recode(&self, new: impl Fn(i64) -> i64) -> Block {
        // A few thousand words are the usual case, and need no detour through wide integers.
        if let (Store::I16(codes), Some((low @ 0.., high))) = (&self.store, self.bounds)
            && high < FEW_CODES as i64
            && let Some(block) = Block::recode_few(codes, low as usize..high as usize + 1, &new)
        {
            return block;
        }
        let new = |code| if code == BLANK { BLANK } else { new(code) };
        Block::new(with_units!(&self.store,
            units, widen => Vector::whole(units.iter().map(|u| new(widen(*u))).collect()),
            _ => self.vector()))
    }

    /// `None` if a new code needs more bits.
    fn recode_few(codes: &[i16], met: Range<usize>, new: impl Fn(i64) -> i64) -> Option<Block> {
        let mut table = [i16::MIN; FEW_CODES + 1];
        for code in met {
            table[code] = match new(code as i64) {
                BLANK => i16::MIN,
                new => i16::try_from(new).ok().filter(|new| *new != i16::MIN)?,
            };
        }
        // With no sign, a blank is past all codes.
        let codes = Vec::from_iter(codes.iter().map(|code| table[usize::from(*code as u16).min(FEW_CODES)]));
        let below = codes.iter().map(|code| code.wrapping_sub(1)).min()?;
        let high = codes.iter().copied().max().filter(|high| *high != i16::MIN);
        let bounds = high.map(|high| (i64::from(below) + 1, high.into()));
        Some(Block { has_blank: codes.contains(&i16::MIN), store: Store::I16(codes), scale: 0, bounds })
    }

    /// Calls `update` with each of `targets` and the units in the same place. The block must be scaled.
    #[inline(always)]
    pub fn zip_units<T>(&self, targets: &mut [T], update: impl Fn(&mut T, i64)) {
        with_units!(&self.store,
            units, widen => for (target, u) in targets.iter_mut().zip(units) { update(target, widen(*u)) },
            _ => debug_assert!(false, "ratios have no units"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn recoding_gives_the_block_of_the_new_codes() {
        let codes = select(&[3, 300, 4097])
            .prop_flat_map(|end| prop::collection::vec(prop_oneof![Just(BLANK), 0..end, Just(end - 1)], 1..9));
        for_all(2000, (codes, select(&[-32_768, -1, 0, 30_000, 40_000]), 1..4i64), |(codes, shift, blank_every)| {
            let new = |code: i64| if code == BLANK || code % blank_every == 0 { BLANK } else { code + shift };
            let facts = |block: Block| (block.vector().into_codes(), block.bounds, block.has_blank);
            let plain = Block::new(Vector::whole(codes.iter().copied().map(new).collect()));
            assert_eq!(facts(Block::new(Vector::whole(codes)).recode(new)), facts(plain));
        });
    }
}
