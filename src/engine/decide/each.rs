//! `each`, in a ranking or in the output: rows that are one entrant. The first of them stands for all, and the
//! others must agree with it.

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Events, Merged, Problem, Ranking, Standing};
use crate::expr::{BoundExpr, Frame, Term};
use crate::ids::{Id, Row};
use crate::order::{Groups, Key};
use crate::value::Column;
use std::collections::HashSet;
use typed_index_collections::TiVec;

/// The sets of rows that are equal in `each`, and in any `keys` besides.
pub fn equal_rows(each: &[BoundExpr], mut keys: Vec<Key>, frame: &Frame) -> Groups {
    keys.extend(each.iter().map(|each| frame.matching(&each.term)));
    Groups::new(frame.rows, keys)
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
    for (row, first) in pairs.filter(|(row, first)| row != first) {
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
    let pairs =
        ranking.leaders.iter().flat_map(|leaders| leaders.iter_enumerated().map(|(row, leader)| (row, *leader)));
    let pairs = pairs.filter(|(_, leader)| unranked_too || ranking.standing(*leader) == Standing::Ranked);
    check_agreement(Merged::ByRanking, &plan.each, std::slice::from_ref(term), pairs, frame, events);
}

/// Gives the row that stands for each row, and each row's standing. A team's ranked rows are one entrant, and any
/// others that it has are another.
pub fn form_teams(
    each: &[BoundExpr],
    groups: Vec<Key>,
    standings: Option<&Column>,
    frame: &Frame,
) -> (TiVec<Row, Row>, Column) {
    let mut leaders: TiVec<Row, Row> = Row::all(frame.rows).collect();
    let mut new_standings: TiVec<Row, Standing> = vec![Standing::NoTeam; frame.rows].into();
    let is_ranked = |row: &Row| Standing::of(standings, *row) == Standing::Ranked;
    let has_name = |team: &&[Row]| each.iter().all(|each| frame.value(&each.term, team[0]).is_some());
    for team in equal_rows(each, groups, frame).iter().filter(has_name) {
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
    (leaders, Column::of_codes(frame.rows, |row| new_standings[row] as i64))
}
