//! The rows that are equal in some keys.

use super::key::Key;
use super::marks::tie_starts;
use super::sort::sort;
use crate::ids::Row;
use typed_index_collections::TiVec;

pub struct Groups {
    /// The rows, group after group, each group in input order.
    order: Vec<Row>,
    /// Where each group starts in `order`, and then its length.
    starts: Vec<u32>,
}

impl Groups {
    pub fn new(len: usize, keys: Vec<Key>) -> Groups {
        let sorted = sort(len, &[keys]);
        Groups { starts: tie_starts(&sorted.marks), order: sorted.order }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many rows the groups before this one hold.
    pub fn start(&self, group: usize) -> usize {
        self.starts[group] as usize
    }

    pub fn rows(&self, group: usize) -> &[Row] {
        &self.order[self.start(group)..self.start(group + 1)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Row]> {
        (0..self.len()).map(|group| self.rows(group))
    }

    /// The group of each row.
    pub fn by_row(&self) -> TiVec<Row, u32> {
        let mut groups = TiVec::from(vec![0; self.order.len()]);
        for (group, rows) in self.iter().enumerate() {
            rows.iter().for_each(|row| groups[*row] = group as u32);
        }
        groups
    }
}
