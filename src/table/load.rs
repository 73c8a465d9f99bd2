//! Makes typed columns from the text, all that are asked for in one pass.

use super::codes::{self};
use super::pass::{Part, Reader};
use super::quantities::Parser;
use super::reading::{Loaded, Loader, Reading};
use super::{infer, pass};
use crate::value::Kind;

impl Loader<'_> {
    pub fn load(&mut self, wanted: &[(usize, Reading)]) -> Vec<Loaded> {
        let (table, blank_words) = (self.table, self.blank_words);
        let reader = |reading: &Reading| match reading {
            Reading::Quantity(expected) => Reader::Quantity(Parser::new(table, *expected, blank_words)),
            Reading::Hash => Reader::Hash,
            _ => Reader::Distinct,
        };
        let readers: Vec<_> = wanted.iter().map(|(column, reading)| (*column, reader(reading))).collect();
        let parts = pass::read(table, &readers);
        let finish = |(((column, reading), (_, reader)), parts): ((&(usize, Reading), _), Vec<Part>)| {
            if matches!(reading, Reading::Text | Reading::Hash) {
                self.refuse_error_cells(*column);
            }
            match reader {
                Reader::Quantity(parser) => infer::infer(self, *column, parser, parts),
                Reader::Distinct => codes::finish(self, *column, reading, parts),
                Reader::Hash => Loaded::new(pass::join(table, parts), Kind::Number),
            }
        };
        wanted.iter().zip(readers).zip(parts).map(finish).collect()
    }

    /// Other readings refuse `#DIV/0!` as they do any error.
    fn refuse_error_cells(&mut self, column: usize) {
        let table = self.table;
        let in_column = table.text.error_cells.iter().filter(|(_, field)| *field == table.headings[column].field);
        for row in in_column.filter_map(|(start, _)| table.starts.binary_search(start).ok()) {
            self.faults.add(|| infer::error_cell(table, row, column));
        }
    }
}
