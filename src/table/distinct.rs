//! Tells cells apart by their bytes alone.

use super::cells::{Bytes, decode};
use crate::value::{BLANK, Vector};
use foldhash::fast::{FixedState, RandomState};
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hasher};

/// A short cell's bytes with its length in the last one; or a long cell's hash with 255 there.
type Fingerprint = u128;

/// The distinct cells that one thread has met, numbered in the order of meeting.
#[derive(Default)]
pub struct Distinct {
    pub cells: Vec<Bytes>,
    fingerprints: Vec<Fingerprint>,
    numbers: HashTable<u32>,
    /// The number last seen for each value of a quick hash. Most columns have few values, and find them here.
    recent: Vec<u32>,
    hasher: RandomState,
}

#[inline(always)]
fn hash(state: &impl BuildHasher, bytes: &[u8]) -> u32 {
    let mut hasher = state.build_hasher();
    hasher.write(bytes);
    hasher.finish() as u32
}

impl Distinct {
    #[inline(always)]
    pub fn number_cells(&mut self, bytes: &[u8], cells: &[Bytes]) -> Vector {
        const MASKS: [u128; 16] = {
            let (mut masks, mut len) = ([0; 16], 0);
            while len < 16 {
                masks[len] = (1 << (8 * len)) - 1;
                len += 1;
            }
            masks
        };
        let mut recent = std::mem::take(&mut self.recent);
        recent.resize(recent.len().max(8 * cells.len().next_power_of_two()), 0);
        let (mut numbers, shift) = (vec![0; cells.len()], 64 - recent.len().ilog2());
        for (number, cell) in numbers.iter_mut().zip(cells) {
            let len = cell.1 - cell.0;
            *number = i64::from(match bytes[cell.0 as usize..].first_chunk().zip(MASKS.get(len as usize)) {
                Some((padded, mask)) => {
                    let fingerprint = u128::from_le_bytes(*padded) & mask | u128::from(len) << 120;
                    let mixed = (fingerprint as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (fingerprint >> 64) as u64;
                    let last = &mut recent[(mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> shift) as usize];
                    if self.fingerprints.get(*last as usize) != Some(&fingerprint) {
                        *last = self.look_up(bytes, *cell, Some(fingerprint));
                    }
                    *last
                }
                None => self.look_up(bytes, *cell, None),
            });
        }
        self.recent = recent;
        Vector::whole(numbers)
    }

    /// Frees all but the cells, which adds up over the columns of a wide table.
    pub fn stop_looking(&mut self) {
        *self = Distinct { cells: std::mem::take(&mut self.cells), ..Distinct::default() };
    }

    #[inline(never)]
    fn look_up(&mut self, bytes: &[u8], cell: Bytes, short: Option<Fingerprint>) -> u32 {
        let slice = |(start, end): Bytes| &bytes[start as usize..end as usize];
        let fingerprint =
            short.unwrap_or_else(|| Fingerprint::from(hash(&self.hasher, slice(cell))) | Fingerprint::MAX << 120);
        let same = |number: &u32| {
            self.fingerprints[*number as usize] == fingerprint
                && (short.is_some() || slice(self.cells[*number as usize]) == slice(cell))
        };
        self.numbers.find(self.hasher.hash_one(fingerprint), same).copied().unwrap_or_else(|| {
            let number = self.cells.len() as u32;
            self.cells.push(cell);
            self.fingerprints.push(fingerprint);
            self.numbers.insert_unique(self.hasher.hash_one(fingerprint), number, |number| {
                self.hasher.hash_one(self.fingerprints[*number as usize])
            });
            number
        })
    }
}

#[inline(always)]
pub fn hash_cells(content: &str, cells: &[Bytes]) -> Vector {
    let state = FixedState::default();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric();
    let mut hashes = Vec::with_capacity(cells.len());
    for (start, end) in cells.iter().map(|(start, end)| (*start as usize, *end as usize)) {
        let raw = &content.as_bytes()[start..end];
        hashes.push(if raw.first().is_some_and(is_plain) && raw.last().is_some_and(is_plain) {
            i64::from(hash(&state, raw) >> 1)
        } else {
            let text = decode(&content[start..end]);
            if text.is_empty() { BLANK } else { i64::from(hash(&state, text.as_bytes()) >> 1) }
        });
    }
    Vector::whole(hashes)
}
