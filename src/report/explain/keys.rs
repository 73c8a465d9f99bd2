//! Sentences that set one entrant's keys against another's.

use super::sentence::Sentence;
use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::expr::{BoundKey, Term};
use crate::ids::Row;
use crate::value::{Ratio, Style, Value};
use crate::wording::{listed, thousands};

/// The first known key in which two rows differ, after those in which they are the same.
pub struct Difference<'a> {
    same: &'a [BoundKey],
    key: &'a BoundKey,
    own: Row,
    other: Row,
}

impl<'a> Difference<'a> {
    pub fn find(record: &Record, plan: &'a RankingPlan, own: Row, other: Row) -> Option<Difference<'a>> {
        let keys = record.known_keys(plan);
        let at = keys.iter().position(|key| !record.frame.same(&key.expr.term, own, other))?;
        Some(Difference { same: &keys[..at], key: &keys[at], own, other })
    }
}

impl Sentence {
    pub fn key(&mut self, record: &Record, key: &Term, row: Row) -> &mut Sentence {
        self.value(row, key.column, record.key_text(key, row, record.most_values()))
    }

    /// `the same score, but penalty 12`, of the other entrant.
    pub fn difference(&mut self, record: &Record, difference: &Difference, names_key: bool) -> &mut Sentence {
        let Difference { same, key, own, other } = *difference;
        let (is_head_to_head, key) = (key.expr.rivals_in.is_some(), &key.expr.term);
        if !same.is_empty() {
            self.say(format!(
                "the same {}, but ",
                listed(same.iter().map(|key| key.expr.term.label.clone()), 4, "and")
            ));
        }
        if is_head_to_head {
            let is_ahead = record.frame.value(key, other) < record.frame.value(key, own);
            return self.say(if is_ahead { "a better record head to head" } else { "a worse record head to head" });
        }
        if names_key {
            self.say(format!("{} ", key.label));
        }
        // A long countback may be settled past the values that a reason lists.
        let series = record.frame.series(key).map(|series| (series, series.shared(own, other)));
        let Some((series, shared)) = series.filter(|(_, shared)| *shared >= record.most_values()) else {
            return self.key(record, key, other);
        };
        let [own, other] = [own, other].map(|row| {
            series
                .of(row, shared)
                .next()
                .map_or("no more".to_owned(), |value| key.style.show(value.as_ref(), &record.frame.words))
        });
        self.fill(format!("level for {} values, and then {other} against {own}", thousands(shared)))
    }

    /// `last in had score 85`, and `with_gap` also `, 15 more`.
    pub fn last_in(&mut self, record: &Record, difference: &Difference, with_gap: bool) -> &mut Sentence {
        self.say("last in had ").difference(record, difference, true).make_common();
        let [theirs, own] =
            [difference.other, difference.own].map(|row| record.frame.value(&difference.key.expr.term, row));
        let kind = difference.key.scale().filter(|kind| with_gap && kind.is_amount());
        let Some(((theirs, own), kind)) = theirs.zip(own).zip(kind) else { return self };
        let gap = theirs.ratio() - own.ratio();
        let (gap, way) = if gap < Ratio::ZERO { (-gap, " less") } else { (gap, " more") };
        self.say(", ").fill(Style::of(kind.clone()).show(Some(&Value::from_ratio(gap)), &record.frame.words)).say(way)
    }
}
