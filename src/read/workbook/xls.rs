//! XLS. calamine reads the values but keeps the number formats to itself, so those are taken from the records here.

use super::book::{Tab, Workbook, damaged, has_password, is_document};
use super::merges::Merge;
use super::number_format::{NumberFormat, PLAIN, Styles};
use super::sheet::Sheet;
use super::stored::Converter;
use crate::limits;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::table::Stored;
use calamine::{Data, Reader};
use std::collections::HashMap;
use std::io::{Cursor, Read};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027E;
const SHORT_NUMBERS: u16 = 0x00BD;
const FORMULA: u16 = 0x0006;
const ROW: u16 = 0x0208;
const HIDDEN_ROW: u16 = 0x0020;
const COLUMNS: u16 = 0x007D;
const HIDDEN_COLUMNS: u16 = 0x0001;
const BIFF8: u16 = 0x0600;

/// calamine keeps every sheet dense. This is one whole sheet of the format, at 32 bytes a cell.
const MOST_CELLS: usize = 17_000_000;

pub struct Xls<'a> {
    workbook: calamine::Xls<Cursor<&'a [u8]>>,
    converter: Converter<'a>,
    stream: Vec<u8>,
    /// Where each sheet's records start.
    sheets: Vec<usize>,
    styles: Styles,
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    data.get(at..)?.first_chunk().map(|bytes| u16::from_le_bytes(*bytes))
}

/// The kind and data of each record from one `BEGIN` to its `END`, less those of charts inside.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        loop {
            let (kind, (data, rest)) = (word(stream, 0)?, stream.get(4..)?.split_at_checked(word(stream, 2)?.into())?);
            stream = rest;
            depth += i64::from(kind == BEGIN) - i64::from(kind == END);
            if depth <= 1 {
                return (depth == 1).then_some((kind, data));
            }
        }
    })
}

fn format_code(data: &[u8], is_biff8: bool) -> Option<String> {
    Some(match (is_biff8, data.get(4)) {
        (true, Some(flags)) if flags & 1 == 1 => {
            String::from_utf16_lossy(&data[5..].chunks(2).filter_map(|unit| word(unit, 0)).collect::<Vec<_>>())
        }
        _ => data.get(if is_biff8 { 5 } else { 3 }..)?.iter().map(|byte| char::from(*byte)).collect(),
    })
}

pub fn open<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Xls<'a>, Fault> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.is_stream("EncryptedPackage") {
        return Err(has_password());
    }
    if !file.is_stream("Workbook") && !file.is_stream("Book") {
        return Err(is_document());
    }
    let mut limited = calamine::XlsOptions::default();
    limited.max_cells = MOST_CELLS as _;
    let workbook = calamine::Xls::new_with_options(Cursor::new(bytes), limited).map_err(|error| match error {
        calamine::XlsError::Password => has_password(),
        calamine::XlsError::CellLimitExceeded { .. } => {
            limits::large_workbook(say!("limit-workbook-area", most = MOST_CELLS))
        }
        error => damaged(error),
    })?;
    let mut stream = Vec::new();
    file.open_stream("Workbook")
        .or_else(|_| file.open_stream("Book"))
        .and_then(|mut part| part.read_to_end(&mut stream))
        .map_err(damaged)?;

    let (mut formats, mut styles, mut sheets, mut is_biff8) = (HashMap::new(), Vec::new(), Vec::new(), true);
    for (kind, data) in records(&stream) {
        match kind {
            BEGIN => is_biff8 = word(data, 0) == Some(BIFF8),
            FORMAT => {
                formats.extend(word(data, 0).zip(format_code(data, is_biff8).map(|code| NumberFormat::of(&code))))
            }
            STYLE => styles.push(word(data, 2).unwrap_or(0)),
            SHEET => sheets.push(data.first_chunk().map_or(0, |start| u32::from_le_bytes(*start) as usize)),
            _ => {}
        }
    }
    Ok(Xls {
        converter: Converter { options, since_1904: workbook.has_1904_epoch() },
        workbook,
        stream,
        sheets,
        styles: Styles::new(styles, formats),
    })
}

impl Xls<'_> {
    /// The cells of a sheet whose numbers are not plain. Notes its hidden rows and columns on the way.
    fn formats_in(&self, name: &str, sheet: &mut Sheet) -> Option<HashMap<(u32, u32), &NumberFormat>> {
        let at = self.workbook.sheets_metadata().iter().position(|sheet| sheet.name == name)?;
        let mut formats = HashMap::new();
        for (kind, data) in records(self.stream.get(*self.sheets.get(at)?..)?) {
            if kind == ROW && word(data, 12).is_some_and(|flags| flags & HIDDEN_ROW != 0) {
                let row = u32::from(word(data, 0)?);
                sheet.hide(row..row + 1);
            } else if kind == COLUMNS && (word(data, 4) == Some(0) || word(data, 8)? & HIDDEN_COLUMNS != 0) {
                sheet.hide_columns(word(data, 0)?.into()..u32::from(word(data, 2)?) + 1);
            }
            let cells = match kind {
                NUMBER | SHORT_NUMBER | FORMULA => 1,
                SHORT_NUMBERS => data.len().saturating_sub(6) / 6,
                _ => 0,
            };
            for cell in 0..cells {
                let format = word(data, 4 + 6 * cell).map(|style| self.styles.format(style.into()));
                let at = (word(data, 0)?.into(), u32::from(word(data, 2)?) + cell as u32);
                formats.extend(format.filter(|format| !format.is_plain()).map(|format| (at, format)));
            }
        }
        Some(formats)
    }
}

impl Workbook for Xls<'_> {
    fn tabs(&self) -> Vec<Tab> {
        let worksheets =
            self.workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
        worksheets
            .map(|sheet| Tab { name: sheet.name.clone(), hidden: sheet.visible != calamine::SheetVisible::Visible })
            .collect()
    }

    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault> {
        let (mut sheet, range) = (Sheet::default(), self.workbook.worksheet_range(name).map_err(damaged)?);
        let formats = self.formats_in(name, &mut sheet).ok_or_else(|| damaged(name))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            let at = (top + row as u32, left + column as u32);
            let mut set_number =
                |value| self.converter.set_number(&mut sheet, at, value, formats.get(&at).copied().unwrap_or(&PLAIN));
            match data {
                Data::Empty => Ok(()),
                Data::Int(whole) => set_number(*whole as f64),
                Data::Float(value) => set_number(*value),
                Data::DateTime(moment) => set_number(moment.as_f64()),
                Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
                    sheet.set(at, text, Stored::Text)
                }
                Data::Bool(flag) => sheet.set(at, if *flag { "TRUE" } else { "FALSE" }, Stored::Text),
                Data::Error(error) => sheet.set(at, &error.to_string(), Stored::Error),
            }?;
        }
        for area in self.workbook.merge_cells_by_sheet_name(name).map_err(damaged)? {
            sheet.merge(Merge::between(area.start, area.end))?;
        }
        Ok(sheet)
    }
}
