//! Whether two names are near, and in which way.

use super::parts::{Parts, Word};
use super::{given, pinyin};
use crate::value::text::is_cjk;

/// What parts two near names, from the surest sign that they are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Accents, punctuation, spaces or leading zeros.
    Marks,
    Order,
    /// For groups: a word such as `Class`, or a number in Chinese. It is found apart, and not by [`likeness`].
    Label,
    /// For entrants: a note in brackets. It too is found apart.
    Note,
    /// A letter that is wrong, missing or swapped with the next.
    Slip,
    MiddleName,
    /// `Dave` beside `David`.
    GivenName,
    /// `F` beside `Female`.
    Initial,
    /// A slip in so short a name or word that it takes some other sign to mean anything.
    ShortSlip,
    /// One Chinese, Japanese or Korean character, which takes an id that agrees.
    Character,
}

/// The fewest letters of a name in which a slip means something by itself, as in `Sam Lee` and `Tigers`.
const LONG_ENOUGH: usize = 6;

pub fn likeness(a: &Parts, b: &Parts) -> Option<Likeness> {
    if a.chars.is_empty() || !a.fixed().eq(b.fixed()) {
        return None;
    } else if a.chars == b.chars {
        return Some(Likeness::Marks);
    } else if !a.is_short() || !b.is_short() {
        return None;
    }
    match (&unshared(a, b)[..], &unshared(b, a)[..]) {
        ([], []) => is_reordered(a).then_some(Likeness::Order),
        (extra, []) => has_middle_names(a, extra).then_some(Likeness::MiddleName),
        ([], extra) => has_middle_names(b, extra).then_some(Likeness::MiddleName),
        ([x], [y]) => {
            let (x, y) = (&a.words[*x], &b.words[*y]);
            let by_letters = of_words(a, x, b, y);
            let is_given = a.words.len() > 1 && are_one_given_name(a.letters(x), b.letters(y));
            by_letters.into_iter().chain(is_given.then_some(Likeness::GivenName)).min()
        }
        _ => None,
    }
    .or_else(|| differ_in_a_character(a, b).then_some(Likeness::Character))
}

/// The positions of the words of `name` that `other` lacks.
fn unshared(name: &Parts, other: &Parts) -> Vec<usize> {
    let mut taken = 0u32;
    let is_unshared = |at: &usize| {
        let is_it = |theirs: &usize| {
            taken >> theirs & 1 == 0 && other.letters(&other.words[*theirs]) == name.letters(&name.words[*at])
        };
        (0..other.words.len()).find(is_it).inspect(|theirs| taken |= 1 << theirs).is_none()
    };
    (0..name.words.len()).filter(is_unshared).collect()
}

fn is_among(letters: &[char], words: &[&str]) -> bool {
    words.iter().any(|word| word.chars().eq(letters.iter().copied()))
}

/// `Ashby v Brook` and `Brook v Ashby` are two matches, and `A1B` and `B1A` two codes.
fn is_reordered(name: &Parts) -> bool {
    let is_pairing = name.words.len() > 2 && name.words.iter().any(|word| is_among(name.letters(word), &["v", "vs"]));
    let is_word = |word: &Word| !word.is_in_code && (word.chars.len() > 1 || is_cjk(name.letters(word)[0]));
    !is_pairing && name.words.iter().any(is_word)
}

/// Whether the `extra` words are one middle name, or all of them.
fn has_middle_names(name: &Parts, extra: &[usize]) -> bool {
    let count = name.words.len();
    extra.iter().all(|at| (1..count - 1).contains(at))
        && (extra.len() == 1 || extra.len() + 2 == count)
        && name.fixed.is_empty()
        && !pinyin::is_name(name)
}

/// For names that differ in just these two words.
fn of_words(a: &Parts, x: &Word, b: &Parts, y: &Word) -> Option<Likeness> {
    if x.chars.len() > y.chars.len() {
        return of_words(b, y, a, x);
    }
    let (short, long) = (a.letters(x), b.letters(y));
    if let [initial] = short {
        // 女 stands for 女生, but 王 for no one pupil.
        let is_word = if is_cjk(*initial) { long.len() == 2 && b.chars.len() == 2 } else { long.len() > 2 };
        return (is_word && long[0] == *initial && !is_mark(long)).then_some(Likeness::Initial);
    }
    let edit = one_edit(short, long)?;
    if !a.may_slip(x) || !b.may_slip(y) || (is_mark(short) && is_mark(long)) {
        return None;
    } else if pinyin::is_name(a) && pinyin::is_name(b) {
        return Some(Likeness::Character);
    }
    match b.letter_count() {
        LONG_ENOUGH.. if long.len() > 2 => Some(Likeness::Slip),
        5.. => Some(Likeness::ShortSlip),
        4 if edit == Edit::Swap => Some(Likeness::ShortSlip),
        _ => None,
    }
}

fn are_one_given_name(a: &[char], b: &[char]) -> bool {
    given::sets(a).iter().any(|set| given::sets(b).contains(set))
}

/// Words that are there to tell namesakes apart.
fn is_mark(word: &[char]) -> bool {
    word.iter().all(|c| "ivx".contains(*c)) || is_among(word, &["jr", "sr", "jnr", "snr", "mr", "mrs", "ms"])
}

fn differ_in_a_character(a: &Parts, b: &Parts) -> bool {
    let (short, long) = if a.chars.len() <= b.chars.len() { (&a.chars, &b.chars) } else { (&b.chars, &a.chars) };
    short.len() > 1 && long.iter().any(|c| is_cjk(*c)) && one_edit(short, long).is_some()
}

#[derive(PartialEq)]
enum Edit {
    Swap,
    Other,
}

fn one_edit(short: &[char], long: &[char]) -> Option<Edit> {
    let same_start = short.iter().zip(long).take_while(|(a, b)| a == b).count();
    let (short, long) = (&short[same_start..], &long[same_start..]);
    let same_end = short.iter().rev().zip(long.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&short[..short.len() - same_end], &long[..long.len() - same_end]) {
        ([] | [_], [_]) => Some(Edit::Other),
        ([a, b], [c, d]) if a == d && b == c => Some(Edit::Swap),
        _ => None,
    }
}
