//! What all the cells of a column show together.

use crate::ids::InputColumn;
use crate::table::data::Table;
use crate::table::quantities::Parser;
use crate::value::Kind;
use crate::value::notation::{Features, feature};

/// A column, and the features of all its cells.
pub struct Survey<'a> {
    pub table: &'a Table,
    pub column: InputColumn,
    pub parser: Parser<'a>,
    pub features: Features,
    pub kind: &'a Kind,
}

impl Survey<'_> {
    pub fn has(&self, any: Features) -> bool {
        self.features & any != 0
    }

    pub fn fits(&self, features: Features) -> bool {
        match self.kind {
            Kind::Date => features & feature::DATE != 0,
            Kind::Time => features & feature::DATE == 0,
            _ => features & (feature::DATE | feature::ANY_TIME) == 0,
        }
    }
}
pub const MAYBE: Features = feature::MAYBE_POINT | feature::MAYBE_COMMA;
