//! An entrant that has several rows, such as a team or an applicant, told once.

use std::collections::HashMap;

use super::explanation::ReasonTable;
use super::row::RowWords;
use crate::engine::plan::{RankingPlan, Step};
use crate::engine::record::{Outcome, Record};
use crate::expr::{BoundExpr, Term};
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::message::Phrase;
use crate::value::text::fold;

pub struct Entrant<'a> {
    /// The one that speaks for the others is first.
    pub rows: Vec<Row>,
    /// The ranking whose `each` it is an entrant of, where its rows have results of their own.
    pub ranking: Option<&'a RankingPlan>,
}

/// Puts together those of `rows` that `who` names as one entrant. The others stay by themselves.
pub fn gather<'a>(record: &'a Record, who: &str, rows: Vec<Row>) -> Vec<Entrant<'a>> {
    let is_named = |by: &[BoundExpr], row| by.iter().any(|by| fold(&record.text(&by.term, row)) == fold(who));
    let is_called = |plan, row| fold(&record.plain_name(plan, row)) == fold(who);
    // The row that stands for the entrant.
    let whole = |row: Row| {
        record.steps().find_map(|(column, step)| match (step, record.outcomes[column].as_ref()?) {
            (Step::Ranking(plan), Outcome::Ranking(ranking)) if !plan.each.is_empty() => (is_named(&plan.each, row)
                || is_called(Some(&**plan), row))
            .then(|| (ranking.leader(row), Some(&**plan))),
            (Step::Award(plan), Outcome::Award(award)) if is_named(&plan.one_per, row) || is_called(None, row) => {
                let value = |row: &Row| award.value(award.ranking.position(*row)).unwrap_or(usize::MAX);
                Some((award.choices.as_ref()?.beside(row).iter().copied().min_by_key(value)?, None))
            }
            _ => None,
        })
    };
    let (mut entrants, mut places) = (Vec::new(), HashMap::new());
    for row in rows {
        let (leader, ranking) = whole(row).unwrap_or((row, None));
        let at = *places.entry(leader).or_insert_with(|| {
            entrants.push(Entrant { rows: vec![leader], ranking });
            entrants.len() - 1
        });
        entrants[at].rows.extend((row != leader && ranking.is_some()).then_some(row));
    }
    entrants
}

/// In a list of matches: `v Brook`.
fn against(record: &Record, row: Row) -> Option<Phrase> {
    let other = record.name_of(Some(record.sides()?), record.frame.opponents.of(row)?)?;
    Some(say!("name-against", other = other))
}

impl Entrant<'_> {
    /// Whether a column's reason is the same for all its rows.
    pub fn shares(&self, record: &Record, column: NewColumn) -> bool {
        let is_same = |term: &Term| self.rows.iter().all(|row| record.frame.same(term, self.rows[0], *row));
        self.rows.len() == 1
            || match &record.plan.steps[column] {
                Some(Step::Formula(expr)) => is_same(&expr.term) && expr.reads.iter().all(is_same),
                _ => record.ranking(column).is_some_and(|ranking| {
                    self.rows.iter().all(|row| ranking.leader(*row) == ranking.leader(self.rows[0]))
                }),
            }
    }

    /// The results that its rows do not share.
    pub fn table(&self, record: &Record) -> Option<ReasonTable> {
        let is_own =
            |(column, step): &(NewColumn, &Step)| !matches!(step, Step::Join(_)) && !self.shares(record, *column);
        let own = record.steps().filter(is_own).map(|(column, _)| column);
        let own = Vec::from_iter(own.filter(|column| !record.vacant.is_moot(ColumnRef::New(*column))));
        let each = Vec::from_iter(self.ranking.iter().flat_map(|plan| &plan.each).filter_map(|each| each.term.column));
        let line = |row: &Row| {
            let words = RowWords { record, row: *row };
            let cell = |column: &NewColumn| match record.value_text(*column, *row) {
                text if text.is_empty() => Phrase::default(),
                text => words.column(ColumnRef::New(*column), text),
            };
            let label =
                words.among(&each).or_else(|| against(record, *row)).unwrap_or_else(|| record.table.row_named(*row));
            [label].into_iter().chain(own.iter().map(cell)).map(|cell| record.word(&cell)).collect()
        };
        let headings = own.iter().map(|column| record.spoken(record.name(ColumnRef::New(*column))));
        let more = self.rows.len().saturating_sub(record.most_values());
        (!own.is_empty()).then(|| ReasonTable {
            caption: record.word(&say!("explain-row-by-row")),
            headings: [String::new()].into_iter().chain(headings).collect(),
            rows: self.rows.iter().take(record.most_values()).map(line).collect(),
            note: if more > 0 { record.word(&say!("explain-more-rows", count = more)) } else { String::new() },
        })
    }
}
