//! What is to be written.

use std::collections::HashSet;

use crate::engine::record::{Output, Record};
use crate::ids::NewColumn;

/// One view of a record.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub record: &'a Record,
    pub output: &'a Output,
}

impl<'a> View<'a> {
    pub fn first(record: &'a Record) -> View<'a> {
        View { record, output: &record.output }
    }

    pub fn name(&self) -> &'a str {
        self.record.spec().outputs[self.output.view].name()
    }

    /// The new columns whose reasons it publishes, from left to right.
    pub fn explained(&self) -> Vec<NewColumn> {
        let spec = self.record.spec();
        let named = spec.outputs[self.output.view].reasons.as_ref();
        let named = named.map(|names| HashSet::<_>::from_iter(names.iter().map(|name| spec.by_key[&name.key])));
        let own = self.output.columns.iter().filter(|shown| shown.under.is_none()).filter_map(|it| it.column.as_new());
        own.filter(|column| named.as_ref().is_none_or(|named| named.contains(column))).collect()
    }
}
