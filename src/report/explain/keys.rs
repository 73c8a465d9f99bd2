//! Sentences that set one entrant's keys against another's.

use super::phrases::{name, whole};
use super::row::RowWords;
use super::sentence::{Sentence, words};
use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::expr::{BoundKey, Element};
use crate::ids::Row;
use crate::order::Direction;
use crate::value::Kind;
use crate::wording::nth;

pub fn key_name(record: &Record, key: &BoundKey) -> String {
    let outline = &key.expr.outline;
    let is_from_best = outline.calls(if key.direction == Direction::Ascending { "lowest" } else { "highest" });
    let k = outline.parts.first().filter(|_| is_from_best).and_then(|k| whole(record, k));
    k.map_or_else(|| name(record, outline), |k| format!("the {} best result", nth(k)))
}

/// Whether a key has a value to tell. Head to head and countback only have an order.
pub fn has_value(record: &Record, key: &BoundKey) -> bool {
    key.expr.rivals_in.is_none() && record.frame.series(&key.expr.term).is_none()
}

/// `points (6) and head to head`.
pub fn with_values(words: RowWords, keys: &[BoundKey]) -> Sentence {
    let key = |key: &BoundKey| match has_value(words.record, key) {
        true => words![key_name(words.record, key), " (", words.term(&key.expr.term), ")"],
        false => key_name(words.record, key).into(),
    };
    Sentence::list(keys.iter().map(key), 5)
}

/// The first known key in which two entrants differ, after those in which they are level.
pub struct Difference<'a> {
    level: &'a [BoundKey],
    key: &'a BoundKey,
    own: RowWords<'a>,
    other: RowWords<'a>,
}

impl<'a> Difference<'a> {
    pub fn find(own: RowWords<'a>, plan: &'a RankingPlan, other: Row) -> Option<Difference<'a>> {
        let keys = own.record.known_keys(plan);
        let at = keys.iter().position(|key| !own.record.frame.same(&key.expr.term, own.row, other))?;
        Some(Difference { level: &keys[..at], key: &keys[at], own, other: RowWords { row: other, ..own } })
    }

    pub fn is_tie_break(&self) -> bool {
        !self.level.is_empty()
    }

    /// How many keys had a part in it.
    pub fn depth(&self) -> usize {
        self.level.len() + 1
    }

    /// Where the first key decides, and is a number or a time.
    fn gap(&self) -> Option<Sentence> {
        let [own, other] = [self.own, self.other].map(|it| it.record.frame.value(&self.key.expr.term, it.row));
        self.own.gap(self.key.scale().filter(|_| !self.is_tie_break())?, own, other)
    }

    /// `penalty: 320 against 300`.
    fn deciding_key(&self) -> Sentence {
        let (record, key, name) = (self.own.record, &self.key.expr, key_name(self.own.record, self.key));
        let Some(series) = record.frame.series(&key.term) else {
            return match has_value(record, self.key) {
                true => words![name, ": ", self.own.term(&key.term), " against ", self.other.term(&key.term)],
                false => name.into(),
            };
        };
        // What is counted back by way of arithmetic is no result that anyone knows.
        if key.outline.parts.iter().any(|part| matches!(part.element, Element::Chain(_))) {
            return "the results taken one by one".into();
        }
        let shared = series.shared(self.own.row, self.other.row);
        let [own, other] = [self.own, self.other].map(|it| {
            Sentence::fill(record.rough(&key.term.style, series.of(it.row, shared).next().flatten().as_ref()))
        });
        let which = if shared == 0 { Sentence::default() } else { Sentence::fill(nth(shared + 1)).and(" ") };
        words!["the ", which, "best result: ", own, " against ", other]
    }

    /// How the entrant stands to `who`, the other.
    pub fn standing(&self, who: Sentence, is_ahead: bool) -> Sentence {
        let (record, term) = (self.own.record, &self.key.expr.term);
        let (side, side_of) = if is_ahead { ("ahead", "ahead of ") } else { ("behind", "behind ") };
        match self.gap() {
            Some(gap) => words![key_name(record, self.key), " ", self.own.term(term), " is ", gap, " ", side_of, who],
            None if self.is_tie_break() => {
                let level = with_values(self.own, self.level);
                words!["level with ", who, " on ", level, ", and ", side, " on ", self.deciding_key()]
            }
            None => words![side_of, who, " on ", self.deciding_key()],
        }
    }

    /// `score 82, and this is 0.5 short`, where one gap tells it all.
    pub fn shortfall(&self) -> Option<Sentence> {
        let way = match (self.key.direction, self.key.scale()?) {
            (Direction::Descending, _) => " short",
            (Direction::Ascending, Kind::Time) => " slower",
            (Direction::Ascending, _) => " over",
        };
        Some(words![self.theirs(), ", and this is ", self.gap()?, way])
    }

    /// `score 82`, or `the same solved and penalty 300`.
    pub fn theirs(&self) -> Sentence {
        let record = self.own.record;
        let level = Sentence::list(self.level.iter().map(|key| key_name(record, key).into()), 4);
        let key = match has_value(record, self.key) {
            true => words![key_name(record, self.key), " ", self.other.term(&self.key.expr.term).common()],
            false => words!["the edge on ", key_name(record, self.key)],
        };
        if self.is_tie_break() { words!["the same ", level, ", with ", key] } else { key }
    }

    /// Why the entrant missed a tier, of which the other is `last`.
    pub fn behind(&self, last: &str) -> Sentence {
        self.shortfall().map_or_else(|| self.standing(last.into(), false), |shortfall| words![last, " had ", shortfall])
    }
}
