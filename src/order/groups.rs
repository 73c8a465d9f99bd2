//! The rows that are equal in some keys.

use super::key::Key;
use super::marks::tie_starts;
use super::sort::sort;

pub struct Groups {
    /// The rows, group after group, each group in input order.
    order: Vec<u32>,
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

    pub fn rows(&self, group: usize) -> &[u32] {
        &self.order[self.start(group)..self.start(group + 1)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len()).map(|group| self.rows(group))
    }

    /// The group of each row.
    pub fn by_row(&self) -> Vec<u32> {
        let mut groups = vec![0; self.order.len()];
        for (group, rows) in self.iter().enumerate() {
            rows.iter().for_each(|row| groups[*row as usize] = group as u32);
        }
        groups
    }
}
