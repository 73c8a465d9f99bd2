//! What reading a column takes, and what it gives.

use std::sync::Arc;

use super::data::Table;
use crate::message::{Faults, Notices};
use crate::value::notation::{Features, Notation};
use crate::value::text::BlankWords;
use crate::value::{Column, Kind, Words};

#[derive(Clone)]
pub struct Loaded {
    pub column: Arc<Column>,
    /// `Text` from a quantity reading means that the cells did not fit, and the column holds nothing of use.
    pub kind: Kind,
    /// Of all its cells together.
    pub features: Features,
    /// Text in which every cell says yes or no.
    pub only_flags: bool,
    /// `None` where its files have different ones.
    pub notation: Option<Notation>,
}

impl Loaded {
    pub fn new(column: impl Into<Arc<Column>>, kind: Kind) -> Loaded {
        Loaded { column: column.into(), kind, features: 0, only_flags: false, notation: Some(Notation::default()) }
    }
}

pub struct Loader<'a> {
    pub table: &'a Table,
    pub blank_words: &'a BlankWords,
    pub words: &'a mut Words,
    pub faults: &'a mut Faults,
    pub notices: &'a mut Notices,
}
