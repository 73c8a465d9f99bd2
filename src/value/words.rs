//! The distinct texts of a run. Columns hold their codes, so rows are compared without touching text.

use super::block::BLOCK;
use super::text::fold;
use crate::parallel::{self, TOGETHER, fetch_together};
use hashbrown::hash_table::{Entry, HashTable};
use std::convert::Infallible;
use std::hash::BuildHasher;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Words {
    /// Each word as typed and then, if that differs, folded.
    text: String,
    entries: Vec<Word>,
    class_of: Vec<u32>,
    /// The hash and code of the first word of each class.
    classes: HashTable<(u32, u32)>,
    hasher: Hasher,
}

#[derive(Clone, Debug)]
struct Word {
    start: usize,
    typed_len: u32,
    /// Or [`AS_TYPED`].
    folded_len: u32,
}

/// Folding changes nothing in the word.
const AS_TYPED: u32 = u32::MAX;

impl Word {
    fn folded<'a>(&self, text: &'a str) -> &'a str {
        match self.folded_len {
            AS_TYPED => &text[self.start..][..self.typed_len as usize],
            len => &text[self.start + self.typed_len as usize..][..len as usize],
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Hasher(foldhash::fast::RandomState);

impl Hasher {
    /// The table keeps 32 bits of each hash, so that it can grow without reading the words again.
    fn hash(&self, folded: &str) -> u32 {
        self.0.hash_one(folded) as u32
    }
}

/// A hash of 32 bits, as a hash table wants it.
pub fn widened(hash: u32) -> u64 {
    u64::from(hash) * 0x1_0000_0001
}

/// Some words that are ready to be added.
#[derive(Default)]
struct Folded {
    text: String,
    /// The bytes of each, and its hash.
    words: Vec<(Range<usize>, u32)>,
}

impl Words {
    pub fn add(&mut self, typed: &str) -> i64 {
        let folded = fold(typed);
        self.add_folded(typed, &folded, self.hasher.hash(&folded))
    }

    /// The same for many. They are folded on all threads, and added in their order.
    pub fn add_all(&mut self, typed: &[&str]) -> Vec<i64> {
        let (hasher, mut codes) = (self.hasher.clone(), Vec::with_capacity(typed.len()));
        let prepare = |some: Range<usize>, ready: &mut Folded| {
            ready.text.clear();
            ready.words.clear();
            for folded in typed[some].iter().map(|typed| fold(typed)) {
                ready.words.push((ready.text.len()..ready.text.len() + folded.len(), hasher.hash(&folded)));
                ready.text.push_str(&folded);
            }
        };
        self.classes.reserve(typed.len(), |(hash, _)| widened(*hash));
        let Ok(()) = parallel::in_order(typed.len(), BLOCK, prepare, |ready| {
            for some in ready.words.chunks(TOGETHER) {
                fetch_together(some.iter().map(|(_, hash)| self.classes.find(widened(*hash), |_| true).is_some()));
                for (bytes, hash) in some {
                    codes.push(self.add_folded(typed[codes.len()], &ready.text[bytes.clone()], *hash));
                }
            }
            Ok::<(), Infallible>(())
        });
        codes
    }

    fn add_folded(&mut self, typed: &str, folded: &str, hash: u32) -> i64 {
        let code = self.entries.len() as u32;
        let same =
            |(known, code): &(u32, u32)| *known == hash && self.entries[*code as usize].folded(&self.text) == folded;
        let class = match self.classes.entry(widened(hash), same, |(hash, _)| widened(*hash)) {
            Entry::Occupied(entry) => entry.get().1,
            Entry::Vacant(entry) => entry.insert((hash, code)).get().1,
        };
        if class != code && self.typed(class.into()) == typed {
            return class.into();
        }
        let (start, own) = (self.text.len(), Some(folded).filter(|folded| *folded != typed));
        let folded_len = own.map_or(AS_TYPED, |folded| folded.len() as u32);
        self.entries.push(Word { start, typed_len: typed.len() as u32, folded_len });
        self.class_of.push(class);
        self.text.push_str(typed);
        self.text.push_str(own.unwrap_or_default());
        code.into()
    }

    /// Whether any two of them are equal, as `Ada` and `ADA` are.
    pub fn has_variants(&self) -> bool {
        self.classes.len() < self.entries.len()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn typed(&self, code: i64) -> &str {
        let word = &self.entries[code as usize];
        &self.text[word.start..][..word.typed_len as usize]
    }

    pub fn folded(&self, code: i64) -> &str {
        self.entries[code as usize].folded(&self.text)
    }

    /// The code of the first word that equals this one.
    pub fn class(&self, code: i64) -> i64 {
        self.class_of[code as usize].into()
    }
}
