//! One column's reason for one row, while it is being put together.

use std::ops::Range;

use super::explanation::ReasonTable;
use super::sentence::Sentence;
use crate::engine::plan::RankingPlan;
use crate::engine::record::{Ranking, Record, Verdict};
use crate::ids::{GroupId, NewColumn, Position, Row};

/// What a published reason says wherever the shown facts do not explain a result.
pub const NOT_SHOWN: &str = "decided by details that are not shown here";

/// How many tiers a published reason tells. All of a thousand, for every row, would swamp the page.
const PUBLISHED_TIERS: usize = 10;

pub struct DraftReason<'a> {
    pub record: &'a Record,
    pub column: NewColumn,
    pub row: Row,
    pub value: String,
    pub group: Option<String>,
    pub out_of: Option<u64>,
    pub text: Sentence,
    pub tiers: Vec<(&'a str, Verdict, Sentence)>,
    pub tables: Vec<ReasonTable>,
}

impl<'a> DraftReason<'a> {
    pub fn new(record: &'a Record, column: NewColumn, row: Row) -> DraftReason<'a> {
        let (group, out_of, text, tiers, tables) = Default::default();
        DraftReason { record, column, row, value: record.value_text(column, row), group, out_of, text, tiers, tables }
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
            self.text.say("It did not get any of the tiers above these.");
        }
        first..count
    }

    /// For an entrant who got no tier.
    pub fn say_otherwise(&mut self) {
        if !self.value.is_empty() {
            self.text.then(" ").say(format!("With none of these, it is {}.", self.value));
        }
    }
}
