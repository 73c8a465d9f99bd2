//! The codes of a row's keys as one string of bits, cut into segments that fit a word beside the row's number.

use super::key::Key;
use super::marks::TIED;
use crate::ids::Row;
use crate::machine;
use crate::value::BLOCK;
use std::ops::Range;

/// Some bits of a key's code.
#[derive(Clone, Copy)]
struct Slice<'a> {
    key: &'a Key,
    level: u8,
    shift: u32,
    width: u32,
}

impl Slice<'_> {
    #[inline(always)]
    fn append(&self, word: u64, code: u64) -> u64 {
        word << self.width | (code >> self.shift) & ((1 << self.width) - 1)
    }
}

/// As many bits of the keys as share a word.
pub struct Segment<'a> {
    slices: Vec<Slice<'a>>,
    pub bits: u32,
    /// The level of each bit, from the highest.
    pub levels: Vec<u8>,
}

impl<'a> Segment<'a> {
    /// Cuts the string of bits; there is always one segment.
    pub fn cut(levels: &'a [Vec<Key>], room: u32) -> Vec<Segment<'a>> {
        let empty = || Segment { slices: Vec::new(), bits: 0, levels: Vec::new() };
        let (mut full, mut last) = (Vec::new(), empty());
        for (level, key) in
            levels.iter().enumerate().flat_map(|(level, keys)| keys.iter().map(move |key| (level as u8, key)))
        {
            let mut shift = key.bits;
            while shift > 0 {
                if last.bits == room {
                    full.push(std::mem::replace(&mut last, empty()));
                }
                let width = shift.min(room - last.bits);
                shift -= width;
                last.slices.push(Slice { key, level, shift, width });
                last.bits += width;
            }
        }
        full.push(last);
        for segment in &mut full {
            segment.levels = segment.slices.iter().flat_map(|slice| vec![slice.level; slice.width as usize]).collect();
        }
        full
    }

    /// This segment's bits for each row of a block.
    pub fn pack(&self, rows: &Range<usize>, words: &mut Vec<u64>) {
        words.clear();
        words.resize(rows.len(), 0);
        for slice in self.slices.iter().copied() {
            machine::vectorized(
                #[inline(always)]
                || slice.key.zip_codes(rows.start / BLOCK, words, move |word, code| *word = slice.append(*word, code)),
            );
        }
    }

    /// The same for one row.
    #[inline]
    pub fn bits_of(&self, row: Row) -> u64 {
        self.slices.iter().fold(0, |bits, slice| slice.append(bits, slice.key.code(row)))
    }

    /// The mark between two rows, by the number of leading zeros where their words differ.
    pub fn marks(&self, row_bits: u32) -> [u8; 65] {
        let mut marks = [TIED; 65];
        marks[(64 - row_bits - self.bits) as usize..][..self.levels.len()].copy_from_slice(&self.levels);
        marks
    }
}
