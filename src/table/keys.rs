//! The key of a join as one integer. Two are equal just where the cells match.

use sha2::{Digest, Sha256};

use crate::value::notation::{Notation, kind_of};
use crate::value::text::{BlankWords, fold, read_flag};
use crate::value::{Kind, Value, quantity};

/// Which cells match by their value, and not as text does.
#[derive(Clone, Copy, PartialEq)]
pub enum Matching {
    Text,
    Numbers,
    /// Where our key is a time, a date or a flag that the rules have worked out.
    Values,
}

/// Its highest byte says what it is: a blank, a whole number, the length of a short text, or a digest.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::Zeroable)]
pub struct JoinKey(u128);

/// The bytes below the highest.
const ROOM: usize = 15;
const WHOLE: u128 = 0xFE << 120;
const DIGEST: u128 = 0xFF << 120;

impl JoinKey {
    pub const BLANK: JoinKey = JoinKey(0);

    /// Also says whether it is a value that may be spelled in other ways, as `007` is.
    #[inline]
    pub fn of(text: &str, matching: Matching, blank_words: &BlankWords) -> (JoinKey, bool) {
        let whole = |number: i64| JoinKey(WHOLE | u128::from(number as u64));
        if text.is_empty() || blank_words.contains(text) {
            return (JoinKey::BLANK, false);
        } else if matching != Matching::Text && text.len() <= 18 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = text.bytes().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
            return (whole(number), text.len() > 1 && text.starts_with('0'));
        }
        match value(text, matching) {
            Some(value) => match value.as_whole().filter(|whole| whole.unsigned_abs() < 10u64.pow(18)) {
                Some(number) => (whole(number), true),
                // No text starts with a space.
                None => (JoinKey::of_bytes(format!(" {}", value.ratio()).as_bytes()), true),
            },
            None if text.len() <= ROOM && text.is_ascii() && text.len() == text.trim_ascii().len() => {
                let mut bytes = JoinKey::of_bytes(text.as_bytes()).0.to_le_bytes();
                bytes.make_ascii_lowercase();
                (JoinKey(u128::from_le_bytes(bytes)), false)
            }
            None => (JoinKey::of_bytes(fold(text).as_bytes()), false),
        }
    }

    /// A few bytes are their own key. More are told apart by 120 bits of SHA-256.
    #[inline]
    fn of_bytes(bytes: &[u8]) -> JoinKey {
        let mut packed = [0; ROOM + 1];
        if bytes.len() <= ROOM {
            packed[..bytes.len()].copy_from_slice(bytes);
            packed[ROOM] = bytes.len() as u8;
            return JoinKey(u128::from_le_bytes(packed));
        }
        packed.copy_from_slice(&Sha256::digest(bytes)[..=ROOM]);
        JoinKey(DIGEST | u128::from_le_bytes(packed))
    }

    /// For a key of several columns. It is blank when all of them are.
    pub fn followed_by(self, next: JoinKey) -> JoinKey {
        if self.0 | next.0 == 0 {
            JoinKey::BLANK
        } else {
            JoinKey::of_bytes([self.0, next.0].map(u128::to_le_bytes).as_flattened())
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
