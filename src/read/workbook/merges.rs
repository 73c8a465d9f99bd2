//! Merged cells. A file may keep values under one, which nobody sees.

use std::collections::BTreeMap;
use std::ops::Range;

/// Rows and columns count from 0.
#[derive(Clone)]
pub struct Merge {
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Merge {
    /// From the row and column of its first cell to those of its last.
    pub fn between(first: (u32, u32), last: (u32, u32)) -> Merge {
        Merge { rows: first.0..last.0.saturating_add(1), columns: first.1..last.1.saturating_add(1) }
    }
}

/// Goes down a sheet and tells which cells lie under a merge. The cost does not depend on how large the merges are.
pub struct Sweep {
    /// Those not yet reached, the last first.
    waiting: Vec<Merge>,
    /// The latest over each column, by their first columns. No two share a column.
    open: BTreeMap<u32, Merge>,
    reached: Vec<Merge>,
}

impl Sweep {
    pub fn new(mut merges: Vec<Merge>) -> Sweep {
        merges.sort_by_key(|merge| (merge.rows.start, merge.columns.start));
        merges.reverse();
        Sweep { waiting: merges, open: BTreeMap::new(), reached: Vec::new() }
    }

    /// Whether a cell is part of a merge, other than its first. Rows must be asked for in ascending order.
    pub fn covers(&mut self, row: u32, column: u32) -> bool {
        while let Some(merge) = self.waiting.pop_if(|merge| merge.rows.start <= row) {
            self.reach(merge);
        }
        self.open.range(..=column).next_back().is_some_and(|(_, Merge { rows, columns })| {
            rows.contains(&row) && columns.contains(&column) && (row, column) != (rows.start, columns.start)
        })
    }

    /// No spreadsheet lets merges overlap. Of two that do, the first holds.
    fn reach(&mut self, merge: Merge) {
        while let Some((&first, other)) = self.open.range(..merge.columns.end).next_back()
            && other.columns.end > merge.columns.start
        {
            if other.rows.end > merge.rows.start {
                return;
            }
            self.open.remove(&first);
        }
        self.open.insert(merge.columns.start, merge.clone());
        self.reached.push(merge);
    }

    /// The merges that hold, down to the last row that was asked for.
    pub fn into_reached(self) -> Vec<Merge> {
        self.reached
    }
}
