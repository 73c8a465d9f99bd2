//! Sorts words that are all distinct, and already in order in the bits below those to be sorted by.

use crate::machine;
use std::ops::Range;

/// Below this many words, comparing beats counting.
const FEW: usize = 96;
/// The most words that stay in the second-level cache together with their scratch space.
const CACHED: usize = 1 << 16;
const DIGIT_BITS: u32 = 13;

/// Space that one thread reuses from sort to sort.
#[derive(Default)]
pub struct Scratch {
    words: Vec<u64>,
    counts: Vec<u32>,
}

/// The words must be equal above `bits`.
pub fn sort(words: &mut [u64], bits: Range<u32>, scratch: &mut Scratch) {
    let width = bits.end - bits.start;
    if width == 0 {
        return;
    }
    if words.len() < FEW {
        return words.sort_unstable();
    }
    if scratch.words.len() < words.len() {
        scratch.words.resize(words.len(), 0);
    }
    // A digit has about as many values as there are words, or counting them would be most of the work.
    let most = DIGIT_BITS.min(words.len().ilog2() + 1);
    let (passes, other) = (width.div_ceil(most), &mut scratch.words[..words.len()]);
    if passes == 1 || (passes <= 3 && words.len() <= CACHED) {
        let digit = width.div_ceil(passes);
        let (mut from, mut to) = (words, other);
        for pass in 0..passes {
            let low = bits.start + pass * digit;
            distribute(from, to, low..bits.end.min(low + digit), &mut scratch.counts);
            (from, to) = (to, from);
        }
        if passes % 2 == 1 {
            to.copy_from_slice(from);
        }
    } else {
        let rest = bits.start..bits.end - most;
        distribute(words, other, rest.end..bits.end, &mut scratch.counts);
        words.copy_from_slice(other);
        words.chunk_by_mut(|a, b| (a ^ b) >> rest.end == 0).for_each(|bucket| sort(bucket, rest.clone(), scratch));
    }
}

/// A stable counting sort by one digit.
fn distribute(from: &[u64], to: &mut [u64], digit: Range<u32>, next: &mut Vec<u32>) {
    let mask = (1 << (digit.end - digit.start)) - 1;
    let value = move |word: u64| (word >> digit.start) as usize & mask;
    next.clear();
    next.resize(mask + 1, 0);
    machine::vectorized(
        #[inline(always)]
        move || {
            let next = &mut next[..=mask];
            for word in from {
                next[value(*word)] += 1;
            }
            next.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
            for word in from {
                let place = &mut next[value(*word)];
                to[*place as usize] = *word;
                *place += 1;
            }
        },
    );
}
