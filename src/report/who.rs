//! How a fault or a notice names an entrant, and a column that the rules make.

use super::namesakes::with_details;
use crate::engine::plan::RankingPlan;
use crate::engine::record::Record;
use crate::ids::{ColumnRef, NewColumn, Row};
use crate::message::Phrase;
use crate::value::text::name_key;

/// In a larger table, a notice gives everyone's id rather than read every name to look for namesakes.
const MOST_SEARCHED: usize = 20_000;

/// A row's name, if it has one. With a `plan` that has `each`, it is the row's team.
pub fn name(record: &Record, plan: Option<&RankingPlan>, row: Row) -> Option<Phrase> {
    record.name_of(plan, row).or_else(|| record.name_of(None, row)).map(|name| for_message(record, name))
}

/// `Bo`; beside a namesake `Bo (9A)`; or else `line 3`.
pub fn entrant(record: &Record, plan: Option<&RankingPlan>, row: Row) -> Phrase {
    let plan = plan.filter(|_| record.name_of(plan, row).is_some());
    let Some(name) = record.name_of(plan, row) else { return record.table.row_named(row) };
    let name = if record.table.row_count() <= MOST_SEARCHED {
        record.told_apart(name, plan, row)
    } else {
        // An entrant with a blank name is called by its id already.
        let spoken = record.plain_name(plan, row);
        let rest = record.rest_of_key(plan).into_iter().filter(|column| record.column_text(*column, row) != spoken);
        with_details(name, Vec::from_iter(record.cells_as_name(row, rest)))
    };
    for_message(record, name)
}

/// A reason has cells just as they were typed. In a message they must not move a terminal's cursor.
fn for_message(record: &Record, mut name: Phrase) -> Phrase {
    name.replace_own(&mut |_, cell| Phrase::entrant(record.word(&cell)));
    name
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
