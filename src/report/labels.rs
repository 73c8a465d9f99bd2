//! How messages and reports name a row, a group or a key's value.

use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record};
use crate::expr::Term;
use crate::ids::{GroupId, Row};
use crate::wording::thousands;

impl Record {
    /// The most values that one reason lists. A page has a reason for every row, so it lists fewer.
    pub fn most_values(&self) -> usize {
        if self.shown.is_some() { 12 } else { 30 }
    }

    pub fn label(&self, row: Row) -> String {
        let cells = self.naming.iter().map(|column| self.table.cell(row, *column));
        let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
        if cells.is_empty() { self.table.line_name(row) } else { cells.join(" ") }
    }

    pub fn joined<'a>(&self, terms: impl IntoIterator<Item = &'a Term>, row: Row) -> String {
        Vec::from_iter(terms.into_iter().map(|term| self.text(term, row))).join(", ")
    }

    /// The entrant that a row belongs to: under `each`, its team.
    pub fn entrant(&self, plan: &RankingPlan, row: Row) -> String {
        let team = self.joined(plan.each.iter().map(|each| &each.term), row);
        if team.is_empty() { self.label(row) } else { team }
    }

    /// The values of a row's group.
    pub fn group_of(&self, plan: &RankingPlan, row: Row) -> String {
        self.joined(plan.within.iter().map(|within| &within.term), row)
    }

    /// The same as the first of the group's rows spells them.
    pub fn group_label(&self, plan: &RankingPlan, ranking: &Ranking, group: GroupId) -> String {
        let first = (!plan.within.is_empty()).then(|| ranking.first_row(group)).flatten();
        first.map_or(String::new(), |row| self.group_of(plan, row))
    }

    /// A key's value; for a countback, at most `most` of its values.
    pub fn key_text(&self, key: &Term, row: Row, most: usize) -> String {
        let Some(series) = self.frame.series(key) else { return self.text(key, row) };
        let values = series.of(row, 0);
        let more = (values.len() > most).then(|| format!("and {} more", thousands(values.len() - most)));
        Vec::from_iter(values.take(most).map(|value| key.style.show(value.as_ref(), &self.frame.words)).chain(more))
            .join(" ")
    }
}
