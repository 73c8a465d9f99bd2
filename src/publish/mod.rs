//! What a page or a workbook is made from.
//!
//! An organiser hides a column or a row so that nobody learns it. Taking it out of a finished report cannot be trusted:
//! a count, a group's spelling or a choice of words gives it away. So a published report is never made from the run.
//!
//! `redact.rs` copies out one view's cells and the sizes of the fields, and is the only code here that sees the run.
//! `deduce.rs` then works out what a reader could from those and the rules. Its result is a record like any other, so
//! the same reports and writers serve, and they cannot tell what they do not have.

mod deduce;
mod listed;
mod redact;

use crate::engine::record::Record;
use crate::grid::View;
use crate::message::Fault;

pub fn published(view: View) -> Result<Record, Fault> {
    redact::Redacted::of(view).map(deduce::record)
}
