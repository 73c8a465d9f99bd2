//! Under `one_per`: each entrant's rows in the order wanted, and which of them were put forward.

use std::sync::OnceLock;

use typed_index_collections::TiVec;

use crate::ids::{Position, Row};

pub struct Choices {
    /// Entrant after entrant.
    pub rows: Vec<Row>,
    /// Where each entrant's start, and then how many there are.
    pub starts: Vec<u32>,
    /// Whether `prefer` leaves any two rows of an entrant equal.
    pub has_equal_rows: bool,
    pub put_forward: TiVec<Position, bool>,
    pub entrant_of: OnceLock<TiVec<Row, u32>>,
}

impl Choices {
    pub fn entrants(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn of_entrant(&self, entrant: usize) -> &[Row] {
        &self.rows[self.starts[entrant] as usize..self.starts[entrant + 1] as usize]
    }

    /// All the rows of a row's entrant.
    pub fn beside(&self, row: Row) -> &[Row] {
        let entrant_of = self.entrant_of.get_or_init(|| {
            let mut all = TiVec::from(vec![0; self.rows.len()]);
            (0..self.entrants())
                .for_each(|entrant| self.of_entrant(entrant).iter().for_each(|row| all[*row] = entrant as u32));
            all
        });
        self.of_entrant(entrant_of[row] as usize)
    }
}
