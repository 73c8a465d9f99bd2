//! An Excel workbook. Text is written as strings and never as formulas.

use super::options::fits_a_float;
use crate::grid::{Grid, GridColumn, Sink, name_of};
use crate::message::Code;
use std::io;

use super::palette;
use super::widths::{WIDEST, widths};
use crate::message::Fault;

use crate::value::notation::Notation;
use crate::value::{BLOCK, Value, quantity};
use crate::wording::{quoted, thousands};
use crate::{limits, parallel};
use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};
use std::panic::{AssertUnwindSafe, catch_unwind};

const CELLS_IN_MEMORY: usize = 100_000;

fn refusal(what: String) -> Fault {
    Fault::table(Code::Limit, what).with_help("write CSV, which has no such limit")
}

fn failed(error: XlsxError) -> Fault {
    match error {
        XlsxError::IoError(error) => no_room(&error),
        error => refusal(format!("the workbook cannot be made: {error}")),
    }
}

pub fn workbook(grid: &impl Grid, title: &str, cutoffs: Option<impl Grid>) -> Result<Vec<u8>, Fault> {
    // The library panics if its temporary file cannot be written, as on a full disk.
    catch_unwind(AssertUnwindSafe(|| assemble(grid, title, cutoffs)))
        .unwrap_or_else(|_| Err(no_room(&io::ErrorKind::StorageFull.into())))
}

fn no_room(error: &io::Error) -> Fault {
    Fault::io("use a temporary file for the workbook", error)
        .with_help("make room in the system's folder for temporary files, or write CSV")
}

/// A large sheet goes row by row to a temporary file; in memory it would take several times what the run does.
fn new_sheet(workbook: &mut Workbook, cells: usize) -> Result<&mut Worksheet, XlsxError> {
    #[cfg(not(target_family = "wasm"))]
    if cells > CELLS_IN_MEMORY {
        return workbook.add_worksheet_with_constant_memory();
    }
    Ok(workbook.add_worksheet())
}

fn assemble(grid: &impl Grid, title: &str, cutoffs: Option<impl Grid>) -> Result<Vec<u8>, Fault> {
    let mut workbook = Workbook::new();
    // With the clock's time the same results would give other bytes at each run.
    let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(failed)?;
    workbook
        .set_properties(&DocProperties::new().set_title(crate::wording::brief(title)).set_creation_datetime(&created));
    sheet(&mut workbook, grid, if cutoffs.is_some() { "Results" } else { title })?;
    if let Some(cutoffs) = cutoffs.filter(|cutoffs| cutoffs.len() > 0) {
        sheet(&mut workbook, &cutoffs, "Cut-offs")?;
    }
    workbook.save_to_buffer().map_err(failed)
}

fn sheet(workbook: &mut Workbook, grid: &impl Grid, name: &str) -> Result<(), Fault> {
    let headings = grid.headings();
    if grid.len() >= limits::XLSX_ROWS {
        return Err(refusal(format!(
            "{} rows and a header pass a workbook's limit of {} rows",
            thousands(grid.len()),
            thousands(limits::XLSX_ROWS)
        )));
    } else if headings.len() > limits::COLUMNS {
        return Err(refusal(format!("the result passes a workbook's limit of {} columns", thousands(limits::COLUMNS))));
    }
    let sheet = new_sheet(workbook, grid.len() * headings.len()).map_err(failed)?;
    let mut cells = Cells { sheet, headings: &headings, right: grid.on_the_right(), row: 0, outcome: Ok(()) };
    let bold = Format::new().set_bold().set_border_bottom(FormatBorder::Thin);
    // The indent keeps a header on the right clear of its filter button.
    let right = bold.clone().set_align(FormatAlign::Right).set_indent(2);
    for (column, heading) in headings.iter().enumerate() {
        cells.string(column, heading.name, Some(if cells.right[column] { &right } else { &bold }));
    }
    cells.end_row();
    parallel::ranges(grid.len(), BLOCK).for_each(|rows| grid.visit(rows, &mut cells));
    let Cells { sheet, outcome, .. } = cells;
    outcome?;
    for (column, width) in widths(grid).into_iter().enumerate() {
        // The filter's button takes about three characters of the header.
        sheet
            .set_column_width(
                column as u16,
                width.max(headings[column].name.chars().count() + 3).min(WIDEST) as u16 + 2,
            )
            .map_err(failed)?;
    }
    sheet
        .set_name(name)
        .and_then(|sheet| sheet.set_freeze_panes(1, 0))
        .and_then(|sheet| sheet.set_repeat_rows(0, 0))
        .map_err(failed)?;
    sheet
        .set_print_fit_to_pages(1, 0)
        .autofilter(0, 0, grid.len() as u32, headings.len().saturating_sub(1) as u16)
        .map_err(failed)?;
    Ok(())
}

struct Cells<'a> {
    sheet: &'a mut Worksheet,
    headings: &'a [GridColumn<'a>],
    right: Vec<bool>,
    row: u32,
    outcome: Result<(), Fault>,
}

/// The number format under which a plain decimal shows as it is written.
fn places_format(digits: &str) -> Option<String> {
    let fraction = digits.split_once('.').map_or("", |(_, fraction)| fraction);
    // The general format drops trailing zeros, and turns to exponents past 11 characters.
    (fraction.ends_with('0') || digits.len() > 10)
        .then(|| format!("0{}{}", if fraction.is_empty() { "" } else { "." }, "0".repeat(fraction.len())))
}

impl Cells<'_> {
    fn note(&mut self, outcome: Result<(), Fault>) {
        if self.outcome.is_ok() {
            self.outcome = outcome;
        }
    }

    fn string(&mut self, column: usize, text: &str, format: Option<&Format>) {
        let outcome = match format {
            _ if text.is_empty() => Ok(()),
            _ if text.encode_utf16().count() > limits::XLSX_CELL_CHARS => {
                let (name, limit) = (quoted(self.headings[column].name), thousands(limits::XLSX_CELL_CHARS));
                Err(refusal(format!(
                    "{} in column {name} passes a workbook's limit of {limit} characters a cell",
                    quoted(text)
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
        let outcome = match format {
            Some(code) => self.sheet.write_number_with_format(
                self.row,
                column as u16,
                number,
                &Format::new().set_num_format(code),
            ),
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
        let shortest = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text };
        if !text.ends_with('.')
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

    fn end_row(&mut self) {
        self.row += 1;
    }
}
