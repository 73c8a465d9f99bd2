//! Finds the pairs of names that may be near, without comparing every two.
//!
//! Each name gives a few keys, and near names share one. Its main key is the sum of its words' hashes, so their order does
//! not count. The others are that sum with one word changed: less a letter, cut to its initial, left out, or
//! made the number of a set of given names. Two words
//! that are one slip apart are equal once a letter is deleted from one or both, so nothing need ever be inserted.
//!
//! That is a dozen keys a name, nearly all of which no other name has. They are dealt into piles that fit the cache,
//! a table of flags picks out the few that may be shared, and only those are sorted.

use std::borrow::Cow;
use std::ops::Range;

use super::given;
use super::parts::Parts;
use crate::parallel;
use crate::value::text::is_cjk;

pub struct Name<'a> {
    pub folded: Cow<'a, str>,
    /// Names are near only where this agrees. It stands for a pupil's class, say.
    pub context: u64,
}

const NAMES_A_JOB: usize = 8192;
/// With more names than this round one key, as `AAA`, `AAB` and `AAC` are, one letter is no slip.
const CROWD: usize = 6;
/// How many of the names that have one main key are paired with all others under it. This keeps the cost linear.
pub const MOST_PAIRED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Whole,
    LessALetter,
    Shortened,
}

/// From its highest bits: part of a key, the change that gave it, and which name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    /// Enough for the rows of two tables.
    const NAME_BITS: u32 = 28;
    const KEY_SHIFT: u32 = Entry::NAME_BITS + 2;

    fn new(key: u64, change: Change, name: usize) -> Entry {
        Entry(key >> Entry::KEY_SHIFT << Entry::KEY_SHIFT | (change as u64) << Entry::NAME_BITS | name as u64)
    }

    fn key(self) -> u64 {
        self.0 >> Entry::KEY_SHIFT
    }

    fn is(self, change: Change) -> bool {
        self.0 >> Entry::NAME_BITS & 3 == change as u64
    }

    fn name(self) -> u32 {
        self.0 as u32 & ((1 << Entry::NAME_BITS) - 1)
    }
}

/// Positions in the names, the lesser first. They are in no order, and a pair may come more than once.
#[derive(Default)]
pub struct Candidates {
    /// Those that may be a slip apart, which in a crowded column are many.
    pub by_slip: Vec<[u32; 2]>,
    pub others: Vec<[u32; 2]>,
}

pub fn candidates(names: &[Name]) -> Candidates {
    let piles = if names.len() <= NAMES_A_JOB { 1 } else { (names.len() / 1024).next_power_of_two().min(512) };
    let dealt = parallel::map(parallel::ranges(names.len(), NAMES_A_JOB), |range| deal(names, range, piles));
    let pairs_of = |pile: usize| pairs_in(dealt.iter().map(|piles| &piles[pile][..]));
    let found = parallel::map(0..piles, pairs_of);
    drop(dealt);
    let mut all = Candidates::default();
    for Candidates { by_slip, others } in found {
        all.by_slip.extend(by_slip);
        all.others.extend(others);
    }
    all
}

/// Whether all are one text and then a number, and no two have the same number. Such names need no search.
pub fn are_serial_numbers<'a>(mut folded: impl Iterator<Item = &'a str>) -> bool {
    let Some(first) = folded.next() else { return true };
    let prefix = first.trim_end_matches(|c: char| c.is_ascii_digit());
    let (mut has_zeros, mut has_one_length) = (false, true);
    let are_numbered = [first].into_iter().chain(folded).all(|text| {
        let number = text.strip_prefix(prefix).unwrap_or_default().as_bytes();
        has_zeros |= matches!(number, [b'0', _, ..]);
        has_one_length &= text.len() == first.len();
        !number.is_empty() && number.iter().all(u8::is_ascii_digit)
    });
    are_numbered && (has_one_length || !has_zeros)
}

fn deal(names: &[Name], range: Range<usize>, count: usize) -> Vec<Vec<Entry>> {
    let keys: usize = names[range.clone()].iter().map(|name| name.folded.len().min(40) + 4).sum();
    let mut piles = Vec::from_iter((0..count).map(|_| Vec::with_capacity(keys / count)));
    let (mut parts, mut hashes) = (Parts::default(), Vec::new());
    for at in range {
        parts.read(&names[at].folded);
        each_key(&parts, names[at].context, &mut hashes, |key, change| {
            piles[key as usize & (count - 1)].push(Entry::new(key, change, at));
        });
    }
    piles
}

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The characters as the digits of a number, from the lowest. So the hash with one deleted takes a step to work out.
fn hash(chars: &[char]) -> u64 {
    chars.iter().rev().fold(0, |hash: u64, c| hash.wrapping_mul(BASE).wrapping_add(u64::from(*c)))
}

fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2D35_8DCC_AA6C_78A5) * 0x8BB8_4B93_962E_ACC9;
    product as u64 ^ (product >> 64) as u64
}

/// `hashes` is spare room.
#[inline]
fn each_key(name: &Parts, context: u64, hashes: &mut Vec<u64>, mut add: impl FnMut(u64, Change)) {
    let fixed = name.fixed().fold(mix(context), |sum, part| mix(sum ^ hash(part)));
    // With one word and nothing else, this is the main key as well.
    let squeezed = fixed.wrapping_add(mix(hash(&name.chars)));
    add(squeezed, Change::Whole);
    if !name.is_short() {
        return;
    }
    hashes.clear();
    hashes.extend(name.words.iter().map(|word| mix(hash(name.letters(word)))));
    let whole = hashes.iter().fold(fixed, |sum, hash| sum.wrapping_add(*hash));
    if whole != squeezed {
        add(whole, Change::Whole);
    }
    if let [first, _, _, .., last] = hashes[..] {
        add(fixed.wrapping_add(first).wrapping_add(last), Change::Shortened);
    }
    for (at, word) in name.words.iter().enumerate() {
        let (letters, rest) = (name.letters(word), whole.wrapping_sub(hashes[at]));
        if at > 0 && at + 1 < hashes.len() {
            add(rest, Change::Shortened);
        }
        if letters.len() > 2 || (letters.len() == 2 && is_cjk(letters[0])) {
            add(rest.wrapping_add(mix(hash(&letters[..1]))), Change::Shortened);
        }
        for set in given::sets(letters).iter().filter(|_| hashes.len() > 1) {
            add(rest.wrapping_add(mix(!(*set as u64))), Change::Whole);
        }
        if name.may_slip(word) {
            each_less_a_letter(letters, |hash| add(rest.wrapping_add(mix(hash)), Change::LessALetter));
        }
    }
}

#[inline]
fn each_less_a_letter(letters: &[char], mut visit: impl FnMut(u64)) {
    let (mut less_one, mut power) = (hash(&letters[1..]), 1u64);
    visit(less_one);
    for pair in letters.windows(2) {
        // The first of the two comes back, in the place of the second.
        let change = u64::from(pair[0]).wrapping_sub(u64::from(pair[1]));
        less_one = less_one.wrapping_add(change.wrapping_mul(power));
        power = power.wrapping_mul(BASE);
        if change != 0 {
            visit(less_one);
        }
    }
}

/// A pile comes in pieces, one from each job.
fn pairs_in<'a>(pile: impl Iterator<Item = &'a [Entry]> + Clone) -> Candidates {
    let mut shared = maybe_shared(pile);
    shared.sort_unstable();
    shared.dedup();
    let mut found = Candidates::default();
    for same in shared.chunk_by(|a, b| a.key() == b.key()).filter(|same| same.len() > 1) {
        let (whole, rest) = same.split_at(same.partition_point(|entry| entry.is(Change::Whole)));
        let (less, shortened) = rest.split_at(rest.partition_point(|entry| entry.is(Change::LessALetter)));
        let less = if less.len() <= CROWD { less } else { &[] };
        for (at, entry) in whole.iter().enumerate().take(MOST_PAIRED) {
            pair(*entry, &whole[at + 1..], &mut found.others);
            pair(*entry, shortened, &mut found.others);
            pair(*entry, less, &mut found.by_slip);
        }
        for (at, entry) in less.iter().enumerate() {
            pair(*entry, &less[at + 1..], &mut found.by_slip);
        }
    }
    found
}

fn pair(entry: Entry, others: &[Entry], pairs: &mut Vec<[u32; 2]>) {
    let (own, others) = (entry.name(), others.iter().map(|other| other.name()));
    pairs.extend(others.filter(|other| *other != own).map(|other| [own.min(other), own.max(other)]));
}

/// Every entry that pairs with another, and a few more. Two shortened names are no pair, though many share a key.
fn maybe_shared<'a>(pile: impl Iterator<Item = &'a [Entry]> + Clone) -> Vec<Entry> {
    const ONCE: u8 = 1;
    const TWICE: u8 = 2;
    const WHOLE: u8 = 4;
    const SHORTENED: u8 = 8;
    let mut flags = vec![0u8; (8 * pile.clone().map(<[_]>::len).sum::<usize>()).next_power_of_two()];
    let mask = flags.len() - 1;
    for entry in pile.clone().flatten() {
        let flags = &mut flags[entry.key() as usize & mask];
        let counted = ONCE | ((*flags & ONCE) * TWICE) | (u8::from(entry.is(Change::Whole)) * WHOLE);
        *flags |= if entry.is(Change::Shortened) { SHORTENED } else { counted };
    }
    let may_be_shared = |entry: &Entry| {
        let flags = flags[entry.key() as usize & mask];
        (flags & TWICE != 0 && !entry.is(Change::Shortened)) | (flags & (WHOLE | SHORTENED) == WHOLE | SHORTENED)
    };
    pile.flatten().copied().filter(may_be_shared).collect()
}

#[cfg(test)]
mod tests {
    use super::super::likeness::{Likeness, likeness};
    use super::*;
    use std::collections::BTreeSet;

    fn names(texts: impl IntoIterator<Item = String>) -> Vec<Name<'static>> {
        texts.into_iter().map(|text| Name { folded: text.into(), context: 0 }).collect()
    }

    fn pairs(names: &[Name]) -> BTreeSet<[u32; 2]> {
        let found = candidates(names);
        found.by_slip.into_iter().chain(found.others).collect()
    }

    #[test]
    fn it_finds_what_comparing_every_two_does() {
        let given = [
            "ann",
            "anna",
            "nan",
            "a",
            "ann mae",
            "ann m",
            "ann mae jo",
            "zoé",
            "mary-jo",
            "maryjo",
            "dave",
            "david",
            "",
        ];
        let family = ["holt", "hlot", "bolt", "holte", "h", "o'day", "o day", "07", "7a", "女", "女生"];
        let both_ways = |given| family.map(|family| [format!("{given} {family}"), format!("{family}, {given}")]);
        let all = names(given.into_iter().flat_map(both_ways).flatten());
        let (found, parts) = (pairs(&all), Vec::from_iter(all.iter().map(|name| Parts::of(&name.folded))));
        let every_two = (0..all.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let is_near =
            |[a, b]: &[usize; 2]| likeness(&parts[*a], &parts[*b]).is_some_and(|it| it != Likeness::Character);
        let near = Vec::from_iter(every_two.filter(is_near));
        assert!(near.len() > 500);
        for [a, b] in near {
            assert!(found.contains(&[a as u32, b as u32]), "{} | {}", all[a].folded, all[b].folded);
        }
    }

    #[test]
    fn names_that_share_a_key_make_few_pairs() {
        let dotted = |number: usize| {
            let letter = |(at, c): (usize, char)| if number >> at & 1 == 1 { format!("{c}.") } else { c.to_string() };
            "abcdefghijklmn".chars().enumerate().map(letter).collect()
        };
        let all = names((0..10_000).map(dotted));
        assert!((9_999..30 * all.len()).contains(&pairs(&all).len()));
    }
}
