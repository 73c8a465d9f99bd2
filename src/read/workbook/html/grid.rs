//! One table of a page: puts each cell in its row and column.

use std::ops::Range;

use super::tag::Tag;
use super::text::{CellText, unrounded};
use crate::limits;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::read::workbook::merges::Merge;
use crate::read::workbook::sheet::Sheet;
use crate::table::Stored;

/// HTML allows no greater spans.
const WIDEST: u32 = 1000;
const TALLEST: u32 = 65_534;

/// The cell that is being read.
struct Cell {
    column: u32,
    text: CellText,
    /// The number that a spreadsheet stored for it.
    value: Option<f64>,
}

#[derive(Default)]
pub struct Grid {
    pub sheet: Sheet,
    pub is_hidden: bool,
    pub caption: CellText,
    is_in_caption: bool,
    /// How many rows have started.
    rows: u32,
    /// `None` between rows.
    next_column: Option<u32>,
    cell: Option<Cell>,
    is_group_hidden: bool,
    is_row_hidden: bool,
    /// The cells of this group of rows that span several, and for each column the row at which it is free of them.
    tall: Vec<Merge>,
    free_from: Vec<u32>,
    /// How many columns `col` has described.
    described: u32,
    is_column_group_hidden: bool,
}

impl Grid {
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Where text goes now. Between cells it goes nowhere.
    pub fn text(&mut self) -> Option<&mut CellText> {
        self.cell.as_mut().map(|cell| &mut cell.text).or(self.is_in_caption.then_some(&mut self.caption))
    }

    /// Takes a tag that is part of a table, and says whether it is one. Each ends whatever it cannot stand in, as end tags
    /// may be left out.
    pub fn open(&mut self, tag: &Tag, options: &ReadOptions) -> Result<bool, Fault> {
        match tag.name() {
            b"td" | b"th" => {
                self.end_cell(options)?;
                self.start_cell(tag)?;
            }
            b"tr" => {
                self.end_cell(options)?;
                self.start_row(tag.is_hidden())?;
            }
            b"thead" | b"tbody" | b"tfoot" => {
                self.end_group(options)?;
                self.is_group_hidden = tag.is_hidden();
            }
            b"caption" => {
                self.end_group(options)?;
                self.is_in_caption = true;
            }
            b"colgroup" => {
                self.is_column_group_hidden = tag.is_hidden();
                tag.span("span", WIDEST).into_iter().for_each(|span| self.describe(span, tag.is_hidden()));
            }
            b"col" => self.describe(tag.span("span", WIDEST).unwrap_or(1), tag.is_hidden()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The same for an end tag.
    pub fn close(&mut self, name: &[u8], options: &ReadOptions) -> Result<bool, Fault> {
        match name {
            b"td" | b"th" | b"caption" => self.end_cell(options)?,
            b"tr" => {
                self.end_cell(options)?;
                self.next_column = None;
            }
            b"thead" | b"tbody" | b"tfoot" => self.end_group(options)?,
            b"colgroup" => self.is_column_group_hidden = false,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn describe(&mut self, span: u32, is_hidden: bool) {
        let columns = self.described..self.described.saturating_add(span.max(1));
        self.described = columns.end;
        if is_hidden || self.is_column_group_hidden {
            self.sheet.hide_columns(columns);
        }
    }

    fn start_row(&mut self, is_hidden: bool) -> Result<(), Fault> {
        if self.rows as usize == limits::ROWS {
            return Err(limits::too_many_rows());
        }
        (self.rows, self.next_column) = (self.rows + 1, Some(0));
        self.is_row_hidden = is_hidden || self.is_group_hidden;
        if self.is_row_hidden {
            self.sheet.hide(self.rows - 1..self.rows);
        }
        Ok(())
    }

    fn start_cell(&mut self, tag: &Tag) -> Result<(), Fault> {
        if self.next_column.is_none() {
            self.start_row(false)?;
        }
        let (row, from) = (self.rows - 1, self.next_column.unwrap_or(0));
        let taken = self.free_from.iter().skip(from as usize).take_while(|free_from| **free_from > row).count();
        self.sheet.copies.add(taken, 0)?;
        let (column, width) = (from + taken as u32, tag.span("colspan", WIDEST).unwrap_or(1).max(1));
        if column as usize >= limits::COLUMNS {
            return Err(limits::too_many_columns());
        }
        match tag.span("rowspan", TALLEST) {
            None | Some(1) => {}
            // That is, to the end of the group.
            Some(0) => self.span(row..u32::MAX, column..column + width)?,
            Some(height) => self.span(row..row + height, column..column + width)?,
        }
        // A page hides a column cell by cell.
        if tag.is_hidden() && !self.is_row_hidden {
            self.sheet.hide_columns(column..column + width);
        }
        let value = tag.get("x:num").or(tag.get("sdval")).and_then(|value| value.parse().ok());
        (self.cell, self.next_column) = (Some(Cell { column, text: CellText::default(), value }), Some(column + width));
        Ok(())
    }

    fn span(&mut self, rows: Range<u32>, columns: Range<u32>) -> Result<(), Fault> {
        let (start, end) = (columns.start as usize, columns.end as usize);
        self.sheet.copies.add(columns.len() + start.saturating_sub(self.free_from.len()), 0)?;
        self.free_from.resize(self.free_from.len().max(end), 0);
        self.free_from[start..end].iter_mut().for_each(|free_from| *free_from = rows.end.max(*free_from));
        self.tall.push(Merge { rows, columns });
        Ok(())
    }

    fn end_cell(&mut self, options: &ReadOptions) -> Result<(), Fault> {
        self.is_in_caption = false;
        let Some(Cell { column, text, value }) = self.cell.take() else { return Ok(()) };
        match value.and_then(|value| unrounded(text.as_str(), value, options)) {
            Some(number) => self.sheet.set((self.rows - 1, column), &number, Stored::Number),
            None => self.sheet.set((self.rows - 1, column), text.as_str(), Stored::Text),
        }
    }

    /// No cell reaches past its own group of rows.
    pub fn end_group(&mut self, options: &ReadOptions) -> Result<(), Fault> {
        self.end_cell(options)?;
        (self.next_column, self.is_group_hidden) = (None, false);
        self.free_from.clear();
        for Merge { rows, columns } in std::mem::take(&mut self.tall) {
            self.sheet.merge(Merge { rows: rows.start..rows.end.min(self.rows), columns })?;
        }
        Ok(())
    }
}
