//! Finds the cells of a joined table for some rows of ours. The matches lie scattered, so they are fetched in batches.

use std::ops::Range;
use std::sync::Arc;

use super::data::{Joined, Table};
use super::scan::window;
use super::splitter::Splitter;
use super::text::Text;
use crate::ids::Row;
use crate::machine::{self, Finder, Kernel};
use crate::parallel::{TOGETHER, fetch_together};

/// The cells of some rows, copied side by side while they are in the cache, which they would leave before they are written.
pub struct JoinedCells {
    pub text: Arc<Text>,
    fields: usize,
    cells: Vec<Range<usize>>,
}

impl JoinedCells {
    /// Where each row's cell of the n-th of those fields is in `text`.
    pub fn of(&self, nth: usize) -> Vec<Range<usize>> {
        self.cells.iter().skip(nth).step_by(self.fields).cloned().collect()
    }
}

struct Split<'a> {
    table: &'a Table,
    starts: Vec<u32>,
    wanted: &'a [usize],
}

impl Kernel for Split<'_> {
    type Output = JoinedCells;

    #[inline(always)]
    fn run(self, finder: impl Finder) -> JoinedCells {
        let (fields, bytes) = (self.table.fields(), self.table.text.content.as_bytes());
        let (mut splitter, mut copied) = (Splitter::new(&self.table.text, fields), String::new());
        let mut cells = Vec::with_capacity(self.wanted.len() * self.starts.len());
        for (at, start) in self.starts.iter().enumerate() {
            if at % TOGETHER == 0 {
                let windows =
                    self.starts[at..].iter().take(TOGETHER).filter_map(|start| window(bytes, *start as usize));
                fetch_together(windows.map(|window| window[0] | window[63]));
            }
            splitter.split(finder, *start);
            for field in self.wanted {
                let start = copied.len();
                copied.push_str(&self.table.text.content[splitter.cell(*field)]);
                cells.push(start..copied.len());
            }
        }
        JoinedCells {
            text: Text::delimited(copied, self.table.text.delimiter).into(),
            fields: self.wanted.len(),
            cells,
        }
    }
}

impl Joined {
    pub fn cells(&self, ours: &[Row], wanted: &[usize]) -> JoinedCells {
        let theirs = Vec::from_iter(ours.iter().map(|row| self.row(*row)));
        let starts = theirs.iter().map(|row| self.table.starts[*row]).collect();
        machine::dispatch(Split { table: &self.table, starts, wanted })
    }
}
