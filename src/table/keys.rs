//! The key of a join as two integers, which are equal just where the cells match.

use sha2::{Digest, Sha256};

use crate::value::notation::{Notation, kind_of};
use crate::value::text::{BlankWords, fold, read_flag};
use crate::value::{BLANK, Kind, Value, quantity};

/// Which cells match by their value, and not as text does.
#[derive(Clone, Copy, PartialEq)]
pub enum Matching {
    Text,
    Numbers,
    /// Where our key is a time, a date or a flag that the rules have worked out.
    Values,
}

#[derive(Clone, Copy)]
pub struct JoinKey {
    pub halves: [i64; 2],
    /// Whether it is a value that is not spelled in the shortest way, as `007` is.
    pub is_respelled: bool,
}

impl JoinKey {
    #[inline]
    pub fn of(text: &str, matching: Matching, blank_words: &BlankWords) -> JoinKey {
        if text.is_empty() || blank_words.contains(text) {
            return JoinKey { halves: [BLANK; 2], is_respelled: false };
        } else if matching != Matching::Text && text.len() <= 18 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = text.bytes().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
            return JoinKey { halves: [0, number], is_respelled: text.len() > 1 && text.starts_with('0') };
        }
        let (value, is_respelled) = (value(text, matching), true);
        match value.as_ref().map(|value| (value, value.as_whole().filter(|whole| whole.unsigned_abs() < 10u64.pow(18))))
        {
            Some((_, Some(whole))) => JoinKey { halves: [0, whole], is_respelled },
            // No text starts with a space.
            Some((value, None)) => JoinKey { halves: halves(format!(" {}", value.ratio()).as_bytes()), is_respelled },
            None => JoinKey { halves: halves(fold(text).as_bytes()), is_respelled: false },
        }
    }
}

fn value(text: &str, matching: Matching) -> Option<Value> {
    let read = || quantity::read(text, Notation::default()).ok();
    match matching {
        Matching::Text => None,
        // As a key, `12E3` is a code and not twelve thousand.
        Matching::Numbers if text.bytes().any(|byte| byte.is_ascii_alphabetic()) => None,
        Matching::Numbers => read().filter(|(_, features)| kind_of(*features) == Kind::Number).map(|(value, _)| value),
        Matching::Values => {
            read().map(|(value, _)| value).or_else(|| read_flag(text).map(|flag| Value::whole(flag.into())))
        }
    }
}

/// Up to 14 bytes are their own key. More are told apart by 112 bits of SHA-256, in which no two are known to agree.
fn halves(bytes: &[u8]) -> [i64; 2] {
    const ROOM: usize = 14;
    let mut packed = [0; ROOM];
    match packed.get_mut(..bytes.len()) {
        Some(start) => start.copy_from_slice(bytes),
        None => packed.copy_from_slice(&Sha256::digest(bytes)[..ROOM]),
    }
    let number =
        |lead: usize, bytes: &[u8]| bytes.iter().fold(lead as i64, |number, byte| number << 8 | i64::from(*byte));
    [number(1 + bytes.len().min(ROOM + 1), &packed[..ROOM / 2]), number(0, &packed[ROOM / 2..])]
}
