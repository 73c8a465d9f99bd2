//! Cells that number the entrants or their classes, and measure nothing.

use std::collections::HashSet;

use super::sample::{ONE, Sample};

/// Whether each number is one more than the last, or starts again at 1 as the next class does. It must rise `least` times.
pub fn counts_rows(sample: &Sample, least: usize) -> bool {
    let Some(numbers) = sample.numbers.iter().copied().collect::<Option<Vec<i128>>>() else { return false };
    let rises = numbers.windows(2).filter(|pair| pair[1] == pair[0] + ONE).count();
    let restarts = numbers.windows(2).filter(|pair| pair[1] == ONE).count();
    let starts_well = numbers.first().is_some_and(|first| *first <= ONE || *first > 100 * ONE);
    sample.is_whole() && starts_well && rises >= least && rises + restarts + 1 == numbers.len() && rises >= 2 * restarts
}

/// How many digits each has, if all are whole, of one length, and different.
pub fn width_of_ids(sample: &Sample) -> Option<u32> {
    let mut widths = sample.filled().map(|number| (number / ONE).max(1).ilog10() + 1);
    let (width, count) = (widths.next()?, sample.filled().count());
    let are_distinct = HashSet::<i128>::from_iter(sample.filled()).len() == count;
    (count >= 2 && sample.is_whole() && are_distinct && widths.all(|other| other == width)).then_some(width)
}

/// Whether a few small numbers each fill a run of rows, as those of classes do.
pub fn comes_in_runs(sample: &Sample) -> bool {
    let numbers = Vec::from_iter(sample.filled());
    let runs = numbers.chunk_by(|a, b| a == b).count();
    sample.is_whole() && numbers.is_sorted() && numbers.len() >= 6 && 3 * runs <= numbers.len()
}
