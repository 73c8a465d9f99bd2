//! How a fault or a notice names an entrant, and a column that the rules make.

use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, InputColumn, NewColumn, Row};
use crate::message::Phrase;
use crate::value::text::name_key;

/// What a row's own cells call it, if anything. With a `plan` that has `each`, it is the row's team.
pub fn name(record: &Record, plan: Option<&RankingPlan>, row: Row) -> Option<Phrase> {
    let team = record.joined(plan.iter().flat_map(|plan| &plan.each).map(|each| &each.term), row);
    // An id is often just a number, so a name goes with it.
    let holds_names = |column: &InputColumn| record.table.headings[*column].holds_names();
    let lacks_name = !record.naming.is_empty() && !record.naming.iter().any(holds_names);
    let names = record.table.headings.keys().filter(holds_names).take(if lacks_name { 2 } else { 0 });
    let cells = record
        .naming
        .iter()
        .copied()
        .chain(names)
        .map(|column| record.table.cell(row, column))
        .filter(|cell| !cell.is_empty());
    let name = if team.is_empty() { Vec::from_iter(cells).join(" ") } else { team };
    (!name.is_empty()).then(|| Phrase::entrant(name))
}

/// `Bo`, or else `line 3`.
pub fn entrant(record: &Record, plan: Option<&RankingPlan>, row: Row) -> Phrase {
    name(record, plan, row).unwrap_or_else(|| record.table.row_named(row))
}

/// `Bo (line 3)`, or else `line 3`.
pub fn on_row(record: &Record, plan: Option<&RankingPlan>, row: Row) -> Phrase {
    let line = record.table.row_named(row);
    match name(record, plan, row) {
        Some(name) => say!("who-on-row", name = name, row = line),
        None => line,
    }
}

/// By its heading, since that is what the results show.
pub fn heading(record: &Record, column: NewColumn) -> Phrase {
    let name = record.name(ColumnRef::New(column));
    let heading = record.spec().headings.get(&name_key(name)).filter(|heading| !heading.is_empty());
    Phrase::column(heading.map_or(name, String::as_str))
}
