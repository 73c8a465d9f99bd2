//! Copies out all that may be published.

use crate::engine::plan::Resolved;
use crate::engine::record::{Outcome, Record};
use crate::expr::Name;
use crate::grid::{EachCell, Grid};
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn};
use crate::message::Fault;
use crate::table::{Builder, Heading, Table};
use crate::value::{BLOCK, Column};
use std::collections::HashMap;
use std::sync::Arc;
use typed_index_collections::TiVec;

/// Two runs that are equal in this give the same page and workbook.
pub struct Redacted {
    /// The rules, and what their names mean among the table's headers.
    pub resolved: Arc<Resolved>,
    /// The shown cells as text, in the order shown. A hidden input column is there, and empty.
    pub table: Table,
    /// The shown columns, each with its place in that table.
    pub columns: Vec<(ColumnRef, InputColumn)>,
    /// For each shown award whose groups are shown too: the size of each row's field.
    pub fields: HashMap<NewColumn, Column>,
}

impl Redacted {
    pub fn of(record: &Record) -> Result<Redacted, Fault> {
        let shown = Vec::from_iter(record.output.columns.iter().map(|(column, _)| *column));
        let (headings, columns) = headings(record, &shown);
        let table = Table::built("the published results", cells(record)?, headings.raw);
        Ok(Redacted { resolved: record.resolved.clone(), table, columns, fields: fields(record, &shown) })
    }
}

/// One field for each shown column, and an empty one after them for all that are hidden.
fn cells(record: &Record) -> Result<Builder, Fault> {
    let (mut builder, mut outcome, mut line) = (Builder::default(), Ok(()), 0);
    let width = record.output.columns.len();
    let mut add = |column: usize, text: &str| {
        if column == 0 {
            line += 1;
            builder.start_row(line)?;
        }
        builder.cell(column, text)?;
        if column + 1 == width { builder.cell(width, "") } else { Ok(()) }
    };
    let mut sink = EachCell(|column, text: &str, _| {
        if outcome.is_ok() {
            outcome = add(column, text);
        }
    });
    crate::parallel::ranges(record.len(), BLOCK).for_each(|rows| record.visit(rows, &mut sink));
    outcome.map(|()| builder)
}

fn headings(record: &Record, shown: &[ColumnRef]) -> (TiVec<InputColumn, Heading>, Vec<(ColumnRef, InputColumn)>) {
    let hidden = |header: &Name| Heading { key: header.key.clone(), ..Heading::new(&header.text, shown.len()) };
    let mut headings: TiVec<InputColumn, Heading> = record.resolved.names.headers.iter().map(hidden).collect();
    let place = |(field, column): (usize, &ColumnRef)| {
        // Whether `1,234` is a thousand is part of what that cell says. It touches no cell that has one reading.
        let (at, notation) = match *column {
            ColumnRef::Input(input) => (input, record.table.headings[input].notation),
            ColumnRef::New(_) => (headings.push_and_get_key(Heading::new(record.name(*column), field)), None),
        };
        (headings[at].field, headings[at].notation) = (field, Some(notation.unwrap_or_default()));
        (*column, at)
    };
    let columns = shown.iter().enumerate().map(place).collect();
    (headings, columns)
}

fn fields(record: &Record, shown: &[ColumnRef]) -> HashMap<NewColumn, Column> {
    let of_award = |column: NewColumn| {
        let (plan, Some(Outcome::Award(award))) = (record.award_plan(column)?, &record.outcomes[column]) else {
            return None;
        };
        // The size of an entrant's field would tell which hidden group it is in.
        plan.ranking
            .within
            .iter()
            .flat_map(|within| &within.columns)
            .all(|column| shown.contains(column))
            .then_some(())?;
        let (ranking, rows) = (&award.ranking, &record.output.rows);
        let group = |row| if ranking.groups.len() > 1 { ranking.group_at(ranking.position(row)) } else { Id::new(0) };
        let sizes = Vec::from_iter(rows.iter().map(|row| award.fields[group(*row)] as i64));
        Some((column, Column::of_codes(rows.len(), |at| sizes[at.index()])))
    };
    shown.iter().filter_map(|column| of_award(column.as_new()?)).collect()
}
