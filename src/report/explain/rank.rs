//! The reason for a rank: what separates the entrant from its neighbours, and who is level with it.

use std::ops::Range;

use super::draft::{DraftReason, NOT_SHOWN};
use super::head_to_head;
use super::keys::{Difference, has_value, key_name, with_values};
use super::row::RowWords;
use super::sentence::{Sentence, words};
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record};
use crate::expr::BoundKey;
use crate::ids::{Id, IdRange, Position, Row};
use crate::order::Direction;
use crate::rules::spec::Method;
use crate::value::Kind;
use crate::wording::{counted, listed};

pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a RankingPlan) {
    let (record, words) = (reason.record, reason.words());
    let place = record.ranking(reason.column).map(|ranking| {
        let (position, group) = reason.locate(plan, ranking);
        (ranking, position, ranking.groups[group].ranked())
    });
    reason.out_of = place.as_ref().filter(|(ranking, ..)| !ranking.is_partial).map(|(.., ranked)| ranked.size() as u64);
    if reason.value.is_empty() {
        reason.rule = words.failed(&plan.only);
        return reason
            .decided
            .add(words.why_unranked(plan).map_or(NOT_SHOWN.into(), |why| words!["not ranked, as ", why]));
    }
    let keys = record.known_keys(plan);
    let (mut clauses, mut depth) = (Vec::new(), 1);
    match place.filter(|(_, position, ranked)| ranked.contains(position)) {
        Some((ranking, position, ranked)) => {
            clauses = neighbours(words, plan, ranking, position, &ranked);
            let beside =
                [position.before(), Some(position.plus(1))].into_iter().flatten().filter(|it| ranked.contains(it));
            let reach = |other| Difference::find(words, plan, ranking.row(other)).map_or(keys.len(), |it| it.depth());
            depth = beside.map(reach).fold(1, usize::max);
            reason.tables = head_to_head::tables(record, plan, ranking, ranking.row(position));
            if clauses.is_empty() && ranked.size() == 1 && !ranking.is_partial {
                clauses.push("nobody else is ranked here".into());
            }
        }
        None => reason.details.add("the rank is within a group that is not shown here"),
    }
    let mut clauses = clauses.into_iter();
    let alone = || if keys.is_empty() { NOT_SHOWN.into() } else { words!["it goes by ", with_values(words, keys)] };
    reason.decided.add(clauses.next().unwrap_or_else(alone));
    clauses.for_each(|clause| reason.details.add(clause));
    reason.details.add(order(record, keys));
    for key in
        keys.iter().take(depth.min(record.most_values())).filter(|key| has_value(record, key) && needs_working(key))
    {
        reason.details = std::mem::take(&mut reason.details).joined(" ", words.working(&key.expr.outline));
    }
}

fn needs_working(key: &BoundKey) -> bool {
    let outline = &key.expr.outline;
    outline.parts.first().is_some_and(|first| !outline.calls("coalesce") || first.term().is_none())
}

/// `the order is by score (highest first), then penalty (lowest first)`.
fn order(record: &Record, keys: &[BoundKey]) -> Sentence {
    let key = |key: &BoundKey| {
        let way = match (key.scale(), key.direction) {
            (None, _) => "",
            (Some(Kind::Date), Direction::Ascending) => " (earliest first)",
            (Some(Kind::Date), Direction::Descending) => " (latest first)",
            (_, Direction::Ascending) => " (lowest first)",
            (_, Direction::Descending) => " (highest first)",
        };
        key_name(record, key) + way
    };
    let more = (keys.len() > record.most_values()).then(|| "others".to_owned());
    let keys = Vec::from_iter(keys.iter().take(record.most_values()).map(key).chain(more));
    if keys.is_empty() { Sentence::default() } else { words!["the order is by ", keys.join(", then ")] }
}

/// What there is to say of those beside the entrant, with what matters most to it first: a tie, a tie-break, or else the
/// gap to the next above.
fn neighbours(
    words: RowWords,
    plan: &RankingPlan,
    ranking: &Ranking,
    position: Position,
    ranked: &Range<Position>,
) -> Vec<Sentence> {
    let (record, tie) = (words.record, ranking.tie_at(position));
    let mut clauses = Vec::from_iter(level(words, plan, ranking, position, &tie).map(|clause| (0, clause)));
    // With no key to tell, the neighbours would add nothing to the table itself.
    let has_keys = !record.known_keys(plan).is_empty();
    for (other, is_ahead) in [(tie.start.before(), false), (Some(tie.end), true)] {
        let Some(other) = other.filter(|other| has_keys && ranked.contains(other)) else { continue };
        let (other, listed) = (ranking.row(other), if ranking.is_partial { " listed" } else { "" });
        let who = who(record, plan, other)
            .unwrap_or_else(|| words!["the next", listed, if is_ahead { " below" } else { " above" }]);
        clauses.push(match Difference::find(words, plan, other) {
            Some(difference) => (if difference.is_tie_break() { 1 } else { 2 }, difference.standing(who, is_ahead)),
            None => {
                let (level, side) =
                    (with_values(words, record.known_keys(plan)), if is_ahead { "ahead" } else { "behind" });
                (1, words!["level with ", who, " on ", level, ", and ", side, " on a detail that is not shown here"])
            }
        });
    }
    clauses.sort_by_key(|(turn, _)| *turn);
    clauses.into_iter().map(|(_, clause)| clause).collect()
}

/// Another entrant's name, or that of its team.
fn who(record: &Record, plan: &RankingPlan, row: Row) -> Option<Sentence> {
    let columns = match &plan.each[..] {
        [] => record.names(),
        each => each.iter().map(|each| each.term.column.filter(|_| record.knows(each))).collect::<Option<_>>()?,
    };
    Some(RowWords { record, row }.called(columns)).filter(|name| !name.is_empty())
}

fn level(
    words: RowWords,
    plan: &RankingPlan,
    ranking: &Ranking,
    position: Position,
    tie: &Range<Position>,
) -> Option<Sentence> {
    let (record, count) = (words.record, tie.size() - 1);
    // Where the teams are hidden, a row that ties may be the entrant's own.
    if count == 0 || !plan.each.iter().all(|each| record.knows(each)) {
        return None;
    }
    let mut others = tie.iter().filter(|other| *other != position).map(|other| ranking.row(other));
    let named = |row| who(record, plan, row).map_or_else(|| record.label(row), |name| name.to_string());
    let others = match (&record.shown, count) {
        (None, _) => listed((0..count).map(|_| others.next().map(named).unwrap_or_default()), 8, "and").into(),
        (Some(_), 1) => others.next().and_then(|row| who(record, plan, row)).unwrap_or_else(|| "another".into()),
        (Some(_), _) => Sentence::fill(counted(count, "other") + if ranking.is_partial { " listed here" } else { "" }),
    };
    let end = if plan.method == Method::Ordinal { "the order of the entries decided" } else { "the place is shared" };
    Some(
        words!["level with ", others].joined(" on ", with_values(words, record.known_keys(plan))).and(", so ").and(end),
    )
}
