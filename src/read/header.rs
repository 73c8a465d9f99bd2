//! The first rows of a file, and which of them is its header.

use crate::limits;
use crate::value::notation::Notation;
use crate::value::quantity;
use crate::value::text::name_key;

/// How many rows that are not empty are searched.
pub const SAMPLE_ROWS: usize = 50;

pub struct SampleRow {
    pub line: usize,
    pub cells: Vec<String>,
}

impl SampleRow {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it has values, and has them in just the columns where the other has.
    pub fn has_values_like(&self, other: &SampleRow) -> bool {
        let columns = |row: &SampleRow| {
            let is_value = |at: &usize| quantity::read(&row.cells[*at], Notation::default()).is_ok();
            Vec::from_iter((0..row.cells.len()).filter(is_value))
        };
        self.filled() > 1 && self.has_value() && columns(self) == columns(other)
    }

    pub fn has_value(&self) -> bool {
        self.cells.iter().any(|cell| quantity::read(cell, Notation::default()).is_ok())
    }

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.cells.iter().map(|cell| if cell.len() > limits::CELL_BYTES { String::new() } else { name_key(cell) })
    }
}

/// Which row is the header, from the best outcome to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// It holds every column that is required, and this many of those that may be in another table.
    Found(usize, usize),
    /// There is none, and the rules name the columns.
    Absent,
    /// It holds this many of them, or none is looked for.
    Guessed(usize, usize),
}

impl Header {
    pub fn row(self) -> Option<usize> {
        match self {
            Header::Found(row, _) | Header::Guessed(row, _) => Some(row),
            Header::Absent => None,
        }
    }

    /// Greater is better.
    pub fn merit(self) -> (u8, usize) {
        match self {
            Header::Found(_, held) => (2, held),
            Header::Absent => (1, 0),
            Header::Guessed(_, held) => (0, held),
        }
    }
}

/// The first row with as many filled cells as any. If that holds values it is an entrant, under a header that
/// leaves a column unnamed.
pub fn fullest(rows: &[SampleRow]) -> usize {
    let most = rows.iter().map(SampleRow::filled).max().unwrap_or(0);
    let first = rows.iter().position(|row| row.filled() == most).unwrap_or(0);
    let could_head =
        |row: &SampleRow| !row.has_value() && 2 * row.filled() >= most && (row.filled() > 1 || row.cells.len() == most);
    match rows.get(first) {
        Some(row) if row.has_value() => rows[..first].iter().rposition(could_head).unwrap_or(first),
        _ => first,
    }
}
