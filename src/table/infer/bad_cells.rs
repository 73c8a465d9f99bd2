//! Words the faults of cells that do not fit their column.

use super::survey::Survey;
use super::words::{means_misconduct, means_no_result};
use crate::ids::{InputColumn, Row};
use crate::limits;
use crate::message::{Code, Fault, Fix, Phrase};
use crate::table::builder::UNCALCULATED;
use crate::table::data::Table;
use crate::table::loaded::Loader;
use crate::table::reading::Expected;
use crate::value::Kind;
use crate::value::notation::ParseError;
use crate::wording::toml_string;

pub fn error_cell(table: &Table, row: Row, column: InputColumn) -> Fault {
    let (message, help) = match &*table.cell(row, column) {
        UNCALCULATED => (say!("cell-uncalculated"), say!("cell-uncalculated-help")),
        text => (say!("cell-error", cell = Phrase::cell(text)), say!("cell-error-help")),
    };
    table.cell_fault(Code::ErrorCell, row, column, message).with_help(help)
}

impl Survey<'_> {
    /// A column with no value at all is text, which is one fault and not one a row. So is one whose times all need
    /// a declaration.
    pub fn report_bad_cells(&self, all_text: bool, loader: &mut Loader) {
        let mut types = None;
        for row in self.table.rows() {
            let text = self.table.cell(row, self.column);
            let error = match self.parser.read_cell(&text) {
                Ok((Some(_), features)) if !self.fits(features) => ParseError::Unlike,
                Ok(_) => continue,
                Err(ParseError::TwoWays) if *self.kind == Kind::Date => ParseError::Unlike,
                Err(error) => error,
            };
            loader.faults.add(|| {
                self.bad_cell(row, &text, error, all_text, types.get_or_insert_with(|| self.sound_types(error)))
            });
            if error == ParseError::TwoWays || (all_text && error == ParseError::Unlike) {
                return;
            }
        }
    }

    fn bad_cell(&self, row: Row, text: &str, error: ParseError, all_text: bool, types: &[&str]) -> Fault {
        let (table, column) = (self.table, self.column);
        if table.text.error_cells.binary_search(&(table.starts[row], table.headings[column].field)).is_ok() {
            return error_cell(table, row, column);
        }
        let kind = if matches!(self.parser.expected, Expected::TimeParts(_)) { "parts" } else { self.kind.variant() };
        let (cell, has_digits) = (|| Phrase::cell(text), text.contains(char::is_numeric));
        let is_not = say!("cell-is-not", kind = Phrase::case(kind), cell = cell());
        let (code, message, help) = match error {
            ParseError::TooLong => {
                (Code::Limit, say!("cell-too-long", cell = cell(), most = limits::DIGITS), say!("cell-correct"))
            }
            ParseError::Sixty => (Code::BadCell, say!("cell-sixty", cell = cell()), say!("cell-correct")),
            ParseError::NoSuchDay => (Code::BadCell, say!("cell-no-such-day", cell = cell()), say!("cell-correct")),
            ParseError::TwoWays => {
                (Code::AmbiguousCell, say!("cell-time-two-ways", cell = cell()), say!("cell-time-two-ways-help"))
            }
            ParseError::Unlike if all_text => {
                let help = if has_digits { say!("cell-write-plainly") } else { say!("cell-words-have-no-order") };
                (Code::BadCell, Phrase::sentences([is_not, say!("cell-nor-any-other")]), help)
            }
            ParseError::Unlike if means_misconduct(text) => (Code::BadCell, is_not, say!("cell-zero-or-dash")),
            ParseError::Unlike if !has_digits && !means_no_result(text) => {
                (Code::BadCell, is_not, say!("cell-write-its-worth"))
            }
            ParseError::Unlike => (Code::BadCell, is_not, say!("cell-correct")),
        };
        let as_blank = (!all_text && means_no_result(text)).then(|| {
            let (key, value) = ("blank".to_owned(), format!("[{}]", toml_string(text)));
            (say!("cell-cure-no-result", cell = cell()), Fix::AddRule { section: "input", key, value })
        });
        let in_order = (error == ParseError::Unlike && all_text && !has_digits)
            .then(|| (say!("cell-cure-order"), Fix::edit("input", "types")));
        let cures = as_blank.into_iter().chain(types.iter().map(|name| table.declare(column, name))).chain(in_order);
        table.cell_fault(code, row, column, message).with_help(help).with_cures(cures)
    }
}
