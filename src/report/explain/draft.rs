//! One column's reason for one row, while it is being put together.

use std::ops::Range;

use super::explanation::ReasonTable;
use super::row::RowWords;
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record, Verdict};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, GroupId, NewColumn, Position, Row};
use crate::message::Phrase;
use crate::rules::spec::Rule;

pub struct DraftReason<'a> {
    pub record: &'a Record,
    pub column: NewColumn,
    pub row: Row,
    pub value: String,
    pub group: Option<String>,
    pub out_of: Option<u64>,
    /// The one thing that decided it, and the rest.
    pub decided: Phrase,
    pub details: Vec<Phrase>,
    /// The condition that the entrant failed.
    pub rule: Option<&'a BoundExpr>,
    pub tiers: Vec<(&'a str, Verdict, Phrase)>,
    pub tables: Vec<ReasonTable>,
}

impl<'a> DraftReason<'a> {
    pub fn new(record: &'a Record, column: NewColumn, row: Row) -> DraftReason<'a> {
        let (group, out_of, decided, details, rule, tiers, tables) = Default::default();
        let value = record.value_text(column, row);
        DraftReason { record, column, row, value, group, out_of, decided, details, rule, tiers, tables }
    }

    pub fn words(&self) -> RowWords<'a> {
        RowWords { record: self.record, row: self.row }
    }

    fn name(&self) -> Phrase {
        self.record.noun(self.record.name(ColumnRef::New(self.column)))
    }

    fn cell(&self) -> Phrase {
        self.words().column(ColumnRef::New(self.column), self.value.clone())
    }

    fn is_ranking(&self) -> bool {
        matches!(self.record.spec().columns[self.column].rule, Rule::Ranking(_))
    }

    /// `no medal`, or `not qualified`.
    fn lack(&self) -> Phrase {
        let name = self.record.name(ColumnRef::New(self.column));
        let name = self.record.heading(name).unwrap_or(name);
        let is_participle = Phrase::flag(name.ends_with("ed") && !name.ends_with("eed"));
        say!("outcome-none", name = self.name(), is_participle = is_participle)
    }

    /// `2nd of 4 in North`; or `2 of 4 in North`, to follow the ranking's name.
    fn place(&self, is_ordinal: bool) -> Phrase {
        let place = match self.value.parse() {
            Ok(position) if is_ordinal => Phrase::nth_as(position, self.cell()),
            _ => say!("outcome-figure", value = self.cell()),
        };
        match (self.out_of.map(|count| count as usize), self.group.as_ref().map(Phrase::entrant)) {
            (Some(count), Some(group)) => say!("outcome-place-of-in", place = place, count = count, group = group),
            (Some(count), None) => say!("outcome-place-of", place = place, count = count),
            (None, Some(group)) => say!("outcome-place-in", place = place, group = group),
            (None, None) => say!("outcome-place", place = place),
        }
    }

    /// As one item of a line: `rank 2 of 4 in North`, or `no medal`.
    pub fn in_summary(&self) -> Phrase {
        if self.value.is_empty() {
            return self.lack();
        }
        let value = if self.is_ranking() { self.place(false) } else { self.cell() };
        say!("outcome-in-summary", name = self.name(), value = value)
    }

    /// As a heading: `Rank: 2nd of 4 in North`, or `No medal`.
    pub fn outcome(&self) -> Phrase {
        if self.value.is_empty() {
            return say!("outcome-heading-none", lack = self.lack());
        }
        let value = if self.is_ranking() { self.place(true) } else { self.cell() };
        say!("outcome-heading", name = self.name(), value = value)
    }

    /// As a sentence, beside the column's name: `2nd of 4.` A missing rank, and a formula, say it themselves.
    pub fn lead(&self) -> Phrase {
        let outcome = match (&self.record.spec().columns[self.column].rule, self.value.is_empty()) {
            (Rule::Ranking(_), false) => self.place(true),
            (Rule::Award(_), false) => self.record.tier_noun(self.column, &self.value),
            (Rule::Award(_), true) => self.lack(),
            _ => return Phrase::default(),
        };
        say!("outcome-sentence", outcome = outcome)
    }

    /// Finds the entrant in a ranking, and notes its group.
    pub fn locate(&mut self, plan: &RankingPlan, ranking: &Ranking) -> (Position, GroupId) {
        let position = ranking.position(self.row);
        let group = ranking.group_at(position);
        self.group = self.record.has_groups(plan).then(|| self.record.group_label(plan, ranking, group));
        (position, group)
    }

    /// Which of the first `count` tiers to tell. It says so if that is not all.
    pub fn tiers_to_tell(&mut self, count: usize) -> Range<usize> {
        let first = count.saturating_sub(self.record.knowledge.most_tiers());
        if first > 0 {
            self.details.push(say!("award-nothing-higher"));
        }
        first..count
    }

    /// For an entrant who got no tier.
    pub fn say_otherwise(&mut self) {
        if !self.value.is_empty() {
            self.details.push(say!("award-otherwise", value = Phrase::name(&self.value)));
        }
    }
}
