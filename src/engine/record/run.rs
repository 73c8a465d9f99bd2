//! The record of a whole run.

use std::sync::Arc;

use typed_index_collections::TiVec;

use super::award::Award;
use super::knowledge::Knowledge;
use super::listed::ListedAward;
use super::naming::Namings;
use super::output::Output;
use super::ranking::Ranking;
use super::vacant::Vacant;
use crate::engine::plan::{AwardPlan, DecisionPlan, Plan, RankingPlan, Resolved, Step};
use crate::expr::{BoundExpr, BoundKey, Frame, Slot, Term};
use crate::ids::{ColumnRef, InputColumn, NewColumn, Row};
use crate::order::Key;
use crate::rules::spec::{Decision, Settled, Spec};
use crate::table::Table;
use crate::value::text::fold;
use crate::value::{Column, Value};

pub struct Record {
    pub resolved: Arc<Resolved>,
    pub plan: Plan,
    pub table: Table,
    pub frame: Frame,
    /// The input columns in which a row says what it is, be that an entrant, a total or a bye.
    pub labels: Vec<InputColumn>,
    pub namings: Namings,
    /// In a published record, `None` for a ranking or an award whose groups cannot be seen.
    pub outcomes: TiVec<NewColumn, Option<Outcome>>,
    /// The first view; in a published record, its own. The others are put together when they are asked for.
    pub output: Output,
    /// In a published record, only the columns that its view would have had, and the missing roles.
    pub vacant: Vacant,
    /// For each view, the keys of its `order`.
    pub orders: Vec<Vec<Key>>,
    /// The slots of the input columns that the rules use as numbers.
    pub numbers: TiVec<InputColumn, Option<Slot>>,
    pub knowledge: Knowledge,
}

pub enum Outcome {
    /// Its values are in the frame.
    Formula,
    Ranking(Arc<Ranking>),
    Award(Arc<Award>),
    Listed(Box<ListedAward>),
}

/// A value as it is written; an input cell as it was typed, or its default.
pub fn term_text(table: &Table, frame: &Frame, term: &Term, row: Row) -> String {
    match term.column.and_then(ColumnRef::as_input) {
        Some(column) => table.counted_cell(row, column).into_owned(),
        None => term.style.show(frame.value(term, row).as_ref(), &frame.words),
    }
}

/// A row's cells in the columns by which a decision names entrants, as it has them.
pub fn decided_id(table: &Table, frame: &Frame, decision: &DecisionPlan, row: Row) -> Vec<String> {
    decision.id.iter().map(|id| fold(&term_text(table, frame, &id.term, row)).into_owned()).collect()
}

impl Record {
    /// The decision that put one of two entrants ahead of the other, where all their keys are seen to be level.
    pub fn decision_between<'a>(&self, plan: &'a RankingPlan, ahead: Row, behind: Row) -> Option<&'a Decision> {
        let is_level =
            plan.by.iter().all(|key| self.knows(&key.expr) && self.frame.same(&key.expr.term, ahead, behind));
        let parts_them = |decision: &&DecisionPlan| {
            let turn = |row| {
                let own = decided_id(&self.table, &self.frame, decision, row);
                decision.rule.entrants.iter().position(|id| *id == own)
            };
            decision.rule.settled != Settled::Shared
                && decision.id.iter().all(|id| self.knows(id))
                && turn(ahead).zip(turn(behind)).is_some_and(|(ahead, behind)| ahead < behind)
        };
        plan.decisions.iter().rev().filter(|_| is_level).find(parts_them).map(|decision| &*decision.rule)
    }

    pub fn spec(&self) -> &Spec {
        self.resolved.spec()
    }

    pub fn name(&self, column: ColumnRef) -> &str {
        self.resolved.names.label(column)
    }

    pub fn shows(&self, column: ColumnRef) -> bool {
        self.knowledge.shows(column)
    }

    /// Whether the frame has its values.
    pub fn knows(&self, expr: &BoundExpr) -> bool {
        self.knowledge.knows(expr)
    }

    /// A ranking's keys, from the first, as far as they are known.
    pub fn known_keys<'a>(&self, plan: &'a RankingPlan) -> &'a [BoundKey] {
        &plan.by[..plan.by.iter().take_while(|key| self.knows(&key.expr)).count()]
    }

    pub fn text(&self, term: &Term, row: Row) -> String {
        term_text(&self.table, &self.frame, term, row)
    }

    /// What any column holds, as it is written.
    pub fn column_text(&self, column: ColumnRef, row: Row) -> String {
        match column {
            ColumnRef::Input(column) => self.table.counted_cell(row, column).into_owned(),
            ColumnRef::New(column) => self.value_text(column, row),
        }
    }

    pub fn steps(&self) -> impl Iterator<Item = (NewColumn, &Step)> {
        self.plan.steps.iter_enumerated().filter_map(|(column, step)| Some((column, step.as_ref()?)))
    }

    pub fn ranking_plan(&self, column: NewColumn) -> Option<&RankingPlan> {
        if let Some(Step::Ranking(plan)) = &self.plan.steps[column] { Some(plan) } else { None }
    }

    pub fn ranking_plans(&self) -> impl Iterator<Item = &RankingPlan> {
        self.steps().filter_map(|(column, _)| self.ranking_plan(column))
    }

    /// Whether it is a column that the workbook hides.
    pub fn is_hidden(&self, column: ColumnRef) -> bool {
        column.as_input().is_some_and(|input| self.table.headings[input].is_hidden)
    }

    /// In a list of matches, the ranking whose entrants are the sides: the first with head to head, or else the first
    /// whose `each` has an unfolded column.
    pub fn sides(&self) -> Option<&RankingPlan> {
        let is_unfolded = |each: &BoundExpr| {
            self.resolved.unfolded().any(|column| each.term.column == Some(ColumnRef::Input(column)))
        };
        let mut rankings = self
            .plan
            .steps
            .keys()
            .filter_map(|column| self.ranking_plan(column))
            .filter(|_| !self.frame.opponents.rows.is_empty());
        rankings
            .clone()
            .find(|plan| !plan.leagues.is_empty())
            .or_else(|| rankings.find(|plan| plan.each.iter().any(is_unfolded)))
    }

    pub fn award_plan(&self, column: NewColumn) -> Option<&AwardPlan> {
        if let Some(Step::Award(plan)) = &self.plan.steps[column] { Some(plan) } else { None }
    }

    /// The ranking that a column is, or that it follows.
    pub fn ranking(&self, column: NewColumn) -> Option<&Arc<Ranking>> {
        match self.outcomes[column].as_ref()? {
            Outcome::Formula => None,
            Outcome::Ranking(ranking) => Some(ranking),
            Outcome::Award(award) => Some(&award.ranking),
            Outcome::Listed(listed) => Some(&listed.ranking),
        }
    }

    /// What a new column holds in a row.
    pub fn value(&self, column: NewColumn, row: Row) -> Option<Value> {
        match (&self.outcomes[column], &self.plan.steps[column]) {
            // In a published record it is what was read from the column's cells.
            _ if self.knowledge.is_published() => {
                self.frame.column(self.plan.slots[column].filter(|_| self.shows(ColumnRef::New(column)))?).get(row)
            }
            (Some(Outcome::Ranking(ranking)), _) => ranking.rank(ranking.position(row)),
            (Some(Outcome::Award(award)), _) => {
                award.value(award.ranking.position(row)).map(|at| Value::whole(at as i64))
            }
            (_, Some(Step::Formula(expr))) => self.frame.value(&expr.term, row),
            _ => None,
        }
    }

    /// The same as it is written.
    pub fn value_text(&self, column: NewColumn, row: Row) -> String {
        let text = match self.knowledge.is_published() {
            true => {
                self.knowledge.cells_of(ColumnRef::New(column)).map(|cells| self.table.cell(row, cells).into_owned())
            }
            false => self.plan.steps[column]
                .as_ref()
                .map(|step| step.style().show(self.value(column, row).as_ref(), &self.frame.words)),
        };
        text.unwrap_or_default()
    }

    /// What a new column holds in every row, in the organiser's own record.
    pub fn values(&self, column: NewColumn) -> Arc<Column> {
        match (&self.outcomes[column], &self.plan.steps[column]) {
            (Some(Outcome::Ranking(ranking)), _) => ranking.ranks_by_row(),
            (Some(Outcome::Award(award)), _) => {
                award.ranking.by_row(|position| Some(Value::whole(award.value(position)? as i64)))
            }
            (_, Some(Step::Formula(expr))) => self.frame.column(expr.term.slot).clone(),
            _ => Column::of_values(self.frame.rows, |row| self.value(column, row)).into(),
        }
    }
}
