//! Finds the hashes that occur more than once.
//!
//! A sort, or one large hash table, would take longer than ranking the rows does. So the hashes are dealt into buckets
//! that fit the cache, and two bits for each hash then clear nearly all of a bucket. Only what is left is sorted.

use std::ops::Range;

use crate::{machine, parallel};

/// How many items a thread deals at a time, and about how many a bucket gets.
const HAND: usize = 1 << 15;
const BUCKET: usize = 1 << 16;

/// With so many bits for each of its items, about one in two hundred of a bucket is left by chance.
const BITS_AN_ITEM: usize = 16;

/// The high half of an item's hash, and its number.
type Entry = u64;

const HIGH: u64 = !0 << 32;

/// Items are known by their numbers, and each list is in order.
#[derive(Default)]
pub struct Alike {
    /// Each has two or more items whose hashes are probably equal. Items with equal hashes are always in one set.
    pub sets: Vec<Vec<u32>>,
    /// The items whose hash is zero. They are in no set.
    pub blank: Vec<u32>,
}

impl Alike {
    /// `hashes` gives those of some of the `count` items.
    pub fn new(count: usize, hashes: impl Fn(Range<usize>) -> Vec<u64> + Sync) -> Alike {
        let buckets = (count / BUCKET).next_power_of_two();
        let mut entries: Vec<Entry> = machine::zeroed(count);
        let hands = parallel::ranges(count, HAND).zip(entries.chunks_mut(HAND));
        let bounds = parallel::map(hands, |(items, hand)| deal(&hashes(items.clone()), items.start, buckets, hand));
        let piles = |bucket: usize| {
            let hands = entries.chunks(HAND).zip(&bounds);
            Vec::from_iter(hands.map(|(hand, bounds)| &hand[bounds[bucket] as usize..bounds[bucket + 1] as usize]))
        };
        let sets = parallel::map(0..buckets, |bucket| sets_in(&piles(bucket)));
        let mut sets = Vec::from_iter(sets.into_iter().flatten());
        sets.sort_unstable_by_key(|set| set[0]);
        Alike { sets, blank: piles(buckets).into_iter().flatten().map(|entry| *entry as u32).collect() }
    }
}

/// Fills `hand` with a pile for each bucket, and a last one for the blanks. Gives where each starts, and the end.
fn deal(hashes: &[u64], first: usize, buckets: usize, hand: &mut [Entry]) -> Vec<u32> {
    let bucket = |hash: u64| if hash == 0 { buckets } else { hash as usize & (buckets - 1) };
    let mut bounds = vec![0u32; buckets + 2];
    hashes.iter().for_each(|hash| bounds[bucket(*hash) + 1] += 1);
    (1..bounds.len()).for_each(|at| bounds[at] += bounds[at - 1]);
    // Writing in order brings the memory into the cache far sooner than scattered writes would.
    hand.fill(0);
    let mut next = bounds.clone();
    for (item, hash) in (first as u64..).zip(hashes) {
        let at = &mut next[bucket(*hash)];
        hand[*at as usize] = (hash & HIGH) | item;
        *at += 1;
    }
    bounds
}

/// The sets of one bucket.
fn sets_in(piles: &[&[Entry]]) -> Vec<Vec<u32>> {
    let (mut seen, mut met_again) = (Marks::for_items(piles.iter().map(|pile| pile.len()).sum()), Vec::new());
    for (at, pile) in piles.iter().enumerate() {
        // The piles lie far apart, and each is too short for the processor to read ahead by itself.
        let next = piles.get(at + 1).unwrap_or(pile);
        for (at, entry) in pile.iter().enumerate() {
            machine::prefetch(next, at);
            if seen.has(*entry) {
                met_again.push(*entry);
            }
            seen.add(*entry);
        }
    }
    let mut suspects = Marks::for_items(8 * met_again.len());
    met_again.into_iter().for_each(|entry| suspects.add(entry));

    let mut left: Vec<Entry> = Vec::new();
    piles.iter().for_each(|pile| left.extend(pile.iter().filter(|entry| suspects.has(**entry))));
    left.sort_unstable();
    let sets = left.chunk_by(|a, b| a & HIGH == b & HIGH).filter(|set| set.len() > 1);
    sets.map(|set| set.iter().map(|entry| *entry as u32).collect()).collect()
}

/// Two bits for each hash that was added. It may seem to have one that was not.
struct Marks(Vec<u64>);

impl Marks {
    fn for_items(count: usize) -> Marks {
        // A bucket that is far larger than others has few different hashes.
        Marks(vec![0; (count.min(2 * BUCKET) * BITS_AN_ITEM / 64).next_power_of_two()])
    }

    #[inline(always)]
    fn place(&self, entry: Entry) -> (usize, u64) {
        ((entry >> 44) as usize & (self.0.len() - 1), (1 << ((entry >> 32) & 63)) | (1 << ((entry >> 38) & 63)))
    }

    #[inline(always)]
    fn has(&self, entry: Entry) -> bool {
        let (word, bits) = self.place(entry);
        self.0[word] & bits == bits
    }

    #[inline(always)]
    fn add(&mut self, entry: Entry) {
        let (word, bits) = self.place(entry);
        self.0[word] |= bits;
    }
}
