//! Cells that are the sum, the mean or the rank of others.
//!
//! In a small table any round may happen to be the sum of two more. So each row that fits counts for as many bits as it
//! would take to guess its cell, and only enough of those are believed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::kinds::Purpose;
use super::sample::{ONE, Sample};

/// Chance gives about one in a million. With a header that hints at it, far less will do.
const BITS: u32 = 20;
const BITS_WITH_HINT: u32 = 5;

/// Of fewer rounds, a sum with one of them twice is too easy to hit.
const LEAST_FOR_JOKER: usize = 3;

/// How many times the rank must rise as the result falls.
const STEPS: usize = 4;
const STEPS_WITH_HINT: usize = 1;

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// A column that may sum up others.
struct Suspect {
    /// Its rows and numbers, greatest first: those refute a wrong guess soonest, where zeros fit nearly any.
    cells: Vec<(usize, i128)>,
    /// A mean is rounded to the last place that its column has.
    last_place: i128,
}

/// Whether `own` is the total or the mean of any of `runs`.
pub fn summary(own: &Sample, runs: &[&[&Sample]], is_hinted: bool) -> Option<Purpose> {
    let mut cells = Vec::from_iter(own.numbers.iter().enumerate().filter_map(|(row, cell)| Some((row, (*cell)?))));
    cells.sort_by_key(|(_, cell)| Reverse(cell.abs()));
    // One value throughout sums up nothing.
    if cells.iter().all(|(_, cell)| *cell == cells[0].1) {
        return None;
    }
    let mut places = [ONE, ONE / 10, ONE / 100, ONE / 1000, ONE / 10_000].into_iter();
    let last_place = places.find(|place| own.filled().all(|number| number % place == 0)).unwrap_or(2);
    let suspect = Suspect { cells, last_place };
    let (bits, rows) = if is_hinted { (BITS_WITH_HINT, 2) } else { (BITS, 3) };
    let of_run = |terms: &[&Sample]| {
        let is_borne_out =
            |purpose: &Purpose| evidence(&suspect, terms, *purpose).is_some_and(|it| it.0 >= bits && it.1 >= rows);
        [Purpose::Total, Purpose::Mean].into_iter().find(is_borne_out)
    };
    runs.iter().filter(|run| run.len() >= 2).find_map(|run| of_run(run))
}

/// The bits, and the different rows that gave them. `None` if too many rows do not fit: a few may, as people add up wrongly.
fn evidence(own: &Suspect, terms: &[&Sample], purpose: Purpose) -> Option<(u32, usize)> {
    let (mut fitting, mut misses, mut seen) = (HashSet::new(), 0, 0);
    for (row, cell) in own.cells.iter().copied() {
        let values = Vec::from_iter(terms.iter().filter_map(|term| term.numbers[row]));
        let sum: i128 = values.iter().sum();
        let is_mean_of = |count: i128| count > 0 && 2 * (cell * count - sum).abs() <= own.last_place * count;
        // An absence may count as 0, or not at all.
        let is_mean = || is_mean_of(values.len() as i128) || is_mean_of(terms.len() as i128);
        // A joker counts one round twice.
        let is_total = || cell == sum || (terms.len() >= LEAST_FOR_JOKER && values.contains(&(cell - sum)));
        let fits = if purpose == Purpose::Total { is_total() } else { is_mean() };
        seen += 1;
        misses += usize::from(!fits);
        if misses > 1 + seen / 8 {
            return None;
        } else if fits && values.iter().filter(|value| **value != 0).count() >= 2 {
            fitting.insert((cell, values));
        }
    }
    // Marks that go in fives are five times as easy to hit.
    let step = fitting.iter().flat_map(|(cell, values)| values.iter().chain([cell])).fold(0, |step, it| gcd(step, *it));
    let bits = |(cell, values): &(i128, Vec<i128>)| {
        let spread = values.iter().max().zip(values.iter().min()).map_or(0, |(most, least)| most - least);
        let room = if purpose == Purpose::Total { cell.abs() } else { spread };
        let has_joker = purpose == Purpose::Total && *cell != values.iter().sum::<i128>();
        let ways = if has_joker { values.len() as i128 + 1 } else { 1 };
        (room / step.max(1) / ways + 1).ilog2()
    };
    (8 * misses <= seen).then(|| (fitting.iter().map(bits).sum(), fitting.len()))
}

/// Whether nearly all of `own` is from the sum of `terms` to twice that, as a total is that has jokers in it.
pub fn is_sum_and_more(own: &Sample, terms: &[&Sample]) -> bool {
    let sums = sums(terms, own.numbers.len());
    let pairs = Vec::from_iter(own.numbers.iter().zip(sums).filter_map(|(cell, sum)| cell.zip(sum)));
    let fitting = pairs.iter().filter(|(cell, sum)| (*sum..=2 * sum).contains(cell)).count();
    fitting >= 2 && 4 * fitting >= 3 * pairs.len()
}

/// The sum of each row that has any of `terms`.
pub fn sums(terms: &[&Sample], rows: usize) -> Vec<Option<i128>> {
    (0..rows).map(|row| terms.iter().filter_map(|term| term.numbers[row]).reduce(|a, b| a + b)).collect()
}

/// Whether the whole numbers of `own` rank the rows of each of `groups` by `key`, highest first. Unless the sample `is_whole_table`, the
/// rivals that it lacks leave gaps.
pub fn ranks(own: &Sample, key: &[Option<i128>], groups: &[usize], is_whole_table: bool, is_hinted: bool) -> bool {
    let mut by_group: BTreeMap<usize, Vec<(i128, i128)>> = BTreeMap::new();
    for ((rank, key), group) in own.numbers.iter().zip(key).zip(groups) {
        by_group.entry(*group).or_default().extend(key.zip(*rank).map(|(key, rank)| (-key, rank / ONE)));
    }
    let mut steps = 0;
    for rows in by_group.values_mut().filter(|rows| !rows.is_empty()) {
        rows.sort_unstable();
        let keeps_order = rows.windows(2).all(|pair| pair[0].0 == pair[1].0 || pair[0].1 < pair[1].1);
        let has_no_gap = (1..).zip(rows.iter()).all(|(position, (_, rank))| (1..=position).contains(rank));
        if !keeps_order || (is_whole_table && !has_no_gap) {
            return false;
        }
        steps += rows.windows(2).filter(|pair| pair[0].0 != pair[1].0).count();
    }
    steps >= if is_hinted { STEPS_WITH_HINT } else { STEPS }
}
