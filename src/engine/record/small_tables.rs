//! The small tables of head to head: each set of entrants who were level, and their matches with one another.

use std::collections::HashMap;

use crate::expr::Slot;
use crate::ids::Row;
use crate::value::Value;

#[derive(Default)]
pub struct SmallTables {
    pub all: Vec<SmallTable>,
    /// The last of them that each entrant was in.
    pub last: HashMap<Row, usize>,
}

pub struct SmallTable {
    /// The slot of its league's standing.
    pub league: Slot,
    /// The table that left these entrants level.
    pub parent: Option<usize>,
    /// In the order that it gave them.
    pub entrants: Vec<Row>,
    /// For each of those, its value in each key of the league. Empty if they had not met often enough.
    pub values: Vec<Option<Value>>,
    pub has_split: bool,
    /// Each match twice, in the order of [`Meeting::entrant`].
    pub meetings: Vec<Meeting>,
}

/// One side of a match. An entrant is the row that stands for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meeting {
    pub entrant: Row,
    pub rival: Row,
    pub row: Row,
}

impl SmallTables {
    /// Those that an entrant was in, from the last back.
    pub fn of(&self, entrant: Row) -> impl Iterator<Item = &SmallTable> {
        std::iter::successors(self.last.get(&entrant).map(|last| &self.all[*last]), |table| {
            Some(&self.all[table.parent?])
        })
    }
}
