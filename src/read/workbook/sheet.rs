//! The filled cells of one sheet. Empty cells cost nothing.

use super::merges::{Merge, Sweep};
use crate::limits;
use crate::message::Fault;
use crate::table::Stored;
use crate::value::text::trim;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Cell {
    pub row: u32,
    pub column: u16,
    pub stored: Stored,
    start: u32,
    len: u32,
}

#[derive(Default)]
pub struct Sheet {
    cells: Vec<Cell>,
    text: String,
    merges: Vec<Merge>,
    hidden_rows: Hidden,
    hidden_columns: Hidden,
    pub copies: Copies,
}

/// Some rows, or some columns.
#[derive(Default)]
struct Hidden(Vec<Range<u32>>);

impl Hidden {
    fn add(&mut self, more: Range<u32>) {
        match self.0.last_mut() {
            Some(last) if (last.start..=last.end).contains(&more.start) => last.end = last.end.max(more.end),
            _ => self.0.push(more),
        }
    }

    fn put_in_order(&mut self) {
        let mut all = std::mem::take(&mut self.0);
        all.sort_by_key(|run| run.start);
        all.into_iter().for_each(|run| self.add(run));
    }

    /// Once they are in order.
    fn has(&self, at: u32) -> bool {
        self.0[..self.0.partition_point(|run| run.start <= at)].last().is_some_and(|run| run.contains(&at))
    }
}

/// What repeats and merges have added to the cells that the file stores. A few bytes can ask for billions.
#[derive(Clone, Copy, Default)]
pub struct Copies {
    cells: usize,
    bytes: usize,
}

impl Copies {
    pub fn add(&mut self, cells: usize, len: usize) -> Result<(), Fault> {
        (self.cells, self.bytes) =
            (self.cells.saturating_add(cells), self.bytes.saturating_add(cells.saturating_mul(len)));
        if self.cells <= limits::COPIED_CELLS && self.bytes <= limits::COPIED_BYTES {
            return Ok(());
        }
        Err(limits::large_workbook(say!("limit-workbook-copies", most = limits::COPIED_CELLS)))
    }
}

impl Sheet {
    /// Fills a block of cells alike. Rows and columns count from 0.
    pub fn fill(&mut self, rows: Range<u32>, columns: Range<u32>, text: &str, stored: Stored) -> Result<(), Fault> {
        let (text, count) = (trim(text), rows.len().saturating_mul(columns.len()));
        match text.len() {
            _ if text.is_empty() || count == 0 => return Ok(()),
            len if len > limits::CELL_BYTES => return Err(limits::long_cell().at_line(rows.start as usize + 1)),
            _ if columns.end as usize > limits::COLUMNS => return Err(limits::too_many_columns()),
            _ if rows.end as usize > limits::ROWS => return Err(limits::too_many_rows()),
            len if count.saturating_mul(len + 1).saturating_add(self.text.len()) > limits::INPUT_BYTES => {
                return Err(limits::table_too_large());
            }
            len => {
                self.copies.add(count - 1, len)?;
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

    pub fn merge(&mut self, merge: Merge) -> Result<(), Fault> {
        self.merges.extend((!merge.rows.is_empty() && !merge.columns.is_empty()).then_some(merge));
        self.copies.add(1, 0)
    }

    /// The rows of each cell that is merged downward over this row.
    pub fn merged_with(&self, row: u32) -> impl Iterator<Item = Range<u32>> {
        self.merges.iter().map(|merge| merge.rows.clone()).filter(move |rows| rows.contains(&row))
    }

    pub fn hide(&mut self, rows: Range<u32>) {
        self.hidden_rows.add(rows);
    }

    pub fn hide_columns(&mut self, columns: Range<u32>) {
        self.hidden_columns.add(columns);
    }

    pub fn is_hidden(&self, row: u32) -> bool {
        self.hidden_rows.has(row)
    }

    pub fn hides_column(&self, column: u16) -> bool {
        self.hidden_columns.has(column.into())
    }

    /// Puts the cells in order. Of two in one place, the later is kept. A merged one stands in its first column, in each
    /// of its rows that holds anything else, and whatever lies under it is dropped.
    pub fn in_order(mut self) -> Result<Sheet, Fault> {
        let place = |cell: &Cell| (cell.row, u32::from(cell.column));
        let sort = |cells: &mut Vec<Cell>| {
            if !cells.is_sorted_by_key(place) {
                cells.sort_by_key(place);
            }
            cells.dedup_by(|later, earlier| (place(later) == place(earlier)).then(|| *earlier = *later).is_some());
        };
        sort(&mut self.cells);
        self.hidden_rows.put_in_order();
        self.hidden_columns.put_in_order();
        if self.merges.is_empty() {
            return Ok(self);
        }
        let mut sweep = Sweep::new(std::mem::take(&mut self.merges));
        self.cells.retain(|cell| !sweep.covers(cell.row, cell.column.into()));
        self.merges = sweep.into_reached();
        self.merges.retain(|merge| merge.rows.len() > 1);
        let rows: Vec<u32> = self.rows().map(|cells| cells[0].row).collect();
        let mut copies = Vec::new();
        for Merge { rows: merged, columns } in &self.merges {
            if let Ok(at) = self.cells.binary_search_by_key(&(merged.start, columns.start), place) {
                let below = &rows
                    [rows.partition_point(|row| *row <= merged.start)..rows.partition_point(|row| *row < merged.end)];
                self.copies.add(below.len(), self.cells[at].len as usize)?;
                copies.extend(below.iter().map(|row| Cell { row: *row, ..self.cells[at] }));
            }
        }
        self.cells.append(&mut copies);
        sort(&mut self.cells);
        Ok(self)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.row == b.row)
    }

    pub fn text(&self, cell: &Cell) -> &str {
        &self.text[cell.start as usize..][..cell.len as usize]
    }
}
