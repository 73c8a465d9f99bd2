//! An Excel workbook: a sheet for each view or section, and one for the cut-offs.

mod cells;
mod faults;
mod names;
mod times;

use cells::follows_a_number;
use rust_xlsxwriter::Format;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cells::Cells;
use faults::{failed, no_room, refusal};
use names::SheetNames;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::grid::Grid;
use crate::message::Fault;
use crate::value::BLOCK;
use crate::write::document::Document;
use crate::write::listing;
use crate::write::options::sections;
use crate::write::widths::{WIDEST, widths};
use crate::{limits, parallel};

const CELLS_IN_MEMORY: usize = 100_000;
/// About how many characters fit across upright paper at a size that can be read.
const UPRIGHT_WIDTH: usize = 110;

pub fn workbook(document: &Document<impl Grid>) -> Result<Vec<u8>, Fault> {
    // The library panics if its temporary file cannot be written, as on a full disk.
    catch_unwind(AssertUnwindSafe(|| assemble(document)))
        .unwrap_or_else(|_| Err(no_room(&io::ErrorKind::StorageFull.into())))
}

/// A large sheet goes row by row to a temporary file; in memory it would take several times what the run does.
fn new_sheet(workbook: &mut Workbook, cells: usize) -> Result<&mut Worksheet, XlsxError> {
    if cells > CELLS_IN_MEMORY {
        #[cfg(not(target_family = "wasm"))]
        return workbook.add_worksheet_with_constant_memory();
    }
    Ok(workbook.add_worksheet())
}

fn assemble(document: &Document<impl Grid>) -> Result<Vec<u8>, Fault> {
    let mut workbook = Workbook::new();
    // The usual level takes twice as long, for a file that is a little smaller.
    workbook.set_zip_compression_level(2);
    // With the clock's time the same results would give other bytes at each run.
    let created = ExcelDateTime::from_ymd(2000, 1, 1).map_err(failed)?;
    workbook.set_properties(
        &DocProperties::new().set_title(crate::wording::brief(&document.title)).set_creation_datetime(&created),
    );
    let (mut names, cutoffs) = (SheetNames::default(), listing::cutoffs(document.cutoffs(), Some(document.language)));
    let cutoffs_name = (cutoffs.len() > 0).then(|| names.take(&document.language.word(&say!("report-cutoffs"))));
    let split_parts = document.parts.iter().filter(|part| !part.grid.sections().is_empty()).count();
    for (at, part) in document.parts.iter().enumerate() {
        let name = |title: Option<String>| match title {
            None => names.take(&part.name),
            Some(title) if split_parts == 1 => names.take(&title),
            Some(title) => names.take(&format!("{title} - {}", part.name)),
        };
        sheets(&mut workbook, &part.grid, document.parts.len() > 1 || split_parts > 0, name)?;
        if let Some(name) = cutoffs_name.as_ref().filter(|_| at == 0) {
            sheets(&mut workbook, &cutoffs, false, |_| name.clone())?;
        }
    }
    workbook.save_to_buffer().map_err(failed)
}

/// One for each section. With `prints_name`, each has its name at the top of the paper.
fn sheets(
    workbook: &mut Workbook,
    grid: &impl Grid,
    prints_name: bool,
    mut name: impl FnMut(Option<String>) -> String,
) -> Result<(), Fault> {
    let (headings, sections) = (grid.headings(), sections(grid));
    if let Some((_, rows)) = sections.iter().find(|(_, rows)| rows.len() >= limits::XLSX_ROWS) {
        return Err(refusal(say!("report-workbook-rows", count = rows.len(), limit = limits::XLSX_ROWS)));
    } else if headings.len() > limits::COLUMNS {
        return Err(refusal(say!("report-workbook-columns", limit = limits::COLUMNS)));
    }
    let (right, widths, times) = (grid.on_the_right(), widths(grid), times::columns(grid));
    for (title, rows) in sections {
        let sheet = new_sheet(workbook, rows.len() * headings.len()).map_err(failed)?;
        for column in (1..headings.len()).filter(|column| follows_a_number(&right, *column)) {
            sheet.set_column_format(column as u16, &Format::new().set_indent(1)).map_err(failed)?;
        }
        let mut cells = Cells::under_header(sheet, &headings, &right, &times, rows.start);
        parallel::ranges(rows.len(), BLOCK)
            .for_each(|some| grid.visit(rows.start + some.start..rows.start + some.end, &mut cells));
        cells.outcome?;
        for (column, (width, heading)) in (0..).zip(widths.iter().zip(&headings)) {
            // The filter's button takes about three characters of the header.
            sheet
                .set_column_width(
                    column,
                    (heading.name.width() + 3)
                        .max(*width)
                        .max(times[column as usize].as_ref().map_or(0, times::width))
                        .min(WIDEST) as u16
                        + 2,
                )
                .map_err(failed)?;
        }
        sheet
            .set_name(name(title))
            .and_then(|sheet| sheet.set_freeze_panes(1, 0))
            .and_then(|sheet| sheet.set_repeat_rows(0, 0))
            .map_err(failed)?;
        sheet
            .set_print_fit_to_pages(1, 0)
            .autofilter(0, 0, rows.len() as u32, headings.len().saturating_sub(1) as u16)
            .map_err(failed)?;
        if widths.iter().map(|width| width + 4).sum::<usize>() > UPRIGHT_WIDTH {
            sheet.set_landscape();
        }
        if prints_name {
            sheet.set_header("&L&\"-,Bold\"&A");
        }
    }
    Ok(())
}
