//! Sorts rows by keys, stably, and marks where ties and groups end.
//!
//! A comparison sort of ten million rows spends its time fetching two scattered rows for each comparison. So rows are
//! never compared. Each key becomes a code with just the bits that its range needs, and the codes of a row, end to
//! end, form one string of bits that sorts as the row does. As much of that string as fits, the first *segment*,
//! shares a 64-bit word with the row's number:
//!
//! ```text
//! | group | score | penalty |     row     |
//!   \___ first segment ___/
//! ```
//!
//! The row's number comes last, which makes the sort stable and every word distinct. The words are partitioned by
//! their highest bits on all threads, into buckets that fit the cache, and each bucket is radix-sorted by itself. Most
//! jobs have one segment. Where there are more, only the rows that are still tied are packed again with the next.
//!
//! The marks cost next to nothing: the leading zeros of the XOR of two neighbours say at which bit they differ, and so
//! in which level of keys. Ranks, groups and repeats are all read from the marks, without a second look at the rows.
//!
//! The test at the end holds all this to a plain comparison sort.

use super::key::Key;
use super::marks::TIED;
use super::radix;
use super::segment::Segment;
use crate::ids::{Id, Row};
use crate::value::BLOCK;
use crate::{machine, parallel};
use std::ops::Range;

const BUCKET_BITS: u32 = 11;
/// A thread's job is buckets that hold about this many rows together.
const JOB_ROWS: usize = 1 << 17;

pub struct Sorted {
    pub order: Vec<Row>,
    /// For each position, the first level of keys in which its row differs from the one before, or [`TIED`].
    pub marks: Vec<u8>,
}

/// Sorts rows `0..len`. Keys come in levels, such as groups and then scores, which the marks tell apart.
pub fn sort(len: usize, levels: &[Vec<Key>]) -> Sorted {
    sort_with_spare(len, levels).0
}

/// Also gives `len` numbers that mean nothing, in memory that has been used if there is any. Fresh memory costs more than filling it.
pub fn sort_with_spare(len: usize, levels: &[Vec<Key>]) -> (Sorted, Vec<u32>) {
    let row_bits = usize::BITS - len.max(1).leading_zeros();
    let segments = Segment::cut(levels, 64 - row_bits);
    if let [only] = &segments[..]
        && let Some(marks) = marks_if_in_order(len, only, row_bits)
    {
        return (Sorted { order: Row::all(len).collect(), marks }, vec![0; len]);
    }
    let lead = &Segment::cut(levels, if len > BLOCK { BUCKET_BITS } else { 1 }).swap_remove(0);
    let (mut memory, sizes) = partition(len, &segments[0], lead, row_bits);
    let mut sorted = Sorted { order: machine::zeroed(len), marks: machine::zeroed(len) };
    let marks: Vec<[u8; 65]> = segments.iter().map(|segment| segment.marks(row_bits)).collect();

    let (mut words_left, mut order_left, mut marks_left) =
        (as_words(&mut memory), &mut sorted.order[..], &mut sorted.marks[..]);
    let mut jobs: Vec<Vec<Bucket>> = Vec::new();
    let (mut room, mut previous) = (0usize, None);
    for (digit, size) in sizes.into_iter().enumerate().filter(|(_, size)| *size > 0) {
        let bucket = Bucket {
            words: take(&mut words_left, size),
            order: take(&mut order_left, size),
            marks: take(&mut marks_left, size),
        };
        let differs_at = |previous: usize| lead.levels[(lead.bits - 1 - (digit ^ previous).ilog2()) as usize];
        bucket.marks[0] = previous.replace(digit).map_or(0, differs_at);
        match jobs.last_mut() {
            Some(job) if room >= size => job.push(bucket),
            _ => {
                jobs.push(vec![bucket]);
                room = JOB_ROWS;
            }
        }
        room = room.saturating_sub(size);
    }
    let sorter = Sorter { segments: &segments, marks: &marks, row_bits, bucket_bits: lead.bits };
    parallel::map(jobs, |job| {
        let mut scratch = radix::Scratch::default();
        job.into_iter().for_each(|bucket| sorter.finish(bucket, &mut scratch));
    });
    memory.truncate(len);
    memory.shrink_to_fit();
    (sorted, memory)
}

/// Rows often come in order, as those of stacked files do by their file. Others mostly show at once that they do not.
fn marks_if_in_order(len: usize, segment: &Segment, row_bits: u32) -> Option<Vec<u8>> {
    let (by_zeros, mut marks, mut words, mut before) = (segment.marks(row_bits), Vec::new(), Vec::new(), 0);
    for rows in parallel::ranges(len, BLOCK) {
        segment.pack(&rows, &mut words);
        if words[0] < before || !words.is_sorted() {
            return None;
        }
        marks.reserve_exact(len - marks.len());
        let mark = |before: u64, word: u64| by_zeros[((before ^ word) << row_bits).leading_zeros() as usize];
        marks.push(if rows.start == 0 { 0 } else { mark(before, words[0]) });
        marks.extend(words.windows(2).map(|pair| mark(pair[0], pair[1])));
        before = words[words.len() - 1];
    }
    Some(marks)
}

/// The memory has one number more than the words need, so they fit wherever it starts.
fn as_words(memory: &mut [u32]) -> &mut [u64] {
    bytemuck::pod_align_to_mut(memory).1
}

fn take<'a, T>(rest: &mut &'a mut [T], len: usize) -> &'a mut [T] {
    rest.split_off_mut(..len).unwrap_or_default()
}

/// Packs the first segment into words, in buckets by their `lead` bits. Gives the words and the buckets' sizes.
fn partition(len: usize, first: &Segment, lead: &Segment, row_bits: u32) -> (Vec<u32>, Vec<usize>) {
    let shares = parallel::shares(len.div_ceil(BLOCK));
    let blocks = |share: &Range<usize>| share.clone().map(|block| block * BLOCK..len.min((block + 1) * BLOCK));
    let counts = parallel::map(&shares, |share| {
        let (mut counts, mut packed) = (vec![0; 1 << lead.bits], Vec::new());
        for rows in blocks(share) {
            lead.pack(&rows, &mut packed);
            packed.iter().for_each(|digit| counts[*digit as usize] += 1);
        }
        counts
    });
    // The words' memory is used again for narrower numbers, so that is what it is allocated as.
    let mut memory = machine::zeroed::<u32>(2 * len + 1);

    let mut rest = as_words(&mut memory);
    // Within a bucket the threads' places follow one another, which keeps the rows in input order.
    let mut places: Vec<Vec<std::slice::IterMut<u64>>> = shares.iter().map(|_| Vec::new()).collect();
    for digit in 0..1 << lead.bits {
        places
            .iter_mut()
            .zip(&counts)
            .for_each(|(places, counts)| places.push(take(&mut rest, counts[digit]).iter_mut()));
    }
    parallel::map(shares.iter().zip(places), |(share, mut places)| {
        let mut packed = Vec::new();
        for rows in blocks(share) {
            first.pack(&rows, &mut packed);
            let shift = first.bits - lead.bits;
            machine::vectorized(
                #[inline(always)]
                || {
                    for (row, bits) in rows.zip(&packed) {
                        let bucket = &mut places[(bits >> shift) as usize];
                        // The buckets are too many for the processor to see that each is written in sequence.
                        machine::prefetch(bucket.as_slice(), 8);
                        if let Some(place) = bucket.next() {
                            *place = bits << row_bits | row as u64;
                        }
                    }
                },
            );
        }
    });
    (memory, (0..1 << lead.bits).map(|digit| counts.iter().map(|counts| counts[digit]).sum()).collect())
}

struct Bucket<'a> {
    words: &'a mut [u64],
    order: &'a mut [Row],
    marks: &'a mut [u8],
}

struct Sorter<'a> {
    segments: &'a [Segment<'a>],
    marks: &'a [[u8; 65]],
    row_bits: u32,
    bucket_bits: u32,
}

impl Sorter<'_> {
    fn finish(&self, Bucket { words, order, marks }: Bucket, scratch: &mut radix::Scratch) {
        let row_mask = (1 << self.row_bits) - 1;
        self.sort_and_mark(0, self.bucket_bits, words, marks, scratch);
        for (index, segment) in self.segments.iter().enumerate().skip(1) {
            let (mut from, mut any_tie) = (0, false);
            while let Some(offset) = memchr::memchr(TIED, &marks[from..]) {
                let start = from + offset - 1;
                from = start + 1 + marks[start + 1..].iter().take_while(|mark| **mark == TIED).count();
                for word in &mut words[start..from] {
                    let row = *word & row_mask;
                    *word = segment.bits_of(Row::new(row as usize)) << self.row_bits | row;
                }
                self.sort_and_mark(index, 0, &mut words[start..from], &mut marks[start..from], scratch);
                any_tie = true;
            }
            if !any_tie {
                break;
            }
        }
        order.iter_mut().zip(words).for_each(|(row, word)| *row = Row::new((*word & row_mask) as usize));
    }

    /// Sorts words of one segment that are equal in its `sorted_bits` highest bits. The first mark stays as it is.
    fn sort_and_mark(
        &self,
        segment: usize,
        sorted_bits: u32,
        words: &mut [u64],
        marks: &mut [u8],
        scratch: &mut radix::Scratch,
    ) {
        radix::sort(words, self.row_bits..self.row_bits + self.segments[segment].bits - sorted_bits, scratch);
        let by_zeros = &self.marks[segment];
        machine::vectorized(
            #[inline(always)]
            || {
                for ((mark, before), word) in marks[1..].iter_mut().zip(&*words).zip(&words[1..]) {
                    *mark = by_zeros[(before ^ word).leading_zeros() as usize];
                }
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::order::Direction;
    use crate::testing::for_all;
    use crate::value::{Column, Ratio, Value};
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn agrees_with_a_comparison_sort() {
        let column = |len: usize| {
            let units = select(&[0, 1, 3, 700, 1 << 40, i64::MAX])
                .prop_flat_map(move |size| prop::collection::vec(-size..=size, len));
            (units.no_shrink(), 0..4u8, select(&[Direction::Ascending, Direction::Descending]))
        };
        for len in [0, 1, 2, 95, 96, 300, 1000, 5000, 9000, 20_000, 70_000] {
            for_all(if len > 5000 { 2 } else { 8 }, prop::collection::vec(column(len), 4), |columns| {
                let with_plain = |(units, form, direction): (Vec<i64>, u8, Direction)| {
                    let value = |(row, units): (usize, i64)| match form {
                        _ if form != 3 && row % 7 == 3 => None,
                        0 => Some(Value::Ratio(Ratio::from(units) / Ratio::from(1 + row % 5))),
                        1 => Some(Value::Scaled(units, (row / BLOCK % 3) as u32)),
                        _ => Some(Value::whole(units)),
                    };
                    let values = Vec::from_iter(units.into_iter().enumerate().map(value));
                    let key =
                        Key::numbers(&Column::of_values(len, |row| values[row.index()].clone()).into(), direction);
                    let signed =
                        |value: &Value| if direction == Direction::Ascending { value.ratio() } else { -value.ratio() };
                    (
                        vec![key],
                        Vec::from_iter(values.iter().map(|value| (value.is_none(), value.as_ref().map(signed)))),
                    )
                };
                let (levels, plain): (Vec<_>, Vec<_>) = columns.into_iter().map(with_plain).unzip();
                let differs = |a: Row, b: Row| plain.iter().position(|values| values[a.index()] != values[b.index()]);
                let mut order = Vec::from_iter(Row::all(len));
                order.sort_by(|a, b| {
                    differs(*a, *b).map_or(a.cmp(b), |level| plain[level][a.index()].cmp(&plain[level][b.index()]))
                });
                let mark = |at: usize| {
                    if at == 0 { 0 } else { differs(order[at - 1], order[at]).map_or(TIED, |level| level as u8) }
                };
                let sorted = sort(len, &levels);
                assert!(sorted.order == order && sorted.marks == Vec::from_iter((0..len).map(mark)), "{len} rows");

                let numbers = Vec::from_iter(order.iter().map(|row| row.index() as u32));
                let again = sort(len, &Vec::from_iter(levels[..2].iter().map(|keys| vec![keys[0].picked(&numbers)])));
                let marks = sorted.marks.iter().map(|mark| if *mark < 2 { *mark } else { TIED });
                assert!(
                    again.order.into_iter().eq(Row::all(len)) && again.marks.into_iter().eq(marks),
                    "{len} in order"
                );
            });
        }
    }
}
