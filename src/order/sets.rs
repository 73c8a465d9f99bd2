//! Parts the rows into sets that are equal in some keys. Sets have no order, so this needs no sort.

use super::key::Key;
use super::segment::Segment;
use crate::parallel;
use crate::value::{BLOCK, SetMark, Sets};
use foldhash::HashMap;

/// The sets of rows `0..len`.
pub fn sets(len: usize, mut keys: Vec<Key>) -> Sets {
    // The key with the most values goes into the lowest bits, by which a row finds its set.
    keys.sort_by_key(|key| key.bits);
    let (widest, levels) = (keys.last().map_or(0, |key| key.bits), [keys]);
    let segments = Segment::cut(&levels, 63);
    let first = divide(len, None, &segments[0], widest);
    segments[1..].iter().fold(first, |so_far, segment| divide(len, Some(&so_far), segment, widest))
}

/// Parts the sets that there are `so_far` by some more bits of the keys.
///
/// A row looks in a plain table, under its lowest bits. Where those are all its bits, that settles it. Else the place
/// goes to the first set that comes to it, and the others go to a hash table. They are few, as a name all but decides
/// the class.
fn divide(len: usize, so_far: Option<&Sets>, segment: &Segment, widest: u32) -> Sets {
    let most_bits = len.max(1).ilog2() + 2;
    let is_exact = so_far.is_none() && segment.bits <= most_bits;
    let table_bits = if is_exact { segment.bits } else { widest.min(most_bits) };
    let mut table: Vec<SetMark> = bytemuck::zeroed_vec(1 << table_bits);
    let (mut others, mut values_of_sets) = (HashMap::<(u64, u32), SetMark>::default(), Vec::new());
    let (mut sets, mut words) = (Sets::with_capacity(len), Vec::new());
    for rows in parallel::ranges(len, BLOCK) {
        segment.pack(&rows, &mut words);
        if is_exact {
            words.iter().for_each(|word| sets.push(&mut table[*word as usize]));
            continue;
        }
        for (row, word) in rows.zip(&words) {
            let value = (*word, so_far.map_or(0, |so_far| so_far.of_rows()[row]));
            let mut mark = &mut table[((value.0 ^ u64::from(value.1)) & ((1 << table_bits) - 1)) as usize];
            if mark.set().is_some_and(|set| values_of_sets[set] != value) {
                mark = others.entry(value).or_default();
            }
            if mark.set().is_none() {
                values_of_sets.push(value);
            }
            sets.push(mark);
        }
    }
    sets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::Id;
    use crate::order::{Direction, Groups};
    use crate::testing::for_all;
    use crate::value::{BLANK, Column};
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn the_sets_are_those_that_the_sort_finds() {
        for len in [0, 1, 50, 9000] {
            let codes =
                (select(&[1i64, 3, 40]), select(&[1i64, 64, 1 << 40, 1 << 57])).prop_flat_map(move |(count, step)| {
                    let code = (0..=count).prop_map(move |nth: i64| if nth == 2 { BLANK } else { nth * step });
                    prop::collection::vec(code, len).no_shrink()
                });
            for_all(if len > 50 { 5 } else { 100 }, prop::collection::vec(codes, 0..4), |columns| {
                let key = |codes: &Vec<i64>| {
                    Key::numbers(&Column::of_codes(len, |row| codes[row.index()]).into(), Direction::Ascending)
                };
                let keys = Vec::from_iter(columns.iter().map(key));
                let (groups, sets) = (Groups::new(len, keys.clone()), sets(len, keys));
                let mut plain = Vec::from_iter(groups.iter());
                plain.sort();
                assert_eq!(Vec::from_iter(sets.iter()), plain);
                assert!((0..sets.len()).all(|set| sets.first(set) == plain[set][0]));
            });
        }
    }
}
