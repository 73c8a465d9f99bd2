//! Finds the row that has a key, among millions.
//!
//! It is a hash table with open addressing, cut into shards that are filled side by side. Nearly every visit misses the
//! cache, so keys come a block at a time, and the places of several are fetched together.

use std::hash::BuildHasher;

use crate::ids::{Id, Row};
use crate::parallel::{TOGETHER, fetch_together};
use crate::table::keys::JoinKey;
use crate::value::BLOCK;
use crate::{machine, parallel};

pub struct KeyIndex {
    keys: Vec<JoinKey>,
    /// The high half of a key's hash, and one more than its row; zero where there is none.
    slots: Vec<u64>,
    shards: usize,
    hasher: foldhash::quality::RandomState,
}

const TAG: u64 = !0 << 32;

/// The slots from one on, and then those before it.
fn from(start: usize, len: usize) -> impl Iterator<Item = usize> {
    (start..len).chain(0..start)
}

impl KeyIndex {
    /// Each key leads to the first row that has it. Also gives each later row that repeats a key, after that first.
    pub fn new(keys: Vec<JoinKey>) -> (KeyIndex, Vec<[Row; 2]>) {
        let hasher = foldhash::quality::RandomState::default();
        // Each shard has twice the room that its share of the keys needs, and with this many no share is far off.
        let shards = if keys.len() > 16 * BLOCK { 4 } else { 1 };
        let mut index = KeyIndex { slots: Vec::new(), shards, hasher, keys };
        let shard_len = 2 * index.keys.len().div_ceil(shards) + 1;
        let mut slots = machine::zeroed(shards * shard_len);
        let repeats = parallel::map(slots.chunks_mut(shard_len).enumerate(), |(shard, slots)| index.fill(shard, slots));
        index.slots = slots;
        let mut repeats = repeats.concat();
        repeats.sort_unstable();
        (index, repeats)
    }

    /// The shard, the place in one of `len` slots, and the tag.
    #[inline]
    fn place(&self, key: JoinKey, len: usize) -> (usize, usize, u64) {
        let hash = self.hasher.hash_one(key);
        ((hash >> 32) as usize & (self.shards - 1), (((hash & !TAG) * len as u64) >> 32) as usize, hash & TAG)
    }

    fn fill(&self, shard: usize, slots: &mut [u64]) -> Vec<[Row; 2]> {
        let mut repeats = Vec::new();
        for rows in parallel::ranges(self.keys.len(), BLOCK) {
            let places = rows
                .filter(|row| self.keys[*row] != JoinKey::BLANK)
                .map(|row| (row, self.place(self.keys[row], slots.len())));
            let own = Vec::from_iter(places.filter(|(_, (own, ..))| *own == shard));
            for (at, (row, (_, start, tag))) in own.iter().enumerate() {
                if at % TOGETHER == 0 {
                    fetch_together(own[at..].iter().take(TOGETHER).map(|(_, (_, start, _))| slots[*start]));
                }
                let is_it = |slot: u64| {
                    slot == 0 || (slot & TAG == *tag && self.keys[(slot & !TAG) as usize - 1] == self.keys[*row])
                };
                match from(*start, slots.len()).find(|at| is_it(slots[*at])).map(|at| &mut slots[at]) {
                    Some(slot @ 0) => *slot = tag | (*row as u64 + 1),
                    other => repeats.extend(other.map(|slot| [(*slot & !TAG) as usize - 1, *row].map(Row::new))),
                }
            }
        }
        repeats
    }

    /// The row for each of `keys`; one past the last where there is none.
    pub fn find(&self, keys: &[JoinKey], rows: &mut [u32]) {
        let len = self.slots.len() / self.shards;
        let places = Vec::from_iter(keys.iter().map(|key| self.place(*key, len)));
        let candidates = |(shard, start, tag): (usize, usize, u64)| {
            let slots = from(start, len).map(move |at| self.slots[shard * len + at]).take_while(|slot| *slot != 0);
            slots.filter(move |slot| slot & TAG == tag).map(|slot| (slot & !TAG) as usize - 1)
        };
        let mut likely = Vec::with_capacity(TOGETHER);
        for ((places, keys), rows) in places.chunks(TOGETHER).zip(keys.chunks(TOGETHER)).zip(rows.chunks_mut(TOGETHER))
        {
            fetch_together(places.iter().map(|(shard, start, _)| self.slots[shard * len + start]));
            likely.clear();
            likely.extend(places.iter().map(|place| candidates(*place).next()));
            fetch_together(likely.iter().flatten().map(|row| self.keys[*row]));
            for (at, row) in rows.iter_mut().enumerate() {
                let is_it = |row: &usize| self.keys[*row] == keys[at];
                let found = likely[at].filter(is_it).or_else(|| candidates(places[at]).find(is_it));
                *row = found.unwrap_or(self.keys.len()) as u32;
            }
        }
    }
}
