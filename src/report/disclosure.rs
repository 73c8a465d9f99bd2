//! What a report may tell. A page or a workbook is published, so it tells only what `[output]` shows.

use crate::engine::Results;
use crate::engine::ranking::Ranking;
use crate::expr::{BoundExpr, Source};
use std::collections::HashSet;

pub struct Disclosure<'a> {
    pub results: &'a Results,
    /// `None` for an organiser's own report, which tells everything.
    columns: Option<HashSet<Source>>,
}

impl<'a> Disclosure<'a> {
    pub fn full(results: &'a Results) -> Disclosure<'a> {
        Disclosure { results, columns: None }
    }

    pub fn published(results: &'a Results) -> Disclosure<'a> {
        Disclosure { results, columns: Some(results.output.columns.iter().map(|column| column.source).collect()) }
    }

    pub fn is_full(&self) -> bool {
        self.columns.is_none()
    }

    pub fn column(&self, source: Source) -> bool {
        self.columns.as_ref().is_none_or(|columns| columns.contains(&source))
    }

    pub fn row(&self, row: usize) -> bool {
        self.is_full() || self.results.output.shows(row)
    }

    /// Whether its text and values give nothing away. The result of a group function may be a hidden row's value.
    pub fn expression(&self, expression: &BoundExpr) -> bool {
        let sees_hidden_rows = !self.is_full()
            && self.results.output.only.is_some()
            && expression.reads.iter().any(|read| read.source.is_none());
        !sees_hidden_rows && expression.sources.iter().all(|source| self.column(*source))
    }

    /// A row of the group that is shown, if it has one.
    pub fn row_in(&self, ranking: &Ranking, group: usize) -> Option<usize> {
        ranking.groups[group].all().map(|position| ranking.row(position)).find(|row| self.row(*row))
    }

    /// The group's values; its number where they are hidden.
    pub fn group_label(&self, ranking: &Ranking, group: usize) -> String {
        match ranking.plan.within.iter().all(|column| self.expression(column)) {
            true => ranking.group_label(&self.results.run, group),
            false => format!("group {}", group + 1),
        }
    }
}
