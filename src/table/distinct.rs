//! Tells cells apart by their bytes alone.

use super::cells::Bytes;
use crate::parallel;
use crate::value::{BLOCK, Vector, widened};
use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};
use std::hash::{BuildHasher, Hasher};

/// A short cell's bytes with its length in the last one; or a long cell's hash with 255 there.
type Fingerprint = u128;

/// Each shard reads all the hashes, so more would gain nothing.
const MOST_SHARDS: usize = 8;

/// The distinct cells that one thread has met, numbered in the order of meeting.
///
/// In a column of names a thread meets nearly each one just once, and looking them up is time lost. It then stops
/// looking and lists them all, since [`merge`] must match them with those of the other threads in any case.
#[derive(Default)]
pub struct Distinct {
    pub cells: Vec<Bytes>,
    fingerprints: Vec<Fingerprint>,
    numbers: HashTable<u32>,
    /// The number last seen for each value of a quick hash. Most columns have few values, and find them here.
    recent: Vec<u32>,
    hasher: RandomState,
    only_lists: bool,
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
        let known = self.cells.len();
        if self.only_lists {
            self.cells.extend(cells);
            return Vector::whole(Vec::from_iter(known as i64..self.cells.len() as i64));
        }
        let numbers = self.look_up_all(bytes, cells);
        self.only_lists = self.cells.len() - known > BLOCK / 8 * 7;
        numbers
    }

    #[inline(always)]
    fn look_up_all(&mut self, bytes: &[u8], cells: &[Bytes]) -> Vector {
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

/// Gives the distinct cells of several lists in the order of meeting, and for each list the number of each of its cells.
///
/// Each thread takes the cells with a share of the hashes, so no table is shared, and each is the smaller.
pub fn merge(bytes: &[u8], lists: &[&[Bytes]]) -> (Vec<Bytes>, Vec<Vec<u32>>) {
    let slice = |(start, end): Bytes| &bytes[start as usize..end as usize];
    let hasher = RandomState::default();
    let hashes = parallel::map(lists, |cells| Vec::from_iter(cells.iter().map(|cell| hash(&hasher, slice(*cell)))));
    let shards = parallel::threads(lists.len()).min(MOST_SHARDS);
    // The table goes by a hash's lowest and highest bits, so these are taken from between them.
    let shard_of = |hash: u32| (usize::from((hash >> 17) as u8) * shards) >> 8;

    // For each cell of a shard, in their order: its number within the shard.
    let numbered = parallel::map(0..shards, |shard| {
        let (mut table, mut numbers) = (HashTable::<(u32, u32, Bytes)>::new(), Vec::new());
        let mut own = vec![(0, (0, 0)); BLOCK];
        for (hashes, cells) in
            hashes.iter().zip(lists).flat_map(|(all, cells)| all.chunks(BLOCK).zip(cells.chunks(BLOCK)))
        {
            // With no branch, which would go the wrong way half the time.
            let mut count = 0;
            for (hash, cell) in hashes.iter().zip(cells) {
                own[count] = (*hash, *cell);
                count += usize::from(shard_of(*hash) == shard);
            }
            for some in own[..count].chunks(parallel::TOGETHER) {
                let likely = |hash: u32| table.find(widened(hash), |(known, ..)| *known == hash);
                parallel::fetch_together(
                    some.iter().map(|(hash, _)| likely(*hash).map(|(.., cell)| bytes[cell.0 as usize])),
                );
                for (hash, cell) in some.iter().copied() {
                    let (next, same) = (table.len() as u32, |known: &(u32, u32, Bytes)| {
                        known.0 == hash && slice(known.2) == slice(cell)
                    });
                    numbers.push(match table.entry(widened(hash), same, |(hash, ..)| widened(*hash)) {
                        Entry::Occupied(known) => known.get().1,
                        Entry::Vacant(free) => free.insert((hash, next, cell)).get().1,
                    });
                }
            }
        }
        numbers
    });

    let mut shards = Vec::from_iter(numbered.iter().map(|numbers| (numbers.iter(), Vec::new())));
    let mut distinct = Vec::new();
    let mut number = |(hash, cell): (&u32, &Bytes)| {
        let (numbers, in_all) = &mut shards[shard_of(*hash)];
        let in_shard = numbers.next().map_or(0, |number| *number as usize);
        if in_shard == in_all.len() {
            in_all.push(distinct.len() as u32);
            distinct.push(*cell);
        }
        in_all[in_shard]
    };
    let numbers =
        hashes.iter().zip(lists).map(|(hashes, cells)| hashes.iter().zip(*cells).map(&mut number).collect()).collect();
    (distinct, numbers)
}
