//! `each`, in a ranking or in the output: rows that are one entrant. The first of them stands for all, and the
//! others must agree with it. A row that `complete` added has no say: it goes with the typed ones.

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Events, Merged, Problem, Ranking, Standing};
use crate::expr::{BoundExpr, Frame, Term};
use crate::ids::{ColumnRef, Id, Row};
use crate::value::{Column, SetMark, Sets};
use std::collections::HashSet;
use std::sync::Arc;
use typed_index_collections::TiVec;

/// The sets of rows that are equal in `each`, and in any `others` besides.
pub fn equal_rows(each: &[BoundExpr], others: &[BoundExpr], frame: &Frame) -> Arc<Sets> {
    frame.sets(each.iter().chain(others).map(|expr| &expr.term))
}

/// Notes each entrant whose rows differ in one of `terms`. `pairs` are each row and the one that stands for it.
pub fn check_agreement(
    merged: Merged,
    each: &[BoundExpr],
    terms: &[Term],
    pairs: impl Iterator<Item = (Row, Row)>,
    frame: &Frame,
    events: &mut Events,
) {
    let mut noted = HashSet::new();
    for (row, first) in pairs.filter(|(row, first)| row != first && (frame.is_added(*first) || !frame.is_added(*row))) {
        if let Some(term) = terms.iter().find(|term| !frame.same(term, row, first)).filter(|_| noted.insert(first)) {
            let who = || each.iter().map(|each| each.term.clone()).collect();
            events.problem(|| Problem::RowsDisagree { merged, who: who(), term: term.clone(), row, first });
        }
    }
}

/// The same for the teams of a ranking; for the ranked ones only, unless `unranked_too`.
pub fn check_teams(
    plan: &RankingPlan,
    ranking: &Ranking,
    term: &Term,
    unranked_too: bool,
    frame: &Frame,
    events: &mut Events,
) {
    if ranking.entrants.as_ref().is_none_or(|entrants| frame.column(term.slot).per_set(entrants).is_some()) {
        return;
    }
    let pairs = Row::all(frame.rows).map(|row| (row, ranking.leader(row)));
    let pairs = pairs.filter(|(_, leader)| unranked_too || ranking.standing(*leader) == Standing::Ranked);
    check_agreement(Merged::ByRanking, &plan.each, std::slice::from_ref(term), pairs, frame, events);
}

/// Puts each added row in a group that its entrant's typed rows are in, unless the groups are races or the like.
pub fn group_added_rows(plan: &RankingPlan, frame: &mut Frame) {
    let Some((_, completed)) = frame.added.as_ref().filter(|_| !plan.each.is_empty()) else { return };
    let is_completed =
        |term: &Term| term.column.and_then(ColumnRef::as_input).is_some_and(|it| completed.contains(&it));
    let terms = Vec::from_iter(plan.within.iter().map(|within| &within.term).filter(|term| !is_completed(term)));
    if terms.is_empty() {
        return;
    }
    let entrants = equal_rows(&plan.each, &[], frame);
    for term in terms {
        let agree = |rows: &[Row]| rows.iter().all(|row| frame.is_added(*row) || frame.same(term, *row, rows[0]));
        let is_of_entrant = entrants.iter().all(agree);
        let mut taken_from = Vec::from_iter(0..frame.rows as u32);
        for rows in entrants.iter().filter(|rows| !frame.is_added(rows[0])) {
            let added = rows.iter().filter(|row| frame.is_added(**row));
            for row in added.filter(|row| is_of_entrant || frame.value(term, **row).is_none()) {
                taken_from[row.index()] = rows[0].index() as u32;
            }
        }
        frame.fill(term.slot, frame.column(term.slot).picked(&taken_from).into());
    }
}

/// Gives the rows of each entrant, and their standings. A team's ranked rows are one entrant, and any others that it has
/// are another.
pub fn form_teams(
    plan: &RankingPlan,
    standings: Option<Arc<Column>>,
    frame: &Frame,
) -> (Arc<Sets>, Option<Arc<Column>>) {
    let teams = equal_rows(&plan.each, &plan.within, frame);
    let all_have_names = plan.each.iter().all(|each| !frame.column(each.term.slot).has_blank());
    match standings.as_ref().map(|standings| standings.per_set(&teams)) {
        None if all_have_names => (teams, None),
        Some(Some(_)) if all_have_names => (teams, standings),
        _ => {
            let (leaders, standings) = divide_teams(&plan.each, &teams, standings.as_deref(), frame);
            let (mut entrants, mut marks) = (Sets::with_capacity(frame.rows), vec![SetMark::default(); frame.rows]);
            leaders.iter().for_each(|leader| entrants.push(&mut marks[leader.index()]));
            let entrants = Arc::new(entrants);
            let standings =
                Column::of_codes(entrants.len(), |entrant| standings[entrants.first(entrant.index())] as i64);
            (entrants.clone(), Some(Column::spread(standings, &entrants).into()))
        }
    }
}

/// For teams that are ranked in part, or have no name: the row that stands for each row, and each row's standing.
fn divide_teams(
    each: &[BoundExpr],
    teams: &Sets,
    standings: Option<&Column>,
    frame: &Frame,
) -> (TiVec<Row, Row>, TiVec<Row, Standing>) {
    let mut leaders: TiVec<Row, Row> = Row::all(frame.rows).collect();
    let mut new_standings: TiVec<Row, Standing> = vec![Standing::NoTeam; frame.rows].into();
    let is_ranked_itself = |row: &Row| Standing::of(standings, *row) == Standing::Ranked;
    let has_name = |team: &&[Row]| each.iter().all(|each| frame.value(&each.term, team[0]).is_some());
    for team in teams.iter().filter(has_name) {
        let typed = &team[..team.partition_point(|row| !frame.is_added(*row))];
        let of_added = typed.first().filter(|_| typed.len() < team.len()).map(is_ranked_itself);
        let of_added = of_added.filter(|first| typed.iter().all(|row| is_ranked_itself(row) == *first));
        let is_ranked = |row: &Row| of_added.filter(|_| frame.is_added(*row)).unwrap_or_else(|| is_ranked_itself(row));
        let (ranked, unranked) = (team.iter().find(|row| is_ranked(row)), team.iter().find(|row| !is_ranked(row)));
        for row in team {
            let (leader, own) = match (is_ranked(row), ranked) {
                (true, _) => (ranked, Standing::Ranked),
                (false, Some(_)) => (unranked, Standing::Remainder),
                (false, None) => (unranked, Standing::Unranked),
            };
            leaders[*row] = *leader.unwrap_or(row);
            new_standings[*row] = if leader == Some(row) { own } else { Standing::Member };
        }
    }
    (leaders, new_standings)
}
