//! Tells cells apart by their bytes alone.

use super::cells::Bytes;
use super::listed::{Listed, hash};
use crate::value::{BLOCK, Vector};
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use std::hash::BuildHasher;

/// A short cell's bytes with its length in the last one; or a long cell's hash with 255 there.
type Fingerprint = u128;

/// The distinct cells that one thread has met, numbered in the order of meeting.
///
/// In a column of names a thread meets nearly each one just once, and looking them up is time lost. It then stops
/// looking and lists them all, since [`merge`](super::listed::merge) must match them with those of the other threads in any case.
#[derive(Default)]
pub struct Distinct {
    pub cells: Listed,
    fingerprints: Vec<Fingerprint>,
    numbers: HashTable<u32>,
    /// The number last seen for each value of a quick hash. Most columns have few values, and find them here.
    recent: Vec<u32>,
    hasher: RandomState,
    only_lists: bool,
}

impl Distinct {
    #[inline(always)]
    pub fn number_cells(&mut self, content: &str, cells: &[Bytes]) -> Vector {
        let known = self.cells.len();
        if self.only_lists {
            cells.iter().for_each(|(start, end)| self.cells.push(&content[*start as usize..*end as usize]));
            return Vector::whole(Vec::from_iter(known as i64..self.cells.len() as i64));
        }
        let numbers = self.look_up_all(content, cells);
        self.only_lists = self.cells.len() - known > BLOCK / 8 * 7;
        numbers
    }

    #[inline(always)]
    fn look_up_all(&mut self, content: &str, cells: &[Bytes]) -> Vector {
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
            *number =
                i64::from(match content.as_bytes()[cell.0 as usize..].first_chunk().zip(MASKS.get(len as usize)) {
                    Some((padded, mask)) => {
                        let fingerprint = u128::from_le_bytes(*padded) & mask | u128::from(len) << 120;
                        let mixed =
                            (fingerprint as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ (fingerprint >> 64) as u64;
                        let last = &mut recent[(mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> shift) as usize];
                        if self.fingerprints.get(*last as usize) != Some(&fingerprint) {
                            *last = self.look_up(content, *cell, Some(fingerprint));
                        }
                        *last
                    }
                    None => self.look_up(content, *cell, None),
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
    fn look_up(&mut self, content: &str, (start, end): Bytes, short: Option<Fingerprint>) -> u32 {
        let cell = &content[start as usize..end as usize];
        let fingerprint =
            short.unwrap_or_else(|| Fingerprint::from(hash(&self.hasher, cell.as_bytes())) | Fingerprint::MAX << 120);
        let same = |number: &u32| {
            self.fingerprints[*number as usize] == fingerprint
                && (short.is_some() || self.cells.bytes(*number as usize) == cell.as_bytes())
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
