//! Looks over a finished run for what is allowed but is more often a mistake. Each check must stay quiet on a clean
//! table, or nobody would read any of them.

mod apart;
mod blank_causes;
mod blank_words;
mod blanks;
mod calls;
mod divisions;
mod names;
pub(crate) mod ranges;
mod repeats;
mod rows;
mod sides;
mod sums;
mod times;
mod totals;
mod zero_divisors;

pub use names::{with_near_key, with_near_spare};

use crate::engine::record::Record;
use crate::ids::InputColumn;
use crate::message::Notices;
use crate::value::Column;
use std::sync::Arc;

/// `amounts` are the input columns that the rules use as numbers or times.
pub fn note(record: &Record, amounts: &[(InputColumn, Arc<Column>)], notices: &mut Notices) {
    if !record.table.has_only_entrants && record.table.shape.parts.is_none() {
        rows::note(record, amounts, notices);
    }
    repeats::note(record, notices);
    calls::note(record, notices);
    times::note(record, notices);
    sums::note(record, notices);
    totals::note(record, notices);
    names::note(record, notices);
    apart::note(record, notices);
    sides::note(record, notices);
    let has_told_divisions = divisions::note(record, notices);
    blanks::note(record, has_told_divisions, notices);
}
