//! XLSX, a cell at a time: a dense range would take gigabytes for two far cells.

use super::book::{Tab, Workbook, calamine_tabs, damaged};
use super::sheet::Sheet;
use super::stored::{Converter, Shape};
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::table::Stored;
use calamine::{Data, DataRef, Reader};
use std::io::Cursor;

pub struct Xlsx<'a> {
    workbook: calamine::Xlsx<Cursor<&'a [u8]>>,
    converter: Converter<'a>,
}

pub fn open<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Xlsx<'a>, Fault> {
    let workbook = calamine::Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    Ok(Xlsx { converter: Converter { options, since_1904: workbook.has_1904_epoch() }, workbook })
}

impl Workbook for Xlsx<'_> {
    fn tabs(&self) -> Vec<Tab> {
        calamine_tabs(self.workbook.sheets_metadata())
    }

    fn sheet(&mut self, name: &str) -> Result<Sheet, Fault> {
        let (mut sheet, mut any_empty) = (Sheet::default(), false);
        let mut cells = self.workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let shape = |style: &calamine::Style| {
            style.number_format.as_ref().map_or(Shape::Plain, |format| Shape::of(&format.format_code))
        };
        let shapes: Vec<Shape> = cells.styles().iter().map(shape).collect();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            any_empty |= *cell.get_value() == DataRef::Empty;
            let shape = shapes.get(style).copied().unwrap_or(Shape::Plain);
            self.converter.set(&mut sheet, cell.get_position(), &Data::from(cell.get_value().clone()), shape)?;
        }
        drop(cells);
        if any_empty {
            // A program that writes workbooks may leave a formula without its result, and that is no blank.
            let mut cells = self.workbook.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                if cell.formula.is_some() && cell.value == DataRef::Empty {
                    sheet.set(cell.pos, "#UNCALCULATED", Stored::Error)?;
                }
            }
        }
        sheet.merge_all(&self.workbook.merge_cells_by_sheet_name(name).map_err(damaged)?);
        Ok(sheet)
    }
}
