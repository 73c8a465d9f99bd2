//! Words the faults of cells that do not fit their column.

use super::survey::Survey;
use crate::ids::{InputColumn, Row};
use crate::limits;
use crate::message::{Code, Fault, Fix};
use crate::table::data::Table;
use crate::table::reading::Loader;
use crate::value::notation::{ParseError, feature};
use crate::value::text::read_flag;
use crate::value::{Kind, first_number};
use crate::wording::{brief, quoted, thousands, toml_string};

pub fn error_cell(table: &Table, row: Row, column: InputColumn) -> Fault {
    let message = format!("{} is an error of the spreadsheet, not a value", quoted(&table.cell(row, column)));
    table
        .cell_fault(Code::ErrorCell, row, column, message)
        .with_help("mend the formula, or calculate and save the workbook in a spreadsheet program")
}

impl Survey<'_> {
    /// A column with no value at all is text, which is one fault and not one a row.
    pub fn report_bad_cells(&self, all_text: bool, loader: &mut Loader) {
        for row in self.table.rows() {
            let text = self.table.cell(row, self.column);
            let error = match self.parser.read_cell(&text) {
                Ok((Some(_), features)) if !self.fits(features) => ParseError::Unlike,
                Ok(_) => continue,
                Err(error) => error,
            };
            loader.faults.add(|| self.bad_cell(row, &text, error, all_text));
            if all_text && error == ParseError::Unlike {
                return;
            }
        }
    }

    fn bad_cell(&self, row: Row, text: &str, error: ParseError, all_text: bool) -> Fault {
        let (table, column) = (self.table, self.column);
        if table.text.error_cells.binary_search(&(table.starts[row], table.headings[column].field)).is_ok() {
            return error_cell(table, row, column);
        }
        let noun = if *self.kind == Kind::Blank { "a number, a time or a date" } else { self.kind.noun() };
        let (says, help) = match error {
            ParseError::TooLong => {
                (format!("passes the limit of {} digits", thousands(limits::DIGITS)), "correct the cell".to_owned())
            }
            ParseError::Sixty => {
                ("has a part of 60 or more after a colon".to_owned(), "write a time as m:ss or h:mm:ss".to_owned())
            }
            ParseError::NoSuchDay => ("is not a day of the calendar".to_owned(), "correct the cell".to_owned()),
            ParseError::Unlike if all_text => {
                let help = format!(
                    "under [input] write {}; or list its values in order, as `[\"first\", \"second\"]`",
                    table.declaration(column, self.accepting(text))
                );
                (format!("is not {noun}, and no cell of this column is"), help)
            }
            ParseError::Unlike => {
                let blank = format!("`blank = [{}]`", toml_string(&brief(text)));
                let help = format!(
                    "correct the cell; or under [input] write {blank} if it means no result, or {}",
                    table.declaration(column, self.accepting(text))
                );
                (format!("is not {noun}"), help)
            }
        };
        let code = if error == ParseError::TooLong { Code::Limit } else { Code::BadCell };
        let as_blank =
            Fix::AddRule { section: "input", key: "blank".to_owned(), value: format!("[{}]", toml_string(text)) };
        let fixes = [(!all_text).then_some(as_blank), Some(table.declare(column, self.accepting(text)))];
        table
            .cell_fault(code, row, column, format!("{} {says}", quoted(text)))
            .with_help(help)
            .with_fixes(fixes.into_iter().flatten().filter(|_| error == ParseError::Unlike))
    }

    /// The type that would accept a cell.
    fn accepting(&self, text: &str) -> &'static str {
        match self.parser.read_cell(text) {
            Ok((_, features)) if features & feature::TIME != 0 && *self.kind == Kind::Number => "time",
            Ok(_) => "text",
            _ if read_flag(text).is_some() => "flag",
            _ if *self.kind != Kind::Date
                && !text.contains(':')
                && text.contains([' ', '(', '*'])
                && first_number(text).is_some() =>
            {
                "number in text"
            }
            _ => "text",
        }
    }
}
