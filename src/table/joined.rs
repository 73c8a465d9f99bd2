//! Finds the cells of a joined table for some rows of ours. The matches lie scattered, so each is asked for ahead.

use std::ops::Range;

use super::cells::Bytes;
use super::data::{Joined, Table};
use super::splitter::Splitter;
use crate::ids::Row;
use crate::machine::{self, Finder, Kernel};

/// How many rows ahead.
const AHEAD: usize = 16;

/// Where each cell of some rows lies in their table's text.
pub struct JoinedCells {
    fields: usize,
    cells: Vec<Bytes>,
}

impl JoinedCells {
    pub fn of(&self, field: usize) -> Vec<Range<usize>> {
        self.cells.iter().skip(field).step_by(self.fields).map(|(start, end)| *start as usize..*end as usize).collect()
    }
}

struct Split<'a> {
    table: &'a Table,
    starts: Vec<u32>,
}

impl Kernel for Split<'_> {
    type Output = JoinedCells;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> JoinedCells {
        let (fields, bytes) = (self.table.fields(), self.table.text.content.as_bytes());
        let (mut splitter, mut cells) =
            (Splitter::new(&self.table.text, fields), Vec::with_capacity(fields * self.starts.len()));
        for (at, start) in self.starts.iter().enumerate() {
            if let Some(later) = self.starts.get(at + AHEAD) {
                machine::prefetch(bytes, *later as usize);
                machine::prefetch(bytes, *later as usize + 63);
            }
            splitter.split(finder, *start);
            cells
                .extend((0..fields).map(|field| splitter.cell(field)).map(|cell| (cell.start as u32, cell.end as u32)));
        }
        JoinedCells { fields, cells }
    }
}

impl Joined {
    pub fn cells(&self, ours: &[Row]) -> JoinedCells {
        let theirs = Vec::from_iter(ours.iter().map(|row| self.row(*row)));
        machine::dispatch(Split {
            table: &self.table,
            starts: theirs.iter().map(|row| self.table.starts[*row]).collect(),
        })
    }
}
