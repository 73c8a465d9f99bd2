//! The distinct texts of a run. Columns hold their codes, so rows are compared without touching text.

use super::text::fold;
use crate::parallel::fetch_together;
use hashbrown::hash_table::{Entry, HashTable};
use std::hash::BuildHasher;

#[derive(Clone, Debug, Default)]
pub struct Words {
    /// Each word as typed and then folded, end to end.
    text: String,
    entries: Vec<Word>,
    /// The hash and code of the first word of each class.
    classes: HashTable<(u32, u32)>,
    hasher: foldhash::fast::RandomState,
}

#[derive(Clone, Debug)]
struct Word {
    start: usize,
    typed_len: u32,
    folded_len: u32,
    class: u32,
}

impl Word {
    fn folded<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start + self.typed_len as usize..][..self.folded_len as usize]
    }
}

fn spread(hash: u32) -> u64 {
    u64::from(hash) * 0x1_0000_0001
}

impl Words {
    pub fn add(&mut self, typed: &str) -> i64 {
        let folded = fold(typed);
        self.add_folded(typed, &folded, self.hash(&folded))
    }

    /// The same for a few dozen. Finding one among millions takes four trips to memory, each of which waits for the one
    /// before. So all of them make each trip together.
    pub fn add_all(&mut self, typed: &[impl AsRef<str>]) -> Vec<i64> {
        let folded = Vec::from_iter(typed.iter().map(|typed| fold(typed.as_ref())));
        let hashes = Vec::from_iter(folded.iter().map(|folded| self.hash(folded)));
        let likely = |hash: &u32| Some(self.classes.find(spread(*hash), |(known, _)| known == hash)?.1 as usize);
        let likely = Vec::from_iter(hashes.iter().filter_map(likely));
        fetch_together(likely.iter().map(|code| self.entries[*code].class));
        let ends = |word: &Word| [word.start, word.start + word.typed_len as usize + word.folded_len as usize];
        let bytes =
            likely.iter().map(|code| ends(&self.entries[*code]).map(|at| self.text.as_bytes().get(at).copied()));
        fetch_together(bytes);
        (0..typed.len()).map(|at| self.add_folded(typed[at].as_ref(), &folded[at], hashes[at])).collect()
    }

    /// The table keeps 32 bits of each hash, so that it can grow without reading the words again.
    fn hash(&self, folded: &str) -> u32 {
        self.hasher.hash_one(folded) as u32
    }

    fn add_folded(&mut self, typed: &str, folded: &str, hash: u32) -> i64 {
        let code = self.entries.len() as u32;
        let same =
            |(known, code): &(u32, u32)| *known == hash && self.entries[*code as usize].folded(&self.text) == folded;
        let class = match self.classes.entry(spread(hash), same, |(hash, _)| spread(*hash)) {
            Entry::Occupied(entry) => entry.get().1,
            Entry::Vacant(entry) => entry.insert((hash, code)).get().1,
        };
        if class != code && self.typed(class.into()) == typed {
            return class.into();
        }
        self.entries.push(Word {
            start: self.text.len(),
            typed_len: typed.len() as u32,
            folded_len: folded.len() as u32,
            class,
        });
        self.text.push_str(typed);
        self.text.push_str(folded);
        code.into()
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
        self.entries[code as usize].class.into()
    }
}
