//! The ways to read a column, and what reading one gives.

use super::data::Table;
use crate::error::Faults;
use crate::notice::Notices;
use crate::value::text::BlankWords;
use crate::value::{Column, Kind, List, Words};
use std::sync::Arc;

/// A way to read a column.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// A number, a time or a date.
    Quantity(Expected),
    Text,
    /// Text in which the rules' own words for "no result" are not blanks.
    AsTyped,
    Flag,
    List(Arc<List>),
    /// A hash of each cell, for finding repeats among cells that are nearly all distinct.
    Hash,
}

pub struct Loaded {
    pub column: Arc<Column>,
    /// `Text` from a quantity reading means that the cells did not fit, and the column holds nothing of use.
    pub kind: Kind,
    pub percentages: bool,
    /// Text in which every cell says yes or no.
    pub only_flags: bool,
}

impl Loaded {
    pub(super) fn new(column: Column, kind: Kind) -> Loaded {
        Loaded { column: Arc::new(column), kind, percentages: false, only_flags: false }
    }
}

pub struct Loader<'a> {
    pub table: &'a Table,
    pub blank_words: &'a BlankWords,
    pub words: &'a mut Words,
    pub faults: &'a mut Faults,
    pub notices: &'a mut Notices,
}

/// What the rules say of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// Whichever of the three its cells are.
    Any,
    /// The same if at least half of the filled cells fit, or else text.
    IfMostFit,
    /// The same if every filled cell holds a value, or else text.
    IfAllFit,
    Number,
    NumberInText,
    Time,
    Date {
        month_first: Option<bool>,
    },
}
