//! The reason for a rank: the entrant's keys, who is tied, and what separates it from its neighbours.

use super::draft::{DraftReason, NOT_SHOWN};
use super::head_to_head;
use super::keys::Difference;
use super::values::failed;
use crate::engine::plan::RankingPlan;
use crate::engine::record::Ranking;
use crate::ids::{ColumnRef, Id, IdRange, Position, Row};
use crate::rules::spec::Method;
use crate::wording::{counted, listed, or_blank, thousands};
use std::ops::Range;

pub fn explain(reason: &mut DraftReason, plan: &RankingPlan) {
    let ranking = reason.record.ranking(reason.column);
    let place = ranking.map(|ranking| {
        let (position, group) = reason.locate(plan, ranking);
        (ranking, position, ranking.groups[group].ranked())
    });
    reason.out_of = place.as_ref().filter(|(ranking, ..)| !ranking.is_partial).map(|(.., ranked)| ranked.size() as u64);
    if reason.value.is_empty() {
        return unranked(reason, plan);
    }
    if let Some(group) = &reason.group {
        let among =
            reason.out_of.map_or("In".to_owned(), |count| format!("Among the {} in", thousands(count as usize)));
        reason.text.say(format!("{among} {}: ", or_blank(group)));
    }
    own_keys(reason, plan);
    let Some((ranking, position, ranked)) = place.filter(|(_, position, ranked)| ranked.contains(position)) else {
        reason.text.say(" Ranked within a group that is not shown here.");
        return;
    };
    let tie = ranking.tie_at(position);
    ties(reason, plan, ranking, position, &tie);
    reason.tables = head_to_head::tables(reason.record, plan, ranking, ranking.row(position));
    // With no key to tell, the neighbours would add nothing to the table itself.
    let has_keys = !reason.record.known_keys(plan).is_empty();
    for (side, other) in [("above", tie.start.before()), ("below", Some(tie.end))] {
        if let Some(other) = other.filter(|other| has_keys && ranked.contains(other)) {
            neighbour(reason, side, plan, ranking.row(other));
        }
    }
    if ranking.is_partial && (tie.size() > 1 || (has_keys && ranked.size() > 1)) {
        reason.text.say(" This goes by those who are listed here.");
    }
}

fn own_keys(reason: &mut DraftReason, plan: &RankingPlan) {
    let (record, row, text) = (reason.record, reason.row, &mut reason.text);
    let keys = record.known_keys(plan);
    for (at, key) in keys.iter().filter(|key| plan.run(key).is_none()).enumerate() {
        text.say(format!("{}{} ", if at == 0 { "" } else { ", " }, key.expr.term.label)).key(
            record,
            &key.expr.term,
            row,
        );
    }
    text.say(match keys.iter().find(|key| plan.run(key).is_none()) {
        None if keys.is_empty() => "Ranked by details that are not shown here.",
        None => "Ranked by head to head.",
        Some(_) => ".",
    });
    for key in keys.iter().filter(|key| key.expr.term.column.is_none() && key.expr.reads.len() > 1) {
        text.reads(" Here ", record, &key.expr, row).say(".");
    }
    if !plan.each.is_empty() && plan.each.iter().all(|each| record.knows(each)) {
        text.say(" The rows of");
        for each in &plan.each {
            text.say(format!(" {} ", each.term.label)).term(record, &each.term, row);
        }
        text.say(" count as one entrant.");
    }
}

fn ties(reason: &mut DraftReason, plan: &RankingPlan, ranking: &Ranking, position: Position, tie: &Range<Position>) {
    let (record, count) = (reason.record, tie.size() - 1);
    // Where the teams are hidden, a row that ties may be the entrant's own.
    if count == 0 || !plan.each.iter().all(|each| record.knows(each)) {
        return;
    }
    let mut others =
        tie.iter().filter(|other| *other != position).map(|other| record.entrant(plan, ranking.row(other)));
    let who = match record.shown {
        Some(_) => counted(count, "other"),
        None => listed((0..count).map(|_| others.next().unwrap_or_default()), 8, "and"),
    };
    let end = if plan.method == Method::Ordinal { "; the order of the table numbers them." } else { "." };
    reason.text.say(" Tied with ").fill(who).say(end);
}

fn neighbour(reason: &mut DraftReason, side: &str, plan: &RankingPlan, other: Row) {
    let (record, text) = (reason.record, reason.text.say(format!(" Next {side}: ")));
    match Difference::find(record, plan, reason.row, other) {
        Some(difference) => text.difference(record, &difference, plan.by.len() > 1),
        None => text.say("separated by a detail that is not shown here"),
    };
    text.say(" (rank ")
        .value(other, Some(ColumnRef::New(reason.column)), record.value_text(reason.column, other))
        .say(").");
}

fn unranked(reason: &mut DraftReason, plan: &RankingPlan) {
    let (record, row, text) = (reason.record, reason.row, reason.text.say("Not ranked: "));
    let mut needed = plan.by.iter().take(1).map(|key| &key.expr).chain(&plan.each);
    let blank = needed.find(|expr| record.knows(expr) && record.frame.value(&expr.term, row).is_none());
    match (failed(record, &plan.only, row), blank) {
        (Some(only), _) => text.condition(record, only, row),
        (None, Some(expr)) if expr.term.column.is_some() => text.reads("", record, expr, row),
        (None, Some(expr)) => text.say(format!("{} has no value", expr.term.label)).reads(", as ", record, expr, row),
        (None, None) => text.say(NOT_SHOWN),
    }
    .say(".");
}
