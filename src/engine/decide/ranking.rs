//! Ranks the entrants of each group. One sort does it: by group, then by standing, then by the keys.

use super::head_to_head::head_to_head;
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::each::{check_teams, form_teams, group_added_rows};
use super::stop::{Stopped, evaluate_all};
use super::{decisions, numbering};
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Events, Group, NEW_GROUP, NEW_STANDING, Ranking, Standing};
use crate::expr::{BoundKey, Frame, Slot};
use crate::ids::{GroupId, Id, IdRange, Position, Row};
use crate::order::{Direction, Key, Sorted, sort_with_spare};
use crate::rules::spec::Method;
use crate::table::Table;
use crate::value::{Column, Value, Vector};

pub fn rank(plan: &RankingPlan, table: &Table, frame: &mut Frame, events: &mut Events) -> Result<Ranking, Stopped> {
    evaluate_all(plan.within.iter().chain(&plan.only).chain(&plan.each), frame, events)?;
    group_added_rows(plan, frame);
    let groups = group_keys(plan, frame);
    // The first key says who is ranked, which head to head must know.
    let (first, later) = plan.by.split_at(plan.by.iter().take(1).filter(|key| plan.league(key).is_none()).count());
    let mut keys = sort_keys(first, &groups, frame, events)?;
    let mut ranking = Ranking { standings: find_unranked(plan, frame), ..Ranking::default() };
    if plan.each.is_empty() {
        ranking.standings = without_added_strays(plan, ranking.standings, frame);
    } else {
        let (entrants, standings) = form_teams(plan, ranking.standings, frame);
        (ranking.entrants, ranking.standings) = (Some(entrants), standings);
    }
    for key in later {
        let earlier = [&groups[..], &keys].concat();
        if let Some(league) = plan.league(key) {
            head_to_head(plan, league, &earlier, &mut ranking, frame, events)?;
        }
        keys.push(events.or_stop(key.evaluate(frame, &earlier))?);
    }
    plan.by.iter().for_each(|key| check_teams(plan, &ranking, &key.expr.term, false, frame, events));
    events.stop_if_any()?;
    let standing = ranking.standings.iter().map(|standings| Key::numbers(standings, Direction::Ascending)).collect();
    let (mut sorted, spare) = sort_entrants(&ranking, [groups, standing, keys], frame.rows);
    ranking.groups = find_groups(&sorted.order, &sorted.marks, ranking.standings.as_deref());
    if plan.within.is_empty() && ranking.groups.is_empty() {
        // A table with no rows still has its one field, and its cut-offs.
        ranking.groups.push(Group::default());
    }
    // Unranked rows are shown in input order, whatever their later keys say.
    for group in &ranking.groups {
        sorted.order[(group.ranked_end..group.end).indexes()].sort_unstable();
    }
    decisions::settle(plan, &mut ranking, &mut sorted, table, frame, events);
    ranking.ranks = numbering::ranks(plan.method, &ranking.groups.raw, &sorted.marks, spare).into();
    ranking.in_halves = plan.method == Method::Fractional;
    (ranking.order, ranking.marks) = (sorted.order.into(), sorted.marks.into());
    Ok(ranking)
}

/// Under `each`, only the rows that stand for the others are sorted.
fn sort_entrants(ranking: &Ranking, mut levels: [Vec<Key>; 3], rows: usize) -> (Sorted, Vec<u32>) {
    let least_standing = ranking.standings.as_ref().and_then(|standings| standings.extent()?.bounds);
    if least_standing.is_some_and(|(least, _)| least != Standing::Ranked as i64) {
        // Nobody is ranked, as by a category that the table lacks.
        levels[2].clear();
    }
    let Some(entrants) = &ranking.entrants else { return sort_with_spare(rows, &levels) };
    levels.iter_mut().flatten().for_each(|key| *key = key.at_firsts(entrants));
    let (mut sorted, spare) = sort_with_spare(entrants.len(), &levels);
    sorted.order.iter_mut().for_each(|entrant| *entrant = entrants.first(entrant.index()));
    (sorted, spare)
}

pub fn group_keys(plan: &RankingPlan, frame: &Frame) -> Vec<Key> {
    plan.within.iter().map(|within| frame.ordered(&within.term, Direction::Ascending)).collect()
}

/// Works out each key in turn. Each is given the groups and the keys before it, and so who is still tied.
pub fn sort_keys(by: &[BoundKey], groups: &[Key], frame: &mut Frame, events: &mut Events) -> Result<Vec<Key>, Stopped> {
    let mut keys = groups.to_vec();
    for key in by {
        keys.push(events.or_stop(key.evaluate(frame, &keys))?);
    }
    Ok(keys.split_off(groups.len()))
}

/// Rows that fail `only` or have no first key. `None` when every row is ranked.
fn find_unranked(plan: &RankingPlan, frame: &Frame) -> Option<Arc<Column>> {
    let only = plan.only.as_ref().map(|only| frame.column(only.term.slot));
    let first = plan
        .by
        .first()
        .filter(|key| plan.league(key).is_none())
        .map(|key| frame.column(key.expr.term.slot))
        .filter(|first| first.has_blank());
    only.or(first)?;
    let sets = Column::common_sets(only.into_iter().chain(first));
    let [only, first] = [only, first].map(|column| column.map(|it| if sets.is_some() { it.kept() } else { &**it }));
    if only.is_some_and(|only| only.rows_where(true).next().is_none()) {
        return Some(Column::uniform(Some(Value::whole(Standing::Unranked as i64)), frame.rows).into());
    }
    let standings = Column::build(sets.map_or(frame.rows, |sets| sets.len()), |rows| {
        let values = |column: Option<&Column>| {
            column.map_or_else(|| Vector::whole(vec![1; rows.len()]), |column| column.vector(&rows))
        };
        let (mut codes, keys) = (values(only).into_codes(), values(first));
        for (at, code) in codes.iter_mut().enumerate() {
            *code = if (*code > 0) & !keys.is_blank(at) { Standing::Ranked } else { Standing::Unranked } as i64;
        }
        Vector::whole(codes)
    });
    Some(Arc::new(match sets {
        Some(sets) => Column::spread(standings, sets),
        None => standings,
    }))
}

/// A row that `complete` added, and whose group could not be told, is not ranked in a blank group of its own.
fn without_added_strays(plan: &RankingPlan, standings: Option<Arc<Column>>, frame: &Frame) -> Option<Arc<Column>> {
    let with_blanks = plan.within.iter().map(|within| frame.column(within.term.slot)).filter(|it| it.has_blank());
    let with_blanks = Vec::from_iter(with_blanks);
    if frame.added.is_none() || with_blanks.is_empty() {
        return standings;
    }
    let standing = |row: Row| match frame.is_added(row) && with_blanks.iter().any(|by| by.get(row).is_none()) {
        true => Standing::Unranked as i64,
        false => Standing::of(standings.as_deref(), row) as i64,
    };
    Some(Column::of_codes(frame.rows, standing).into())
}

/// Walks the runs of one standing. Each moves on the end of its own part of the group, and of all later parts.
fn find_groups(order: &[Row], marks: &[u8], standings: Option<&Column>) -> TiVec<GroupId, Group> {
    let mut groups = TiVec::new();
    let mut starts = memchr::memchr2_iter(NEW_GROUP, NEW_STANDING, marks).peekable();
    while let Some(at) = starts.next() {
        let (start, end) = (Position::new(at), Position::new(starts.peek().map_or(order.len(), |end| *end)));
        if marks[at] == NEW_GROUP {
            groups.push(Group { start, ranked_end: start, end: start });
        }
        let Some(group) = groups.last_mut() else { continue };
        if Standing::of(standings, order[at]) == Standing::Ranked {
            group.ranked_end = end;
        }
        group.end = end;
    }
    groups
}

/// Gives each ranked row the first place that its tie covers, and the size of that tie.
pub fn fill_ties(ranking: &Ranking, [firsts, sizes]: [Slot; 2], frame: &mut Frame) {
    let tie = |position: Position| {
        let group = ranking.groups[ranking.group_at(position)];
        (position < group.ranked_end).then(|| (group.start, ranking.tie_at(position)))
    };
    let first = |position| tie(position).map(|(start, tie)| Value::whole((start..tie.start).size() as i64 + 1));
    frame.fill(firsts, ranking.by_row(first));
    frame.fill(sizes, ranking.by_row(|position| tie(position).map(|(_, tie)| Value::whole(tie.size() as i64))));
}
