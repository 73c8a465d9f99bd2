//! Finds the rows that have no id, and those that share one.

use crate::ids::{InputColumn, Row};
use crate::order::{Direction, Key, TIED, sort};
use crate::parallel;
use crate::table::Table;
use crate::value::Column;
use std::sync::Arc;

/// Among ten million ids, tens of thousands hash alike by chance.
const RUNS_A_JOB: usize = 256;

#[derive(Default)]
pub struct IdCheck {
    pub blank: Vec<Row>,
    /// The rows of each id that has several, in the order in which the repeats are met.
    pub repeats: Vec<Vec<Row>>,
}

impl IdCheck {
    /// `hashes` are those of `columns`. Rows that hash alike are next to one another once sorted, and only those are
    /// compared as text.
    pub fn new(table: &Table, columns: &[InputColumn], hashes: &[Arc<Column>]) -> IdCheck {
        let Some(first) = hashes.first() else { return IdCheck::default() };
        // An id of several columns may lack a part, as a name may; it is blank when all of them are.
        let is_blank = |row: &Row| hashes.iter().all(|hashes| hashes.get(*row).is_none());
        let keys = hashes.iter().map(|hashes| Key::numbers(hashes, Direction::Ascending)).collect();
        let sorted = sort(table.row_count(), &[keys]);
        let tied = Vec::from_iter(memchr::memchr_iter(TIED, &sorted.marks));
        let alike =
            Vec::from_iter(tied.chunk_by(|a, b| a + 1 == *b).map(|run| &sorted.order[run[0] - 1..=run[run.len() - 1]]));
        let repeats_among = |runs: &[&[Row]]| {
            let rows = runs.iter().copied().flatten().copied().filter(|row| !is_blank(row));
            let mut ids = Vec::from_iter(
                rows.map(|row| (Vec::from_iter(columns.iter().map(|column| table.cell(row, *column))), row)),
            );
            ids.sort_unstable();
            let same_id = ids.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1);
            Vec::from_iter(same_id.map(|same| Vec::from_iter(same.iter().map(|(_, row)| *row))))
        };
        let mut repeats = Vec::from_iter(parallel::map(alike.chunks(RUNS_A_JOB), repeats_among).into_iter().flatten());
        repeats.sort_unstable_by_key(|rows| rows[1]);
        IdCheck { blank: first.blank_rows().filter(is_blank).collect(), repeats }
    }
}
