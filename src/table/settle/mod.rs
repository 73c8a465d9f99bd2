//! Decides what a whole column of numbers, times or dates is.

mod habits;
mod misfits;

pub use misfits::error_cell;

use super::Table;
use super::load::{self, Loaded, Loader, Part, Reader};
use super::quantities::{Expected, Parser, Tally};
use crate::value::Kind;
use crate::value::quantity::{kind_of, sign, sign::Signs};

const MAYBE: Signs = sign::MAYBE_POINT | sign::MAYBE_COMMA;

pub fn settle(loader: &mut Loader, column: usize, parser: Parser, mut parts: Vec<Part>) -> Loaded {
    let table = loader.table;
    let tally = parts.iter().map(|part| part.tally).fold(Tally::default(), Tally::and);
    let (values, filled) = (tally.amounts.max(tally.dates), tally.amounts + tally.dates + tally.misfits);
    let no_results = tally.signs & sign::NO_RESULT != 0;
    let kind = match parser.expected {
        Expected::Number | Expected::NumberInText => Kind::Number,
        Expected::Time => Kind::Time,
        Expected::Date { .. } => Kind::Date,
        Expected::IfMostFit if 2 * values < filled || (filled == 0 && no_results) => Kind::Text,
        Expected::IfAllFit if values < filled || no_results => Kind::Text,
        _ if values == 0 => Kind::Blank,
        _ if tally.dates > tally.amounts => Kind::Date,
        _ => kind_of(tally.signs & !sign::DATE),
    };
    let seen = Seen { table, column, parser, signs: tally.signs, kind: &kind };
    let stray = if kind == Kind::Date { tally.amounts > 0 } else { !seen.fits(tally.signs) };
    if kind == Kind::Text {
        // The caller reads it again as text.
    } else if tally.misfits > 0 || stray {
        seen.list_misfits(values == 0, loader);
    } else if let Some(habits) = loader.faults.keep(seen.habits()) {
        seen.give_notices(loader);
        let read_otherwise = (habits.decimal_comma != parser.habits.decimal_comma && seen.has(MAYBE))
            || (habits.month_first != parser.habits.month_first && seen.has(sign::EITHER_FIRST));
        if read_otherwise {
            let mut parser = parser;
            parser.habits = habits;
            parts = load::read(table, &[(column, Reader::Quantity(parser))]).swap_remove(0);
        }
    }
    Loaded { percentages: tally.signs & sign::PERCENT != 0, ..Loaded::new(load::join(table, parts), kind) }
}

/// A column, and the signs of all its cells.
struct Seen<'a> {
    table: &'a Table,
    column: usize,
    parser: Parser<'a>,
    signs: Signs,
    kind: &'a Kind,
}

impl Seen<'_> {
    fn has(&self, any: Signs) -> bool {
        self.signs & any != 0
    }

    fn fits(&self, signs: Signs) -> bool {
        match self.kind {
            Kind::Date => signs & sign::DATE != 0,
            Kind::Time => signs & sign::DATE == 0,
            _ => signs & (sign::DATE | sign::TIME) == 0,
        }
    }
}
