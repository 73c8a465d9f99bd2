//! How messages and reports name a row, a group or a value.

use super::Run;
use super::ranking::Ranking;
use crate::expr::{BoundExpr, Read, Source};
use crate::value::Column;
use crate::wording::{brief, listed, or_blank};

impl Run {
    /// A value that an expression reads; an input cell as it was typed.
    pub fn read(&self, read: &Read, row: usize) -> String {
        match read.source {
            Some(Source::Input(column)) => self.table.cell(row, column).into_owned(),
            _ => read.style.show(self.frame.column(read.slot).get(row).as_ref(), &self.frame.words),
        }
    }

    /// The value of an expression; an input cell as it was typed.
    pub fn show(&self, expression: &BoundExpr, values: &Column, row: usize) -> String {
        match expression.bare {
            Some(Source::Input(column)) => self.table.cell(row, column).into_owned(),
            _ => expression.style.show(values.get(row).as_ref(), &self.frame.words),
        }
    }

    pub fn label(&self, row: usize) -> String {
        let cells: Vec<_> =
            self.naming.iter().map(|column| self.table.cell(row, *column)).filter(|cell| !cell.is_empty()).collect();
        if cells.is_empty() { format!("line {}", self.table.line(row)) } else { cells.join(" ") }
    }
}

impl Ranking {
    pub fn key(&self, run: &Run, key: usize, row: usize) -> String {
        match self.plan.by[key].expression.bare {
            Some(Source::Input(column)) => run.table.cell(row, column).into_owned(),
            _ => self.plan.by[key].show(&self.keys[key], row, &run.frame.words),
        }
    }

    /// The values of a group, as the first of its rows in the file spells them.
    pub fn group_label(&self, run: &Run, group: usize) -> String {
        let rows = if self.within.is_empty() { &[] } else { &self.order[self.groups[group].all()] };
        rows.iter().min().map_or(String::new(), |row| joined(run, &self.plan.within, &self.within, *row as usize))
    }

    /// ` in group X`, or nothing where there are no groups.
    pub fn in_group(&self, run: &Run, group: usize) -> String {
        if self.within.is_empty() {
            String::new()
        } else {
            format!(" in group {}", or_blank(self.group_label(run, group)))
        }
    }

    /// The entrant that a row belongs to: under `each`, its team.
    pub fn label(&self, run: &Run, row: usize) -> String {
        let team = self.teams.as_ref().map(|teams| joined(run, &self.plan.each, &teams.columns, row));
        team.filter(|team| !team.is_empty()).unwrap_or_else(|| run.label(row))
    }

    /// Finding a line reads the file up to it, so only errors ask for `lines`.
    pub fn name_all(&self, run: &Run, positions: &[u32], lines: bool) -> String {
        let name = |position: &u32| {
            let row = self.row(*position as usize);
            match brief(&self.label(run, row)) {
                label if lines && !label.starts_with("line ") => format!("{label} (line {})", run.table.line(row)),
                label => label,
            }
        };
        listed(positions.iter().map(name), if lines { 20 } else { 5 }, "and")
    }

    /// `score 8, penalty 12`.
    pub fn name_keys(&self, run: &Run, row: usize) -> String {
        let keys = self
            .plan
            .by
            .iter()
            .enumerate()
            .map(|(at, key)| format!("{} {}", brief(&key.expression.text), or_blank(self.key(run, at, row))));
        listed(keys, 4, "and")
    }
}

pub fn joined(run: &Run, expressions: &[BoundExpr], columns: &[std::sync::Arc<Column>], row: usize) -> String {
    expressions
        .iter()
        .zip(columns)
        .map(|(expression, values)| run.show(expression, values, row))
        .collect::<Vec<_>>()
        .join(", ")
}
