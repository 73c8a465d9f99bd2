//! The cells of one column that each thread has listed, and which of them are the same in all the lists.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};

use crate::parallel::{self, TOGETHER, fetch_together};
use crate::value::{BLOCK, widened};

/// Each shard reads all the hashes, so more would gain nothing.
const MOST_SHARDS: usize = 8;

/// Copies of some cells, end to end. They are compared far sooner here than scattered through the table.
#[derive(Default)]
pub struct Listed {
    text: String,
    ends: Vec<u32>,
}

impl Listed {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn push(&mut self, cell: &str) {
        self.text.push_str(cell);
        self.ends.push(self.text.len() as u32);
    }

    #[inline]
    fn span(&self, at: usize) -> Range<usize> {
        at.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[at] as usize
    }

    #[inline]
    pub fn bytes(&self, at: usize) -> &[u8] {
        &self.text.as_bytes()[self.span(at)]
    }
}

#[inline(always)]
pub fn hash(state: &RandomState, bytes: &[u8]) -> u32 {
    let mut hasher = state.build_hasher();
    hasher.write(bytes);
    hasher.finish() as u32
}

/// The tables go by a hash's lowest and highest bits, so this takes some from between them.
#[inline(always)]
fn shard_of(hash: u32, shards: usize) -> usize {
    (usize::from((hash >> 17) as u8) * shards) >> 8
}

/// Gives the distinct cells in the order of meeting, and for each list the number of each of its cells among those.
///
/// Each thread takes the cells with a share of the hashes, so no table is shared, and each is the smaller.
pub fn merge(lists: &[Listed]) -> (Vec<&str>, Vec<Vec<u32>>) {
    let (hasher, shards) = (RandomState::default(), parallel::threads(lists.len()).min(MOST_SHARDS));
    let mut hashes =
        parallel::map(lists, |list| Vec::from_iter((0..list.len()).map(|at| hash(&hasher, list.bytes(at)))));
    let numbered =
        parallel::map(0..shards, |shard| number_shard(lists, &hashes, |hash| shard_of(hash, shards) == shard));

    // Each hash gives way to its cell's number.
    let (mut distinct, mut left) = (Vec::new(), Vec::from_iter(numbered.iter().map(|all| (all.iter(), Vec::new()))));
    for (list, hashes) in lists.iter().zip(&mut hashes) {
        for (at, hash) in hashes.iter_mut().enumerate() {
            let (in_shard, in_all) = &mut left[shard_of(*hash, shards)];
            let in_shard = in_shard.next().map_or(0, |number| *number as usize);
            if in_shard == in_all.len() {
                in_all.push(distinct.len() as u32);
                distinct.push(&list.text[list.span(at)]);
            }
            *hash = in_all[in_shard];
        }
    }
    (distinct, hashes)
}

/// For each cell whose hash `is_own`, in their order: its number among the distinct ones of those.
fn number_shard(lists: &[Listed], hashes: &[Vec<u32>], is_own: impl Fn(u32) -> bool) -> Vec<u32> {
    let (mut table, mut distinct, mut numbers) = (HashTable::<(u32, u32)>::new(), Vec::<&[u8]>::new(), Vec::new());
    let (mut own, mut likely) = (Vec::new(), Vec::with_capacity(TOGETHER));
    for (list, hashes) in lists.iter().zip(hashes) {
        for some in parallel::ranges(list.len(), BLOCK) {
            // A branch here would go the wrong way half the time.
            own.resize(some.len(), 0);
            let mut count = 0;
            for at in some {
                own[count] = at;
                count += usize::from(is_own(hashes[at]));
            }
            for batch in own[..count].chunks(TOGETHER) {
                let find =
                    |hash: u32| table.find(widened(hash), |(known, _)| *known == hash).map(|(_, number)| *number);
                likely.clear();
                likely.extend(batch.iter().map(|at| find(hashes[*at])));
                fetch_together(likely.iter().flatten().map(|number| distinct[*number as usize].first().copied()));
                for (at, likely) in batch.iter().zip(&likely) {
                    let (hash, cell) = (hashes[*at], list.bytes(*at));
                    if let Some(number) = likely.filter(|number| distinct[*number as usize] == cell) {
                        numbers.push(number);
                        continue;
                    }
                    let same = |(known, number): &(u32, u32)| *known == hash && distinct[*number as usize] == cell;
                    numbers.push(match table.entry(widened(hash), same, |(hash, _)| widened(*hash)) {
                        Entry::Occupied(known) => known.get().1,
                        Entry::Vacant(free) => {
                            distinct.push(cell);
                            free.insert((hash, distinct.len() as u32 - 1)).get().1
                        }
                    });
                }
            }
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn cells_are_numbered_in_the_order_of_meeting() {
        let cell = |nth: usize| "é".repeat(nth % 3) + &(nth * nth % 20_011).to_string().repeat(nth % 4);
        let cells = [0..0, 0..30_000, 5..9, 20_000..45_000].map(|some| Vec::from_iter(some.map(cell)));
        let mut lists = Vec::from_iter(cells.iter().map(|_| Listed::default()));
        lists.iter_mut().zip(&cells).for_each(|(list, cells)| cells.iter().for_each(|cell| list.push(cell)));
        let ((distinct, numbers), mut plain) = (merge(&lists), HashMap::new());
        for (cell, number) in cells.concat().into_iter().zip(numbers.concat()) {
            let next = plain.len() as u32;
            assert_eq!((distinct[number as usize], number), (&*cell, *plain.entry(cell.clone()).or_insert(next)));
        }
        assert_eq!(distinct.len(), plain.len());
    }
}
