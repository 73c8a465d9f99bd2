//! Gives the empty cells of a loaded column the values of `input.default`.

use std::ops::Range;
use std::sync::Arc;

use super::builder::Builder;
use super::data::Table;
use super::heading::{DefaultCell, Heading};
use super::loaded::{Loaded, Loader};
use super::reading::Reading;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Code, Fault, Phrase};
use crate::value::notation::Notation;
use crate::value::{Column, Kind};

/// A column's defaults, each once, as a table of their own. They are read as its cells are, but with a decimal point.
pub fn as_table(table: &Table, column: InputColumn) -> Result<(Vec<Arc<DefaultCell>>, Table), Fault> {
    let mut defaults = Vec::from_iter(table.headings[column].defaults.iter().flatten().cloned());
    defaults.sort_by_key(|default| default.span.start);
    defaults.dedup_by_key(|default| default.span.start);
    let mut builder = Builder::default();
    for default in &defaults {
        builder.start_row(1)?;
        builder.cell(0, &default.text)?;
    }
    let heading = Heading { notation: Some(Notation::default()), ..Heading::new(&table.headings[column].name, 0) };
    Ok((defaults, Table::built(table.name(), builder, vec![heading])))
}

/// `values` are those of the `defaults`; `None` if they could not be read.
pub fn fill(
    loader: &mut Loader,
    column: InputColumn,
    reading: &Reading,
    own: Loaded,
    defaults: &[Arc<DefaultCell>],
    values: Option<Loaded>,
) -> Loaded {
    let table = loader.table;
    let kind = values.as_ref().and_then(|values| match (&own.kind, &values.kind) {
        (Kind::Blank, kind) | (kind, Kind::Blank) => Some(kind.clone()),
        (a, b) if a == b => Some(a.clone()),
        (Kind::Text, _) | (_, Kind::Text) => Some(Kind::Text),
        (a, b) => (a.is_amount() && b.is_amount()).then_some(Kind::Time),
    });
    let Some((kind, values)) = kind.zip(values) else {
        let (kind, column) = (Phrase::case(own.kind.variant()), Phrase::column(&table.headings[column].name));
        let message = say!("cell-default-is-not", kind = kind, column = column);
        loader
            .faults
            .push(Fault::rules(Code::BadValue, defaults[0].span, message).with_help(say!("cell-default-help")));
        return own;
    };
    // The caller reads such a column again as text.
    if kind == Kind::Text && matches!(reading, Reading::Quantity(_)) {
        return Loaded { kind, ..own };
    }
    let block = |rows: Range<usize>| {
        let mut vector = own.column.vector(&rows);
        for (at, row) in rows.map(Row::new).enumerate() {
            let Some(default) =
                table.default(row, column).filter(|_| vector.is_blank(at) && table.cell(row, column).is_empty())
            else {
                continue;
            };
            let which = defaults.partition_point(|other| other.span.start < default.span.start);
            vector.set(at, values.column.get(Row::new(which)));
        }
        vector
    };
    Loaded {
        column: Column::build(table.row_count(), block).into(),
        kind,
        only_flags: own.only_flags && values.only_flags,
        ..own
    }
}
