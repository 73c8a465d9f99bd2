//! Decides what a whole column of numbers, times or dates is.

mod advice;
mod bad_cells;
mod mixed_times;
mod notation;
mod out_of;
mod survey;
mod words;

pub use bad_cells::error_cell;
pub use words::means_no_result;

use survey::{MAYBE, Survey};

use super::pass::{self, Part, Reader};
use super::quantities::{Parser, Tally};
use super::reading::{Expected, Reading};
use crate::ids::{Id, InputColumn};
use crate::parallel;
use crate::table::loaded::{Loaded, Loader};
use crate::value::notation::{Notation, feature, kind_of};
use crate::value::{BLOCK, Block, Column, Kind, Vector};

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
    let marks = Survey { table, column, parser, features: tally.features, kind: &Kind::Number }.check_out_of();
    let kind = match parser.expected {
        Expected::IfMostFit | Expected::IfAllFit if marks.is_err() => Kind::Text,
        Expected::IfMostFit if 2 * values < filled || (filled == 0 && no_results) => Kind::Text,
        Expected::IfAllFit if values < filled || no_results => Kind::Text,
        _ if declared != Kind::Blank => declared,
        _ if values == 0 => Kind::Blank,
        _ if tally.dates > tally.amounts => Kind::Date,
        _ => kind_of(tally.features & !(feature::DATE | unsure)),
    };
    let survey = Survey { table, column, parser, features: tally.features, kind: &kind };
    let stray = if kind == Kind::Date { tally.amounts > 0 } else { !survey.fits(tally.features) };
    let mut by_source = None;
    if kind == Kind::Text {
        // The caller reads it again as text.
    } else if tally.bad_cells > 0 || stray {
        survey.report_bad_cells(values == 0, loader);
    } else if let Err(fault) = marks {
        loader.faults.push(fault);
    } else if !survey.goes_by_source() {
        parser.notation = find_notation(loader, &survey, &mut parts);
    } else if loader.faults.keep(survey.check_units()).is_some() {
        by_source = Some(read_by_source(loader, &survey));
    }
    let (values, notation) = by_source.unwrap_or_else(|| (pass::join(table, parts), Some(parser.notation)));
    if kind == Kind::Time && loader.faults.is_empty() && !matches!(parser.expected, Expected::TimeParts(_)) {
        Survey { parser, ..survey }.note_mixed_times(&values, loader.notices);
    }
    Loaded { features: tally.features, notation, ..Loaded::new(values, kind) }
}

/// Finds the notation, and reads the cells again if the first guess was wrong and any depends on it.
fn find_notation(loader: &mut Loader, survey: &Survey, parts: &mut Vec<Part>) -> Notation {
    let mut parser = survey.parser;
    let Some(notation) = loader.faults.keep(survey.notation()) else { return parser.notation };
    survey.give_notices(loader);
    let read_otherwise = (notation.decimal_comma != parser.notation.decimal_comma && survey.has(MAYBE))
        || (notation.month_first != parser.notation.month_first && survey.has(feature::EITHER_FIRST));
    parser.notation = notation;
    if read_otherwise {
        *parts = pass::read(survey.table, &[(survey.column, Reader::Quantity(parser))]).swap_remove(0);
    }
    notation
}

/// Each file has its own decimal mark and order of dates. Gives the values, and the notation if all that need one agree.
fn read_by_source(loader: &mut Loader, whole: &Survey) -> (Column, Option<Notation>) {
    let (column, blank_words) = (InputColumn::new(0), loader.blank_words);
    let read = |source| {
        let table = whole.table.part_of(source, whole.column);
        let parser = Parser::new(&table, column, whole.parser.expected, blank_words);
        let parts = pass::read(&table, &[(column, Reader::Quantity(parser))]).swap_remove(0);
        (table, parser, parts)
    };
    let (mut blocks, mut values, mut notations) = (Vec::new(), Vector::with_capacity(BLOCK), Vec::new());
    for (table, parser, mut parts) in parallel::map(0..whole.table.sources.len(), read) {
        let features = parts.iter().fold(0, |features, part| features | part.tally.features);
        let survey = Survey { table: &table, column, parser, features, kind: whole.kind };
        let notation = find_notation(loader, &survey, &mut parts);
        notations.extend(survey.has(MAYBE | feature::EITHER_FIRST).then_some(notation));
        let own = pass::join(&table, parts);
        for row in table.rows() {
            values.push(own.get(row));
            if values.len() == BLOCK {
                blocks.push(Block::new(std::mem::replace(&mut values, Vector::with_capacity(BLOCK))));
            }
        }
    }
    blocks.extend((values.len() > 0).then(|| Block::new(values)));
    notations.dedup();
    (Column::new(blocks, whole.table.row_count()), (notations.len() < 2).then(|| notations.pop().unwrap_or_default()))
}
