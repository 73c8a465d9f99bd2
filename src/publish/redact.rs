//! Copies out all that may be published.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use typed_index_collections::TiVec;

use crate::engine::plan::Resolved;
use crate::engine::record::{Outcome, Output, Record, ShownColumn, Values};
use crate::expr::Name;
use crate::grid::{EachCell, Grid, View};
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn};
use crate::message::Fault;
use crate::table::{Builder, Heading, Table};
use crate::value::{BLOCK, Column};

/// Two runs that are equal in this give the same page and workbook.
pub struct Redacted {
    /// The rules, and what their names mean among the table's headers.
    pub resolved: Arc<Resolved>,
    /// The shown cells as text, in the order shown. A hidden input column is there, and empty.
    pub table: Table,
    /// The view, with each column as cells of that table.
    pub output: Output,
    /// The columns whose values can be read from their cells, each with its place in that table.
    pub known: HashMap<ColumnRef, InputColumn>,
    /// For each shown award whose groups are shown too: the size of each row's field.
    pub fields: HashMap<NewColumn, Column>,
}

impl Redacted {
    pub fn of(view: View) -> Result<Redacted, Fault> {
        let View { record, output } = view;
        // The title of its section says what a row has in the columns of `split`.
        let split =
            record.plan.outputs[output.view].split.iter().filter_map(|by| by.term.column).map(|column| (column, true));
        let written =
            Vec::from_iter(output.columns.iter().map(|shown| (shown.column, shown.cell_rows.is_none())).chain(split));
        let hidden = |header: &Name| Heading { key: header.key.clone(), ..Heading::new(&header.text, written.len()) };
        let mut headings: TiVec<InputColumn, Heading> = record.resolved.names.headers.iter().map(hidden).collect();
        let mut known = HashMap::new();
        let place = |(field, (column, is_whole)): (usize, &(ColumnRef, bool))| {
            let is_known = *is_whole && reads_alike(record, *column) && !known.contains_key(column);
            let at = column
                .as_input()
                .filter(|_| is_known)
                .unwrap_or_else(|| headings.push_and_get_key(Heading::new(record.name(*column), field)));
            (headings[at].field, headings[at].notation) = (field, Some(Default::default()));
            if let Some(own) = column.as_input().filter(|_| is_known).map(|input| &record.table.headings[input]) {
                // Whether `1,234` is a thousand is part of what that cell says. It touches no cell that has one reading.
                headings[at].notation = Some(own.notation.unwrap_or_default());
                headings[at].defaults = own.defaults.iter().take(1).cloned().collect();
            }
            known.extend(is_known.then_some((*column, at)));
            at
        };
        let places = Vec::from_iter(written.iter().enumerate().map(place));
        let copy = |(shown, at): (&ShownColumn, InputColumn)| ShownColumn {
            column: shown.column,
            heading: shown.heading.clone(),
            values: Values::Cells(at, None),
            cell_rows: None,
            dropped: shown.dropped.clone(),
        };
        let mut table = Table::built("the published results", cells(view)?, headings.raw);
        table.decimal_comma = record.frame.decimal_comma;
        let output = Output {
            view: output.view,
            rows: Arc::new(table.rows().collect()),
            columns: output.columns.iter().zip(places).map(copy).collect(),
            sections: output.sections.clone(),
        };
        Ok(Redacted { resolved: record.resolved.clone(), table, output, fields: fields(view, &known), known })
    }
}

/// Whether a column's cells mean what they did when they are read by themselves. They may not where its files had
/// different notations, or where its default is for some of the rows only.
fn reads_alike(record: &Record, column: ColumnRef) -> bool {
    let Some((heading, typing)) =
        column.as_input().map(|input| (&record.table.headings[input], &record.resolved.typings[input]))
    else {
        return true;
    };
    let texts =
        HashSet::<_>::from_iter(heading.defaults.iter().map(|default| default.as_ref().map(|default| &default.text)));
    let skips_added_rows = heading.has_default() && !heading.is_joined() && !record.spec().input.complete.is_empty();
    (heading.notation.is_some() || !typing.as_value) && texts.len() < 2 && !skips_added_rows
}

/// One field for each shown column and each of `split`, and an empty one after them for all that are hidden.
fn cells(view: View) -> Result<Builder, Fault> {
    let (mut builder, mut outcome, mut line) = (Builder::default(), Ok(()), 0);
    let (width, sections) = (view.output.columns.len(), &view.output.sections);
    let mut add = |column: usize, text: &str| {
        if column == 0 {
            line += 1;
            builder.start_row(line)?;
        }
        builder.cell(column, text)?;
        if column + 1 < width {
            return Ok(());
        }
        let section = sections.get(sections.partition_point(|section| section.rows.end < line));
        let rest = section.into_iter().flat_map(|section| &section.values).map(String::as_str).chain([""]);
        (width..).zip(rest).try_for_each(|(field, text)| builder.cell(field, text))
    };
    let mut sink = EachCell(|column, text: &str, _| {
        if outcome.is_ok() {
            outcome = add(column, text);
        }
    });
    crate::parallel::ranges(view.len(), BLOCK).for_each(|rows| view.visit(rows, &mut sink));
    outcome.map(|()| builder)
}

fn fields(View { record, output }: View, known: &HashMap<ColumnRef, InputColumn>) -> HashMap<NewColumn, Column> {
    let of_award = |column: NewColumn| {
        let (plan, Some(Outcome::Award(award))) = (record.award_plan(column)?, &record.outcomes[column]) else {
            return None;
        };
        // The size of an entrant's field would tell which hidden group it is in.
        plan.ranking
            .within
            .iter()
            .flat_map(|within| &within.columns)
            .all(|column| known.contains_key(column))
            .then_some(())?;
        let (ranking, rows) = (&award.ranking, &output.rows);
        let group = |row| if ranking.groups.len() > 1 { ranking.group_at(ranking.position(row)) } else { Id::new(0) };
        let sizes = Vec::from_iter(rows.iter().map(|row| award.fields[group(*row)] as i64));
        Some((column, Column::of_codes(rows.len(), |at| sizes[at.index()])))
    };
    known.keys().filter_map(|column| of_award(column.as_new()?)).collect()
}
