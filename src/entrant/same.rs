//! What `input.same` says of the spellings in one column.

use std::collections::HashMap;

use crate::rules::spec::Spec;
use crate::value::text::fold;

#[derive(Default)]
pub struct Spellings<'a> {
    /// Each entrant's spellings, from the one that is written.
    entrants: Vec<Vec<&'a str>>,
    by_folded: HashMap<String, usize, foldhash::fast::RandomState>,
}

impl<'a> Spellings<'a> {
    /// For a column that goes by any of these keys. The two sides of a join's key share their spellings, or they would
    /// no longer match.
    pub fn of(spec: &'a Spec, keys: &[&str]) -> Spellings<'a> {
        let is_meant = |key: &str| {
            let mut pairs =
                spec.joins().flat_map(|(_, join)| &join.on).map(|[theirs, ours]| [&*theirs.key, &*ours.key]);
            keys.contains(&key) || pairs.any(|pair| pair.contains(&key) && pair.iter().any(|side| keys.contains(side)))
        };
        let mut spellings = Spellings::default();
        for list in spec.input.same.iter().filter(|same| is_meant(&same.column.key)).flat_map(|same| &same.entrants) {
            spellings.add(list);
        }
        spellings
    }

    fn add(&mut self, list: &'a [String]) {
        let Some(first) = list.first() else { return };
        let entrant = self.entrant(&fold(first)).unwrap_or_else(|| {
            self.entrants.push(Vec::new());
            self.entrants.len() - 1
        });
        for spelling in list {
            self.by_folded.entry(fold(spelling).into_owned()).or_insert_with(|| {
                self.entrants[entrant].push(spelling);
                entrant
            });
        }
    }

    fn entrant(&self, folded: &str) -> Option<usize> {
        self.by_folded.get(folded).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.entrants.is_empty()
    }

    /// The spellings of the entrant whom `text` means, from the one that is written; none if it is not listed.
    pub fn all(&self, text: &str) -> &[&'a str] {
        self.entrant(&fold(text)).map_or(&[], |entrant| &self.entrants[entrant])
    }

    /// What to write in the place of `text`, if that is something else.
    pub fn respelled(&self, text: &str) -> Option<&'a str> {
        self.all(text).first().copied().filter(|first| *first != text)
    }
}
