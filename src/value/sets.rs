//! The rows of a table, parted into sets: the results of each runner, or the pupils of each class.

use crate::ids::{Id, Row};
use std::ops::Range;
use std::sync::OnceLock;

/// The sets are numbered in the order of their first rows, so there is just one way to write each parting.
pub struct Sets {
    of_row: Vec<u32>,
    firsts: Vec<u32>,
    sizes: OnceLock<Vec<u32>>,
    /// Sums and means can do without these.
    members: OnceLock<Members>,
}

struct Members {
    /// Set after set, each in the order of the table.
    rows: Vec<Row>,
    /// Where each set starts, and then where the last ends.
    starts: Vec<u32>,
}

/// Where a caller remembers the set that it has given to some value.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
pub struct SetMark(u32);

impl SetMark {
    #[inline(always)]
    pub fn set(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}

impl Sets {
    /// With no rows yet, and room for these.
    pub fn with_capacity(rows: usize) -> Sets {
        let of_row = crate::machine::with_huge_pages(Vec::with_capacity(rows));
        Sets { of_row, firsts: Vec::new(), sizes: OnceLock::new(), members: OnceLock::new() }
    }

    /// Each row by itself.
    pub fn singles(rows: usize) -> Sets {
        let all = Vec::from_iter(0..rows as u32);
        Sets { of_row: all.clone(), firsts: all, sizes: OnceLock::new(), members: OnceLock::new() }
    }

    /// Puts the next row in the set that `mark` has, or else in a new one, which it then has.
    #[inline(always)]
    pub fn push(&mut self, mark: &mut SetMark) {
        if mark.0 == 0 {
            self.firsts.push(self.of_row.len() as u32);
            mark.0 = self.firsts.len() as u32;
        }
        self.of_row.push(mark.0 - 1);
    }

    pub fn len(&self) -> usize {
        self.firsts.len()
    }

    /// The set that a row is in.
    #[inline(always)]
    pub fn of(&self, row: Row) -> usize {
        self.of_row[row.index()] as usize
    }

    pub fn of_rows(&self) -> &[u32] {
        &self.of_row
    }

    #[inline(always)]
    pub fn first(&self, set: usize) -> Row {
        Row::new(self.firsts[set] as usize)
    }

    pub fn firsts(&self) -> &[u32] {
        &self.firsts
    }

    /// Whether no two rows share a set.
    pub fn are_singles(&self) -> bool {
        self.firsts.len() == self.of_row.len()
    }

    /// How many rows each has.
    pub fn sizes(&self) -> &[u32] {
        self.sizes.get_or_init(|| {
            let mut sizes = vec![0; self.len()];
            self.of_row.iter().for_each(|set| sizes[*set as usize] += 1);
            sizes
        })
    }

    pub fn rows(&self, set: usize) -> &[Row] {
        self.rows_of_all(set..set + 1)
    }

    /// The rows of some sets, one set after another.
    pub fn rows_of_all(&self, sets: Range<usize>) -> &[Row] {
        let Members { rows, starts } = self.members();
        &rows[starts[sets.start] as usize..starts[sets.end] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Row]> {
        (0..self.len()).map(|set| self.rows(set))
    }

    fn members(&self) -> &Members {
        self.members.get_or_init(|| {
            // Each set's entry first says where it ends, and is counted back to where it starts.
            let mut starts = [self.sizes(), &[0]].concat();
            (1..starts.len()).for_each(|set| starts[set] += starts[set - 1]);
            let mut rows = crate::machine::with_huge_pages(bytemuck::zeroed_vec(self.of_row.len()));
            for (row, set) in self.of_row.iter().enumerate().rev() {
                starts[*set as usize] -= 1;
                rows[starts[*set as usize] as usize] = Row::new(row);
            }
            Members { rows, starts }
        })
    }
}

impl PartialEq for Sets {
    fn eq(&self, other: &Sets) -> bool {
        self.len() == other.len() && self.of_row == other.of_row
    }
}

impl std::fmt::Debug for Sets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
