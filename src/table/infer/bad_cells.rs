//! Words the faults of cells that do not fit their column.

use super::survey::Survey;
use super::words::means_no_result;
use crate::ids::{InputColumn, Row};
use crate::limits;
use crate::message::{Code, Fault, Fix};
use crate::table::builder::UNCALCULATED;
use crate::table::data::Table;
use crate::table::loaded::Loader;
use crate::table::reading::Expected;
use crate::value::Kind;
use crate::value::notation::ParseError;
use crate::wording::{brief, listed, quoted, thousands, toml_string};

pub fn error_cell(table: &Table, row: Row, column: InputColumn) -> Fault {
    let (message, help) = match &*table.cell(row, column) {
        UNCALCULATED => (
            "this formula was written by a program and never calculated, so it has no value".to_owned(),
            "open the workbook in a spreadsheet program, recalculate it (Ctrl+Shift+F9 in LibreOffice) and save it",
        ),
        text => (
            format!("{} is an error of the spreadsheet, not a value", quoted(text)),
            "mend the formula, and save the workbook",
        ),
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
        let noun = match (self.parser.expected, self.kind) {
            (Expected::TimeParts(_), _) => "a time with the parts that its type names",
            (_, Kind::Blank) => "a number, a time or a date",
            (_, kind) => kind.noun(),
        };
        let (code, says, otherwise) = match error {
            ParseError::TooLong => {
                (Code::Limit, format!("passes the limit of {} digits", thousands(limits::DIGITS)), "correct the cell")
            }
            ParseError::Sixty => (
                Code::BadCell,
                "has a part that is too large for a time, such as 60 or more seconds".to_owned(),
                "correct the cell",
            ),
            ParseError::NoSuchDay => (Code::BadCell, "is not a day of the calendar".to_owned(), "correct the cell"),
            ParseError::TwoWays => {
                let says = "could be hours, minutes and seconds (h:m:s), or minutes, seconds and a fraction (m:s:f)";
                (Code::AmbiguousCell, says.to_owned(), "write it as 1:02:35 or as 1:02.35")
            }
            ParseError::Unlike if all_text && text.contains(char::is_numeric) => (
                Code::BadCell,
                format!("is not {noun}, and no cell of this column is"),
                "write each as a plain number in one unit, or as a time such as 1:02:35",
            ),
            ParseError::Unlike if all_text => {
                let help = "list its values in order as its type, such as `[\"first\", \"second\"]`";
                (Code::BadCell, format!("is not {noun}, and no cell of this column is"), help)
            }
            ParseError::Unlike if !text.contains(char::is_numeric) && !means_no_result(text) => {
                (Code::BadCell, format!("is not {noun}"), "correct the cell: write what it counts as")
            }
            ParseError::Unlike => (Code::BadCell, format!("is not {noun}"), "correct the cell"),
        };
        let as_blank = (!all_text && means_no_result(text)).then(|| format!("[{}]", toml_string(text)));
        let mut lines =
            Vec::from_iter(as_blank.iter().map(|words| format!("`blank = {}` if it means no result", brief(words))));
        lines.extend(types.iter().map(|name| {
            table.declaration(column, name) + if *name == "text" { " for the order of a dictionary" } else { "" }
        }));
        let help = if lines.is_empty() {
            otherwise.to_owned()
        } else {
            format!("{otherwise}; or under [input] write {}", listed(lines.into_iter(), 4, "or"))
        };
        let as_blank = as_blank.map(|value| Fix::AddRule { section: "input", key: "blank".to_owned(), value });
        let fixes = as_blank.into_iter().chain(types.iter().map(|name| table.declare(column, name)));
        table.cell_fault(code, row, column, format!("{} {says}", quoted(text))).with_help(help).with_fixes(fixes)
    }
}
