//! One column's reason for one row, while it is being put together.

use std::ops::Range;

use super::explanation::ReasonTable;
use super::row::RowWords;
use super::sentence::{Sentence, words};
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record, Verdict};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, GroupId, NewColumn, Position, Row};
use crate::rules::spec::Rule;
use crate::wording::{or_blank, thousands};

/// What a published reason says wherever the shown facts do not explain a result.
pub const NOT_SHOWN: &str = "this was decided by details that are not shown here";

/// How many tiers a published reason tells. All of a thousand, for every row, would swamp the page.
const PUBLISHED_TIERS: usize = 10;

pub struct DraftReason<'a> {
    pub record: &'a Record,
    pub column: NewColumn,
    pub row: Row,
    pub value: String,
    pub group: Option<String>,
    pub out_of: Option<u64>,
    /// The one thing that decided it, and the rest.
    pub decided: Sentence,
    pub details: Sentence,
    /// The condition that the entrant failed.
    pub rule: Option<&'a BoundExpr>,
    pub tiers: Vec<(&'a str, Verdict, Sentence)>,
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

    /// `rank 2 of 4 in North`, or `no medal`. `joint` follows the column's name.
    pub fn outcome(&self, joint: &str) -> Sentence {
        let (record, column) = (self.record, ColumnRef::New(self.column));
        let name = record.spoken(record.name(column));
        if self.value.is_empty() {
            // As in `not qualified`.
            return words![if name.ends_with("ed") && !name.ends_with("eed") { "not " } else { "no " }, name];
        }
        let outcome = words![name, joint, Sentence::value(self.row, Some(column), self.value.clone())];
        let Rule::Ranking(_) = record.spec().columns[self.column].rule else { return outcome };
        let of = self.out_of.map(|count| format!(" of {}", thousands(count as usize)));
        let group = self.group.as_ref().map(|group| format!(" in {}", or_blank(group)));
        words![outcome, of.unwrap_or_default(), group.unwrap_or_default()]
    }

    /// Finds the entrant in a ranking, and notes its group.
    pub fn locate(&mut self, plan: &RankingPlan, ranking: &Ranking) -> (Position, GroupId) {
        let position = ranking.position(self.row);
        let group = ranking.group_at(position);
        self.group = (!plan.within.is_empty()).then(|| self.record.group_label(plan, ranking, group));
        (position, group)
    }

    /// Which of the first `count` tiers to tell. It says so if that is not all.
    pub fn tiers_to_tell(&mut self, count: usize) -> Range<usize> {
        let first = if self.record.shown.is_some() { count.saturating_sub(PUBLISHED_TIERS) } else { 0 };
        if first > 0 {
            self.details.add("it got nothing higher than these either");
        }
        first..count
    }

    /// For an entrant who got no tier.
    pub fn say_otherwise(&mut self) {
        if !self.value.is_empty() {
            self.details.add(format!("with none of these, it is {}", or_blank(&self.value)));
        }
    }
}
