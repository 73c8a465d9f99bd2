//! How one entrant stands to another: the key that parts them, with the figures of both.

use super::keys::{Key, Nature, level_on};
use super::row::RowWords;
use crate::engine::plan::RankingPlan;
use crate::ids::Row;
use crate::message::{Origin, Phrase};
use crate::order::Direction;
use crate::rules::spec::Settled;
use crate::value::{Kind, Value};

/// The first known key in which two entrants differ, after those in which they are level.
pub struct Difference<'a> {
    level: &'a [Key<'a>],
    key: Key<'a>,
    own: RowWords<'a>,
    other: RowWords<'a>,
}

/// What parted them. `how` is the variant of the sentence, and only `figures` has the last two.
struct Parting {
    how: &'static str,
    name: Phrase,
    own: Phrase,
    other: Phrase,
}

/// How the entrant stands to another with whom it is level, if a person has decided that.
pub fn by_decision(own: RowWords, plan: &RankingPlan, keys: &[Key], other: Row, is_ahead: bool) -> Option<Phrase> {
    let [ahead, behind] = if is_ahead { [own.row, other] } else { [other, own.row] };
    let decision = own.record.decision_between(plan, ahead, behind)?;
    let why = match (&decision.why, decision.settled) {
        (Some(why), _) => Phrase::name(why),
        (None, Settled::ByLots) => say!("decision-lots"),
        (None, _) => say!("decision-organiser"),
    };
    let (who, level) =
        (own.record.called(Some(plan), other).unwrap_or_else(|| say!("who-another")), level_on(own, keys)?);
    Some(match is_ahead {
        true => say!("decision-won", level = level, why = why, who = who),
        false => say!("decision-lost", level = level, why = why, who = who),
    })
}

impl<'a> Difference<'a> {
    pub fn find(own: RowWords<'a>, keys: &'a [Key<'a>], other: Row) -> Option<Difference<'a>> {
        let at = keys.iter().position(|key| !own.record.frame.same(key.term(), own.row, other))?;
        Some(Difference { level: &keys[..at], key: keys[at], own, other: RowWords { row: other, ..own } })
    }

    pub fn is_tie_break(&self) -> bool {
        !self.level.is_empty()
    }

    pub fn is_head_to_head(&self) -> bool {
        matches!(self.key.nature, Nature::HeadToHead)
    }

    /// How many keys had a part in it.
    pub fn depth(&self) -> usize {
        self.level.len() + 1
    }

    /// Where the first key decides, and is a number or a time.
    fn gap(&self) -> Option<Phrase> {
        let kind = self.key.bound.scale().filter(|_| !self.is_tie_break() && matches!(self.key.nature, Nature::Figure));
        let [own, other] = [self.own, self.other].map(|it| it.record.frame.value(self.key.term(), it.row));
        self.own.gap(kind?, own, other)
    }

    /// A difference, and a figure beside one below zero, is written with its sign.
    fn figures(&self) -> [Phrase; 2] {
        let (record, term, both) = (self.own.record, self.key.term(), [self.own, self.other]);
        if term.style.kind != Kind::Number {
            return both.map(|it| it.term(term));
        }
        let number = |it: RowWords| record.frame.value(term, it.row);
        let has_signs = term.label.to_ascii_lowercase().ends_with("difference")
            || both.iter().any(|it| number(*it).is_some_and(|value| value < Value::whole(0)));
        both.map(|it| {
            let lacks_plus = has_signs
                && number(it).is_some_and(|value| value > Value::whole(0))
                && record.text(term, it.row).starts_with(|c: char| c.is_ascii_digit());
            if lacks_plus { say!("value-plus", value = it.term(term)) } else { it.term(term) }
        })
    }

    fn parting(&self) -> Parting {
        let (record, key) = (self.own.record, &self.key.bound.expr);
        let with_figures = |name, [own, other]: [Phrase; 2]| Parting { how: "figures", name, own, other };
        let without = |how, name| Parting { how, name, own: Phrase::default(), other: Phrase::default() };
        let name = self.key.name(record);
        match (self.key.nature, record.frame.series(&key.term)) {
            (Nature::Figure, _) => with_figures(name, self.figures()),
            (Nature::Classes(column), _) => with_figures(name, [self.own, self.other].map(|it| it.shown(column))),
            (Nature::Lottery, _) => without("lottery", name),
            (Nature::Decision, _) => without("decision", name),
            (Nature::Countback, Some(series)) => {
                let shared = series.shared(self.own.row, self.other.row);
                let result = |it: RowWords| it.rough(&key.term.style, series.of(it.row, shared).next().flatten());
                let name = match shared {
                    0 => say!("key-best"),
                    _ => say!("key-nth-best", nth = Phrase::nth(shared + 1).with_origin(Origin::Row)),
                };
                with_figures(name, [self.own, self.other].map(result))
            }
            _ => without("other", name),
        }
    }

    /// How the entrant stands to `who`, its neighbour.
    pub fn standing(&self, who: Phrase, is_ahead: bool) -> Phrase {
        self.sentence(who, is_ahead, self.parting())
    }

    /// Why the entrant missed a tier, of which the other is the `last`.
    pub fn behind(&self, last: Phrase) -> Phrase {
        let parting = self.parting();
        self.sentence(last, false, Parting { other: parting.other.common(), ..parting })
    }

    fn sentence(&self, who: Phrase, is_ahead: bool, Parting { how, name, own, other }: Parting) -> Phrase {
        let how = Phrase::case(how);
        match (self.gap(), level_on(self.own, self.level), is_ahead) {
            (Some(gap), _, true) => say!("rank-ahead-by", who = who, gap = gap, key = name, own = own, other = other),
            (Some(gap), _, false) => say!("rank-behind-by", who = who, gap = gap, key = name, own = own, other = other),
            (_, None, true) => say!("rank-ahead", who = who, how = how, key = name, own = own, other = other),
            (_, None, false) => say!("rank-behind", who = who, how = how, key = name, own = own, other = other),
            (_, Some(level), true) => {
                say!("rank-level-ahead", who = who, level = level, how = how, key = name, own = own, other = other)
            }
            (_, Some(level), false) => {
                say!("rank-level-behind", who = who, level = level, how = how, key = name, own = own, other = other)
            }
        }
    }

    /// By how much the entrant missed `line`, which the other set, where one gap tells it all.
    pub fn shortfall(&self, line: Phrase) -> Option<Phrase> {
        let way = Phrase::case(match (self.key.bound.direction, self.key.bound.scale()?) {
            (Direction::Descending, _) => "short",
            (Direction::Ascending, Kind::Time) => "slower",
            (Direction::Ascending, _) => "over",
        });
        let (gap, key, [own, other]) = (self.gap()?, self.key.name(self.own.record), self.figures());
        Some(say!("award-missed-by", line = line, way = way, gap = gap, key = key, own = own, other = other.common()))
    }

    /// What the `last` to get a tier had. That is the same for all who missed it, unless a tie-break decided.
    pub fn theirs(&self, last: Phrase) -> Phrase {
        match self.key.nature {
            Nature::Figure if !self.is_tie_break() => {
                say!("award-last-had", who = last, figure = self.key.figure_had(self.other).common())
            }
            _ => self.behind(last),
        }
    }
}
