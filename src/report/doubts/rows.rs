//! Rows that may not be entrants, going by the columns that the rules use and by the rows that `skip` has left.

use crate::engine::record::Record;
use crate::ids::InputColumn;
use crate::message::Notices;
use crate::read::extra_rows::shapes;
use crate::value::Column;
use std::sync::Arc;

pub fn note(record: &Record, amounts: &[(InputColumn, Arc<Column>)], notices: &mut Notices) {
    let is_called = |row| record.name_term(None).is_some_and(|name| !record.text(name, row).trim().is_empty());
    shapes::note(&record.table, &record.labels, &is_called, amounts, notices);
}
