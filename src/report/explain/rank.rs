//! The reason for a rank: what separates the entrant from its neighbours, and who is level with it.

use std::ops::Range;

use super::draft::DraftReason;
use super::head_to_head;
use super::keys::{Key, Nature, level_on, told_keys};
use super::row::RowWords;
use super::standing::{Difference, by_decision};
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record};
use crate::ids::{Id, IdRange, Position, Row};
use crate::message::{Origin, Phrase};
use crate::order::Direction;
use crate::rules::spec::Method;
use crate::value::Kind;

/// How many of those who share a place the organiser hears of by name.
const NAMED: usize = 8;

pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a RankingPlan) {
    let (record, words) = (reason.record, reason.words());
    let place = record.ranking(reason.column).map(|ranking| {
        let (position, group) = reason.locate(plan, ranking);
        (ranking, position, ranking.groups[group].ranked())
    });
    reason.out_of = place.as_ref().filter(|(ranking, ..)| !ranking.is_partial).map(|(.., ranked)| ranked.size() as u64);
    if reason.value.is_empty() {
        reason.rule = words.failed(&plan.only);
        let why = words.why_unranked(plan).unwrap_or_else(|| say!("reason-not-shown"));
        reason.decided = Phrase::sentences([say!("rank-none"), why]);
        return;
    }
    let keys = &told_keys(record, plan)[..];
    let (mut sentences, mut depth) = (Vec::new(), 1);
    match place.filter(|(_, position, ranked)| ranked.contains(position)) {
        Some((ranking, position, ranked)) => {
            sentences = Place { words, plan, keys, ranking, position }.neighbours(&ranked);
            let beside =
                [position.before(), Some(position.plus(1))].into_iter().flatten().filter(|it| ranked.contains(it));
            let reach = |other| Difference::find(words, keys, ranking.row(other)).map_or(keys.len(), |it| it.depth());
            depth = beside.map(reach).fold(1, usize::max);
            reason.tables = head_to_head::tables(record, plan, ranking, ranking.row(position));
            if sentences.is_empty() && ranked.size() == 1 && !ranking.is_partial {
                sentences.push(say!("rank-alone"));
            }
        }
        None => reason.details.push(say!("rank-group-not-shown")),
    }
    let mut sentences = sentences.into_iter();
    let alone = || level_on(words, keys).map_or_else(|| say!("reason-not-shown"), |keys| say!("rank-by", keys = keys));
    reason.decided = sentences.next().unwrap_or_else(alone);
    reason.details.extend(sentences.chain(order(record, keys)));
    let worked = keys.iter().take(depth.min(record.most_values())).filter(|key| needs_working(key));
    reason.details.extend(worked.map(|key| words.working(&key.bound.expr.outline)));
}

fn needs_working(key: &Key) -> bool {
    let outline = &key.bound.expr.outline;
    matches!(key.nature, Nature::Figure | Nature::Conditions)
        && outline.parts.first().is_some_and(|first| !outline.calls("coalesce") || first.term().is_none())
}

/// `The order is by score (highest first), then penalty (lowest first).`
fn order(record: &Record, keys: &[Key]) -> Option<Phrase> {
    let key = |key: &Key| {
        let way = match (key.bound.scale().filter(|_| matches!(key.nature, Nature::Figure)), key.bound.direction) {
            (None, _) => return key.name(record),
            (Some(Kind::Date), Direction::Ascending) => "earliest",
            (Some(Kind::Date), Direction::Descending) => "latest",
            (_, Direction::Ascending) => "lowest",
            (_, Direction::Descending) => "highest",
        };
        say!("key-with-way", name = key.name(record), first = Phrase::case(way))
    };
    let more = (keys.len() > record.most_values()).then(|| say!("key-others"));
    let mut keys = Vec::from_iter(keys.iter().take(record.most_values()).map(key).chain(more));
    keys.dedup();
    let keys = keys.into_iter().reduce(|first, second| say!("key-then", first = first, second = second))?;
    Some(say!("rank-order", keys = keys))
}

/// A ranked entrant in its ranking.
struct Place<'a> {
    words: RowWords<'a>,
    plan: &'a RankingPlan,
    keys: &'a [Key<'a>],
    ranking: &'a Ranking,
    position: Position,
}

impl Place<'_> {
    /// What there is to say of those beside the entrant, with what matters most to it first: a tie, a tie-break, or
    /// else the gap to the next above.
    fn neighbours(&self, ranked: &Range<Position>) -> Vec<Phrase> {
        let tie = self.ranking.tie_at(self.position);
        let mut sentences = Vec::from_iter(self.level(&tie).map(|sentence| (0, sentence)));
        for (other, is_ahead) in [(tie.start.before(), false), (Some(tie.end), true)] {
            // With no key to tell, the neighbours would add nothing to the table itself.
            let other = other.filter(|other| !self.keys.is_empty() && ranked.contains(other));
            sentences.extend(other.and_then(|other| self.beside(self.ranking.row(other), is_ahead)));
        }
        sentences.sort_by_key(|(turn, _)| *turn);
        sentences.into_iter().map(|(_, sentence)| sentence).collect()
    }

    /// With its turn among the sentences.
    fn beside(&self, other: Row, is_ahead: bool) -> Option<(u8, Phrase)> {
        let Place { words, plan, keys, ranking, position } = *self;
        let who = self.who(other).unwrap_or_else(|| {
            let is_listed = Phrase::flag(ranking.is_partial);
            if is_ahead { say!("who-below", is_listed = is_listed) } else { say!("who-above", is_listed = is_listed) }
        });
        let Some(difference) = Difference::find(words, keys, other) else {
            if let Some(decided) = by_decision(words, plan, keys, other, is_ahead) {
                return Some((1, decided));
            }
            let (level, is_ahead) = (level_on(words, keys)?, Phrase::flag(is_ahead));
            return Some((1, say!("rank-level-not-shown", who = who, level = level, is_ahead = is_ahead)));
        };
        let (own, standing) = (ranking.row(position), difference.standing(who, is_ahead));
        let met = difference.is_head_to_head().then(|| head_to_head::between(words.record, plan, ranking, own, other));
        let turn = if difference.is_tie_break() { 1 } else { 2 };
        Some((turn, Phrase::sentences([standing].into_iter().chain(met.flatten()))))
    }

    /// Another entrant's name, or that of its team.
    fn who(&self, row: Row) -> Option<Phrase> {
        self.words.record.called(Some(self.plan), row)
    }

    fn level(&self, tie: &Range<Position>) -> Option<Phrase> {
        let Place { words, plan, keys, ranking, position } = *self;
        let (record, count) = (words.record, tie.size() - 1);
        // Where the teams are hidden, a row that ties may be the entrant's own.
        if count == 0 || !plan.each.iter().all(|each| record.knows(each)) {
            return None;
        }
        let mut others = tie.iter().filter(|other| *other != position).map(|other| ranking.row(other));
        let named = |row| self.who(row).unwrap_or_else(|| record.table.row_named(row));
        let who = match (record.knowledge.is_published(), count) {
            (false, _) => Phrase::some_of(count, others.take(NAMED).map(named)),
            (true, 1) => others.next().and_then(|row| self.who(row)).unwrap_or_else(|| say!("who-another")),
            (true, _) => {
                let others = if ranking.is_partial {
                    say!("who-others-listed", count = count)
                } else {
                    say!("who-others", count = count)
                };
                others.with_origin(Origin::Row)
            }
        };
        let is_shared = Phrase::flag(plan.method != Method::Ordinal);
        Some(match level_on(words, keys) {
            Some(level) => say!("rank-tied-on", who = who, level = level, is_shared = is_shared),
            None => say!("rank-tied", who = who, is_shared = is_shared),
        })
    }
}
