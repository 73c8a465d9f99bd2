//! The filled cells of one sheet, and how they become rows. Empty cells cost nothing.

use crate::limits;
use crate::message::{Code, Fault, Notice, Place};
use crate::read::body::Body;
use crate::read::header::{Header, SAMPLE_ROWS, SampleRow};
use crate::read::job::Job;
use crate::table::{Builder, Origin, Stored};
use crate::value::text::trim;
use crate::wording::quoted;
use std::ops::Range;

#[derive(Clone, Copy)]
struct Cell {
    row: u32,
    column: u16,
    stored: Stored,
    start: u32,
    len: u32,
}

#[derive(Default)]
pub struct Sheet {
    cells: Vec<Cell>,
    text: String,
    /// The column and rows of each cell that is merged downward.
    merges: Vec<(u32, Range<u32>)>,
}

/// A cell's name in a spreadsheet, such as `AB12`.
fn address(row: u32, column: u16) -> String {
    let (mut letters, mut rest) = (String::new(), u32::from(column) + 1);
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    format!("{letters}{}", u64::from(row) + 1)
}

impl Sheet {
    /// Fills a block of cells alike. Rows and columns count from 0.
    pub fn fill(&mut self, rows: Range<u32>, columns: Range<u32>, text: &str, stored: Stored) -> Result<(), Fault> {
        let (text, count) = (trim(text), rows.len().saturating_mul(columns.len()));
        match text.len() {
            0 => return Ok(()),
            len if len > limits::CELL_BYTES => return Err(limits::long_cell().at_line(rows.start as usize + 1)),
            _ if columns.end as usize > limits::COLUMNS => return Err(limits::too_many_columns()),
            _ if rows.end as usize > limits::ROWS => return Err(limits::too_many_rows()),
            len if count.saturating_mul(len + 1).saturating_add(self.text.len()) > limits::INPUT_BYTES => {
                return Err(limits::table_too_large());
            }
            len => {
                self.text.try_reserve(len).and(self.cells.try_reserve(count)).map_err(|_| limits::out_of_memory())?
            }
        }
        let (start, len) = (self.text.len() as u32, text.len() as u32);
        self.text.push_str(text);
        self.cells.extend(rows.flat_map(|row| {
            columns.clone().map(move |column| Cell { row, column: column as u16, stored, start, len })
        }));
        Ok(())
    }

    pub fn set(&mut self, (row, column): (u32, u32), text: &str, stored: Stored) -> Result<(), Fault> {
        self.fill(row..row.saturating_add(1), column..column.saturating_add(1), text, stored)
    }

    pub fn merge(&mut self, column: u32, rows: Range<u32>) {
        self.merges.push((column, rows));
    }

    pub fn merge_all(&mut self, areas: &[calamine::Dimensions]) {
        areas.iter().for_each(|area| self.merge(area.start.1, area.start.0..area.end.0.saturating_add(1)));
    }

    /// Puts the cells in order, with a merged one in each of its rows that holds anything else.
    pub fn in_order(mut self) -> Sheet {
        let place = |cell: &Cell| (cell.row, u32::from(cell.column));
        self.cells.sort_by_key(place);
        let rows: Vec<u32> = self.rows().map(|cells| cells[0].row).collect();
        self.merges.sort_by_key(|(column, rows)| (*column, rows.start));
        self.merges.dedup_by(|later, earlier| later.0 == earlier.0 && later.1.start < earlier.1.end);
        let mut copies = Vec::new();
        for (column, merged) in &self.merges {
            if let Ok(at) = self.cells.binary_search_by_key(&(merged.start, *column), place) {
                let below = rows[rows.partition_point(|row| *row <= merged.start)..]
                    .iter()
                    .take_while(|row| **row < merged.end);
                copies.extend(below.map(|row| Cell { row: *row, ..self.cells[at] }));
            }
        }
        // The copies come first, so they are kept in place of any value that lies hidden under the merge.
        self.cells.splice(..0, copies);
        self.cells.sort_by_key(place);
        self.cells.dedup_by_key(|cell| place(cell));
        self
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.row == b.row)
    }

    fn text(&self, cell: &Cell) -> &str {
        &self.text[cell.start as usize..][..cell.len as usize]
    }

    /// The first rows, from the first column that any of them fills.
    pub fn sample(&self) -> Vec<SampleRow> {
        let margin = self.margin();
        let row = |cells: &[Cell]| {
            let mut dense = vec![String::new(); usize::from(cells[cells.len() - 1].column - margin) + 1];
            cells.iter().for_each(|cell| dense[usize::from(cell.column - margin)] = self.text(cell).to_owned());
            SampleRow { line: cells[0].row as usize + 1, cells: dense }
        };
        self.rows().take(SAMPLE_ROWS).map(row).collect()
    }

    fn margin(&self) -> u16 {
        self.rows().map(|cells| cells[0].column).min().unwrap_or(0)
    }

    pub fn into_body(self, job: &mut Job, header: Header) -> Result<Body, Fault> {
        let (headers, margin) = (job.headers(&self.sample(), header), self.margin());
        let table = || self.rows().skip(header.row().unwrap_or(0));
        // Columns with nothing in them are left out here, or each would cost a comma in every row.
        let mut used: Vec<bool> = headers.iter().map(|name| !name.is_empty()).collect();
        for cell in table().flatten() {
            let at = || address(cell.row, cell.column);
            match usize::from(cell.column - margin) {
                column if column < headers.len() => used[column] = true,
                column if column == headers.len() => {
                    return Err(Fault::table(
                        Code::BadRow,
                        format!("{} holds {}, but its column has no header", at(), quoted(self.text(cell))),
                    )
                    .with_help("give the column a header, or move the row back if it has slipped to the right")
                    .at_line(cell.row as usize + 1));
                }
                _ => job.notices.add(Code::BesideTable, || {
                    Notice::new(format!("left out {}, which lies beside the table: {}", at(), quoted(self.text(cell))))
                        .at(Place::on_line(cell.row as usize + 1))
                }),
            }
        }
        let fields: Vec<usize> =
            used.iter().scan(0, |next, used| Some(std::mem::replace(next, *next + usize::from(*used)))).collect();
        let mut builder = Builder::default();
        for cells in table() {
            builder.start_row(cells[0].row as usize + 1)?;
            for (cell, field) in
                cells.iter().map_while(|cell| Some((cell, fields.get(usize::from(cell.column - margin))?)))
            {
                builder.stored_cell(*field, self.text(cell), cell.stored)?;
            }
        }
        let header_row = header.row().map(|_| builder.first_row());
        let headers = headers.into_iter().zip(used).filter(|(_, used)| *used).map(|(name, _)| name).collect();
        Ok(Body::under_header(builder.finish(Origin::Stored), 0, headers, header_row))
    }
}
