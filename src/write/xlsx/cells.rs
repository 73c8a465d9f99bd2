//! The cells of a sheet. Text is written as strings and never as formulas.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet};

use super::faults::{failed, refusal};
use super::times;
use crate::grid::{GridColumn, Sink, TypedColumn, name_of};
use crate::ids::{Id, Row};
use crate::limits;
use crate::message::{Fault, Phrase};
use crate::value::notation::Notation;
use crate::value::{Value, quantity};
use crate::write::options::fits_a_float;
use crate::write::palette;

pub struct Cells<'a> {
    sheet: &'a mut Worksheet,
    headings: &'a [GridColumn<'a>],
    right: &'a [bool],
    times: &'a [Option<TypedColumn>],
    /// The row of the grid that comes first in this sheet.
    first: usize,
    row: u32,
    /// Whether the next cell is a dropped result.
    is_dropped: bool,
    pub outcome: Result<(), Fault>,
}

/// Text that would touch the number to its left gets an indent.
pub fn follows_a_number(right: &[bool], column: usize) -> bool {
    column > 0 && right[column - 1] && !right[column]
}

/// The number format under which a plain decimal shows as it is written.
fn places_format(digits: &str) -> Option<String> {
    let fraction = digits.split_once('.').map_or("", |(_, fraction)| fraction);
    // The general format drops trailing zeros, and turns to exponents past 11 characters.
    (fraction.ends_with('0') || digits.len() > 10)
        .then(|| format!("0{}{}", if fraction.is_empty() { "" } else { "." }, "0".repeat(fraction.len())))
}

impl<'a> Cells<'a> {
    pub fn under_header(
        sheet: &'a mut Worksheet,
        headings: &'a [GridColumn],
        right: &'a [bool],
        times: &'a [Option<TypedColumn>],
        first: usize,
    ) -> Cells<'a> {
        let mut cells = Cells { sheet, headings, right, times, first, row: 0, is_dropped: false, outcome: Ok(()) };
        let bold = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
        // The indent keeps a header on the right clear of its filter button.
        let on_the_right = bold.clone().set_align(FormatAlign::Right).set_indent(2);
        for (column, heading) in headings.iter().enumerate() {
            let on_the_left = bold.clone().set_indent(follows_a_number(right, column).into());
            cells.string(column, heading.name, Some(if right[column] { &on_the_right } else { &on_the_left }));
        }
        cells.end_row();
        cells
    }

    fn marked(&mut self, format: Option<Format>) -> Option<Format> {
        if std::mem::take(&mut self.is_dropped) {
            Some(format.unwrap_or_default().set_font_strikethrough().set_font_color(0x767676))
        } else {
            format
        }
    }

    fn note(&mut self, outcome: Result<(), Fault>) {
        if self.outcome.is_ok() {
            self.outcome = outcome;
        }
    }

    fn string(&mut self, column: usize, text: &str, format: Option<&Format>) {
        let outcome = match &self.marked(format.cloned()) {
            _ if text.is_empty() => Ok(()),
            _ if text.encode_utf16().count() > limits::XLSX_CELL_CHARS => {
                let (text, column) = (Phrase::cell(text), Phrase::column(self.headings[column].name));
                Err(refusal(say!(
                    "report-workbook-cell",
                    text = text,
                    column = column,
                    limit = limits::XLSX_CELL_CHARS
                )))
            }
            Some(format) => {
                self.sheet.write_string_with_format(self.row, column as u16, text, format).map(drop).map_err(failed)
            }
            None => self.sheet.write_string(self.row, column as u16, text).map(drop).map_err(failed),
        };
        self.note(outcome);
    }

    fn decimal(&mut self, column: usize, digits: &str, format: Option<String>) {
        let Some(number) = digits.parse::<f64>().ok().filter(|_| fits_a_float(digits)) else {
            return self.string(column, digits, None);
        };
        self.float(column, number, format);
    }

    fn float(&mut self, column: usize, number: f64, format: Option<String>) {
        let outcome = match &self.marked(format.map(|code| Format::new().set_num_format(code))) {
            Some(format) => self.sheet.write_number_with_format(self.row, column as u16, number, format),
            None => self.sheet.write_number(self.row, column as u16, number),
        };
        let outcome = outcome.map(drop).map_err(failed);
        self.note(outcome);
    }
}

impl Sink for Cells<'_> {
    const WANTS_VALUES: bool = true;

    /// `42` and `3.50` read back from a number as they were typed; `007` and `1E5` would not.
    fn text(&mut self, column: usize, text: &str) {
        let row = Row::new(self.first + self.row as usize - 1);
        if let Some((days, format)) = self.times[column].as_ref().and_then(|times| times::cell(times, row, text)) {
            return self.float(column, days, Some(format));
        }
        let shortest = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text };
        if text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            && !text.ends_with('.')
            && quantity::read(text, Notation::default()).is_ok_and(|(value, _)| value.to_string() == shortest)
        {
            self.number(column, text);
        } else {
            self.string(column, text, self.right[column].then(|| Format::new().set_align(FormatAlign::Right)).as_ref());
        }
    }

    fn number(&mut self, column: usize, digits: &str) {
        self.decimal(column, digits, places_format(digits));
    }

    fn value(&mut self, column: usize, value: Option<Value>, typed: &str) {
        let digits = value.map(|value| value.to_string()).filter(|digits| fits_a_float(digits));
        match digits {
            Some(digits) if typed.ends_with('%') => {
                let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len().saturating_sub(2));
                self.decimal(
                    column,
                    &digits,
                    Some(format!("0{}{}%", if places == 0 { "" } else { "." }, "0".repeat(places))),
                );
            }
            Some(digits)
                if typed
                    .strip_prefix(&digits)
                    .is_some_and(|rest| rest.contains('0') && rest.trim_matches(['.', '0']).is_empty())
                    && (digits.contains('.') || typed.contains('.')) =>
            {
                self.decimal(column, &digits, places_format(typed));
            }
            Some(digits) => self.number(column, &digits),
            None => self.string(column, typed, Some(&Format::new().set_align(FormatAlign::Right))),
        }
    }

    fn tier(&mut self, column: usize, value: Option<usize>, names: &[String]) {
        let fill = |tier| Format::new().set_background_color(palette::PALETTE[palette::index(tier)].pale);
        self.string(column, name_of(value, names), self.headings[column].colour(value).map(fill).as_ref());
    }

    fn mark_dropped(&mut self) {
        self.is_dropped = true;
    }

    fn end_row(&mut self) {
        self.row += 1;
    }
}
