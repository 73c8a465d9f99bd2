//! Works out the names that are expressions.

use super::stop::{Stopped, evaluate_all};
use crate::engine::record::{Events, Record};
use crate::ids::ColumnRef;

/// Also after a run has stopped, so that its fault can name people. A name that lacks a column is then left out.
pub fn names(record: &mut Record, events: &mut Events) -> Result<(), Stopped> {
    let Record { plan, table, frame, outcomes, .. } = record;
    let is_ready = |column: &ColumnRef| match *column {
        ColumnRef::Input(input) => table.joined(input).is_none_or(|(joined, _)| !joined.rows.is_empty()),
        ColumnRef::New(new) => outcomes[new].is_some(),
    };
    evaluate_all(plan.called.values().filter(|expr| expr.columns.iter().all(is_ready)), frame, events)
}
