//! Decides what a whole column of numbers, times or dates is.

mod advice;
mod bad_cells;
mod mixed_times;
mod notation;
mod survey;

pub use bad_cells::error_cell;

use super::pass;
use super::pass::{Part, Reader};
use super::quantities::{Parser, Tally};
use super::reading::{Expected, Loaded, Loader, Reading};
use crate::ids::InputColumn;
use crate::value::Kind;
use crate::value::notation::{feature, kind_of};
use survey::{MAYBE, Survey};

pub fn infer(loader: &mut Loader, column: InputColumn, mut parser: Parser, mut parts: Vec<Part>) -> Loaded {
    let table = loader.table;
    let tally = parts.iter().map(|part| part.tally).fold(Tally::default(), Tally::and);
    // With no other time beside them, `100m` and `2H` are more likely a length or a class than a time. Only a
    // column that must hold amounts takes `45s` for one.
    let unsure = match parser.expected {
        _ if tally.features & feature::TIME != 0 => 0,
        Expected::Any => feature::LENGTH,
        Expected::IfMostFit | Expected::IfAllFit => feature::LENGTH | feature::LETTER,
        _ => 0,
    };
    let doubts = tally.features & unsure != 0;
    let amounts = tally.amounts - if doubts { tally.lettered } else { 0 };
    let (values, filled) = (amounts.max(tally.dates), tally.amounts + tally.dates + tally.bad_cells);
    let no_results = tally.features & feature::NO_RESULT != 0;
    let declared = Reading::Quantity(parser.expected).kind_when_empty();
    let kind = match parser.expected {
        Expected::IfMostFit if 2 * values < filled || (filled == 0 && no_results) => Kind::Text,
        Expected::IfAllFit if values < filled || no_results => Kind::Text,
        _ if declared != Kind::Blank => declared,
        _ if values == 0 => Kind::Blank,
        _ if tally.dates > tally.amounts => Kind::Date,
        _ => kind_of(tally.features & !(feature::DATE | unsure)),
    };
    let survey = Survey { table, column, parser, features: tally.features, kind: &kind };
    let stray = if kind == Kind::Date { tally.amounts > 0 } else { !survey.fits(tally.features) };
    if kind == Kind::Text {
        // The caller reads it again as text.
    } else if tally.bad_cells > 0 || stray {
        survey.report_bad_cells(values == 0, loader);
    } else if let Some(notation) = loader.faults.keep(survey.notation()) {
        survey.give_notices(loader);
        let read_otherwise = (notation.decimal_comma != parser.notation.decimal_comma && survey.has(MAYBE))
            || (notation.month_first != parser.notation.month_first && survey.has(feature::EITHER_FIRST));
        parser.notation = notation;
        if read_otherwise {
            parts = pass::read(table, &[(column, Reader::Quantity(parser))]).swap_remove(0);
        }
    }
    let values = pass::join(table, parts);
    if kind == Kind::Time && loader.faults.is_empty() && !matches!(parser.expected, Expected::TimeParts(_)) {
        Survey { parser, ..survey }.note_mixed_times(&values, loader.notices);
    }
    Loaded { features: tally.features, notation: parser.notation, ..Loaded::new(values, kind) }
}
