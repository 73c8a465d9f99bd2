//! `each`: rows that are one entrant. The first of them stands for all, and the others must agree with it.

use super::Run;
use super::ranking::{Ranking, standing};
use crate::error::Faults;
use crate::expr::BoundExpr;
use crate::order::{Groups, Key};
use crate::value::Column;
use crate::wording::{or_blank, quoted};
use std::collections::HashSet;
use std::sync::Arc;

pub struct Teams {
    pub columns: Vec<Arc<Column>>,
    leaders: Vec<u32>,
}

impl Teams {
    /// Gives the teams, and the standing of each row.
    pub(super) fn form(ranking: &Ranking, columns: Vec<Arc<Column>>, mut keys: Vec<Key>, run: &Run) -> (Teams, Column) {
        let rows = run.frame.rows;
        keys.extend(ranking.plan.each.iter().zip(&columns).map(|(each, column)| each.matching(column, &run.frame)));
        let (mut leaders, mut standings) = (Vec::from_iter(0..rows as u32), vec![standing::LONE as i8; rows]);
        let is_ranked = |row: &u32| ranking.standing(*row as usize) == standing::RANKED;
        for team in Groups::new(rows, keys)
            .iter()
            .filter(|team| columns.iter().all(|column| column.get(team[0] as usize).is_some()))
        {
            let (ranked, unranked) = (team.iter().find(|row| is_ranked(row)), team.iter().find(|row| !is_ranked(row)));
            for row in team {
                let (leader, own) = match (is_ranked(row), ranked) {
                    (true, _) => (ranked, standing::RANKED),
                    (false, Some(_)) => (unranked, standing::REMAINDER),
                    (false, None) => (unranked, standing::UNRANKED),
                };
                leaders[*row as usize] = *leader.unwrap_or(row);
                standings[*row as usize] = if leader == Some(row) { own } else { standing::MEMBER } as i8;
            }
        }
        (Teams { columns, leaders }, Column::of_codes(rows, |row| standings[row].into()))
    }

    pub fn leader(&self, row: usize) -> usize {
        self.leaders[row] as usize
    }
}

impl Ranking {
    /// Notes each team whose rows differ in `expression`.
    pub(super) fn check_teams(
        &self,
        run: &Run,
        expression: &BoundExpr,
        unranked_too: bool,
        differs: impl Fn(usize, usize) -> bool,
        show: impl Fn(usize) -> String,
        faults: &mut Faults,
    ) {
        let Some(teams) = &self.teams else { return };
        let mut noted = HashSet::new();
        for (row, leader) in
            teams.leaders.iter().map(|leader| *leader as usize).enumerate().filter(|(row, leader)| row != leader)
        {
            if (unranked_too || self.standing(leader) == standing::RANKED)
                && differs(row, leader)
                && noted.insert(leader)
            {
                faults.add(|| {
                    let (team, what) = (quoted(&self.label(run, row)), quoted(&expression.text));
                    let (here, there, line) = (or_blank(show(row)), or_blank(show(leader)), run.table.line(leader));
                    let by = crate::expr::as_name(&self.plan.each[0].text);
                    run.table
                        .row_fault(row, format!("{team} is one entrant, but {what} is {here} here and {there} on line {line}"))
                        .with_help(format!("correct the rows, or use one value for them all, such as sum(… within {by}) or max(… within {by})"))
                });
            }
        }
    }
}
