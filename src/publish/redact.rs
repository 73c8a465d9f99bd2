//! Copies out all that may be published.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use typed_index_collections::TiVec;

use crate::engine::plan::Resolved;
use crate::engine::record::{Outcome, Output, Record, ShownColumn, Vacant, Values};
use crate::expr::Name;
use crate::grid::{EachCell, Grid, View};
use crate::ids::{ColumnRef, Id, InputColumn, NewColumn};
use crate::message::Fault;
use crate::table::{Builder, Heading, Table};
use crate::value::{BLOCK, Column};

/// Two runs that are equal in this, for each of their views, give the same page and workbook.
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
    /// For a view with `across`, if its cells can be read: the column that it goes by.
    pub across: Option<ColumnRef>,
    /// Where the rows are those cells, and the blank ones are missing: the columns that were spread.
    pub has_all_filled: Vec<ColumnRef>,
    /// The columns that are known to be blank, though the view does not show them.
    pub vacant: Vacant,
}

/// One field of a published table.
pub struct Field {
    pub column: ColumnRef,
    pub is_known: bool,
    /// With the notation and the default of its cells.
    pub heading: Heading,
}

impl Redacted {
    pub fn of(view: View) -> Result<Redacted, Fault> {
        let (View { record, output }, plan) = (view, &view.record.plan.outputs[view.output.view]);
        let field = |column: ColumnRef, is_whole: bool| {
            let mut heading = Heading { notation: Some(Default::default()), ..Heading::new(record.name(column), 0) };
            if let Some(own) =
                column.as_input().filter(|_| reads_alike(record, column)).map(|input| &record.table.headings[input])
            {
                // Whether `1,234` is a thousand is part of what that cell says. It touches no cell that has one reading.
                (heading.notation, heading.defaults) =
                    (Some(own.notation.unwrap_or_default()), own.defaults.iter().take(1).cloned().collect());
            }
            Field { column, is_known: is_whole && reads_alike(record, column), heading }
        };
        // The title of its section says what a row has in the columns of `split`.
        let split = plan.split.iter().filter_map(|by| by.term.column);
        // That a column is gone from the view says as much as its blank cells would. A hidden new one is told to nobody.
        let is_told = |column: &ColumnRef| {
            column.as_input().is_some() || plan.columns.contains(column) || split.clone().any(|by| by == *column)
        };
        let vacant = Vec::from_iter(record.vacant.columns.iter().copied().filter(is_told));
        let split = split.filter(|by| !record.vacant.has(*by)).chain(vacant.iter().copied());
        let split = split.map(|column| field(column, true));
        let all = output.columns.iter().map(|shown| field(shown.column, shown.under.is_none())).chain(split).collect();
        let (mut redacted, places) =
            Redacted::new(&record.resolved, all, cells(view, vacant.len())?, record.frame.decimal_comma);
        redacted.vacant.columns.extend(vacant);
        let copy = |(shown, at): (&ShownColumn, InputColumn)| ShownColumn {
            values: Values::Cells(at, None),
            cell_rows: None,
            ..shown.clone()
        };
        redacted.output = Output {
            view: output.view,
            rows: Arc::new(redacted.table.rows().collect()),
            columns: output.columns.iter().zip(places).map(copy).collect(),
            sections: output.sections.clone(),
        };
        redacted.fields = fields(view, &redacted.known);
        // With a default, an empty cell of a grid could be either that or a row that is not there.
        let is_readable = |column: &ColumnRef| {
            reads_alike(record, *column)
                && column.as_input().is_none_or(|input| !record.table.headings[input].has_default())
        };
        redacted.across = plan
            .across
            .as_ref()
            .filter(|(_, spread)| spread.iter().all(is_readable))
            .and_then(|(by, _)| by.term.column);
        Ok(redacted)
    }

    /// `cells` has each of `fields`, and then an empty one. Also gives the place of each field in the table.
    pub fn new(
        resolved: &Arc<Resolved>,
        fields: Vec<Field>,
        cells: Builder,
        decimal_comma: Option<bool>,
    ) -> (Redacted, Vec<InputColumn>) {
        let hidden = |header: &Name| Heading { key: header.key.clone(), ..Heading::new(&header.text, fields.len()) };
        let (mut headings, mut known): (TiVec<InputColumn, Heading>, _) =
            (resolved.names.headers.iter().map(hidden).collect(), HashMap::new());
        let place = |(field, Field { column, is_known, heading }): (usize, Field)| {
            let is_known = is_known && !known.contains_key(&column);
            let at =
                column.as_input().filter(|_| is_known).unwrap_or_else(|| headings.push_and_get_key(heading.clone()));
            headings[at] = Heading { field, key: headings[at].key.clone(), ..heading };
            known.extend(is_known.then_some((column, at)));
            at
        };
        let places = fields.into_iter().enumerate().map(place).collect();
        let table = Table { decimal_comma, ..Table::built("the published results", cells, headings.raw) };
        let (output, fields, across, has_all_filled, vacant) = Default::default();
        (Redacted { resolved: resolved.clone(), table, output, known, fields, across, has_all_filled, vacant }, places)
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

/// One field for each shown column and each of `split`. Then `vacant` empty ones, and one more for all that are hidden.
fn cells(view: View, vacant: usize) -> Result<Builder, Fault> {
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
        let rest = section
            .into_iter()
            .flat_map(|section| &section.values)
            .map(String::as_str)
            .chain(std::iter::repeat_n("", vacant + 1));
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
