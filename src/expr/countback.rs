//! Countback: each entrant's values, best first, compared in turn. Only entrants who are still tied are compared.

use crate::ids::{Id, Row};
use crate::order::{Direction, Groups};
use crate::value::{Aligned, BLANK, BLOCK, Block, Column, Exact, Value, Vector};
use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use typed_index_collections::TiVec;

/// One sorted series for each row, or for each group.
pub struct Series {
    /// The series end to end.
    values: Vector,
    /// Where each starts, and then where the last ends.
    starts: Vec<usize>,
    of_row: TiVec<Row, u32>,
    direction: Direction,
    /// Every row of a group asks the same of [`Series::shared`], and the series may be long.
    asked: Mutex<HashMap<(u32, u32), usize>>,
}

fn better<T: Ord>(direction: Direction, a: &T, b: &T) -> Ordering {
    if direction == Direction::Ascending { a.cmp(b) } else { b.cmp(a) }
}

impl Series {
    pub fn new(columns: &[Arc<Column>], groups: Option<&Groups>, direction: Direction) -> Series {
        let singles = Vec::from_iter(Row::all(columns[0].len()));
        let (members, of_row): (Vec<&[Row]>, _) = match groups {
            Some(groups) => (groups.iter().collect(), groups.by_row()),
            None => (singles.chunks(1).collect(), (0..singles.len() as u32).collect()),
        };
        let per_column = columns[0].blocks().len().max(1);
        let (values, starts) =
            match Aligned::new(columns.iter().flat_map(|column| column.blocks()).map(Block::vector).collect()) {
                Aligned::Scaled(blocks, scale) => {
                    let (units, starts) = sorted(&blocks, per_column, &members, direction);
                    (Vector::Scaled { units, scale }, starts)
                }
                Aligned::Wide(mut blocks) => {
                    if blocks.iter().flatten().flatten().any(Value::is_near) {
                        blocks
                            .iter_mut()
                            .flatten()
                            .flatten()
                            .for_each(|value| *value = Value::Ratio(value.beside_near()));
                    }
                    let (wide, starts) = sorted(&blocks, per_column, &members, direction);
                    (Vector::Wide(wide), starts)
                }
            };
        Series { values, starts, of_row, direction, asked: Mutex::default() }
    }

    fn span(&self, series: u32) -> Range<usize> {
        self.starts[series as usize]..self.starts[series as usize + 1]
    }

    /// A row's values, best first. Skipping some costs nothing.
    pub fn of(&self, row: Row, skipped: usize) -> impl ExactSizeIterator<Item = Option<Value>> {
        let span = self.span(self.of_row[row]);
        (span.start + skipped..span.end).map(|at| self.values.get(at))
    }

    /// How many values, from the best, two rows have in common.
    pub fn shared(&self, a: Row, b: Row) -> usize {
        let (a, b) = (self.of_row[a], self.of_row[b]);
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        *asked.entry((a, b)).or_insert_with(|| {
            self.span(a).zip(self.span(b)).take_while(|(a, b)| self.values.get(*a) == self.values.get(*b)).count()
        })
    }

    fn compare(&self, a: u32, b: u32) -> Ordering {
        fn in_turn<T: Ord>(a: &[T], b: &[T], direction: Direction) -> Ordering {
            let first_difference = a.iter().zip(b).map(|(a, b)| better(direction, a, b)).find(|order| order.is_ne());
            // Whoever runs out of values first is behind.
            first_difference.unwrap_or(b.len().cmp(&a.len()))
        }
        let (a, b) = (self.span(a), self.span(b));
        match &self.values {
            Vector::Scaled { units, .. } => in_turn(&units[a], &units[b], self.direction),
            Vector::Wide(wide) => in_turn(&wide[a], &wide[b], self.direction),
        }
    }

    /// Each row's standing among those that it is tied with: lower for better, and blank with no values.
    pub fn standings(&self, ties: &Groups) -> Column {
        let mut by_row: TiVec<Row, i64> = vec![BLANK; self.of_row.len()].into();
        let (mut by_series, mut rivals) = (vec![BLANK; self.starts.len()], Vec::new());
        for tie in ties.iter() {
            rivals.clear();
            rivals.extend(tie.iter().map(|row| self.of_row[*row]).filter(|series| !self.span(*series).is_empty()));
            rivals.sort_unstable();
            rivals.dedup();
            rivals.sort_unstable_by(|a, b| self.compare(*a, *b));
            for (standing, level) in (0..).zip(rivals.chunk_by(|a, b| self.compare(*a, *b).is_eq())) {
                level.iter().for_each(|series| by_series[*series as usize] = standing);
            }
            tie.iter().for_each(|row| by_row[*row] = by_series[self.of_row[*row] as usize]);
        }
        Column::of_codes(by_row.len(), |row| by_row[row])
    }
}

/// The values of each set of `members`, best first and end to end, and where each set's start.
fn sorted<T: Exact>(
    blocks: &[Vec<T>],
    per_column: usize,
    members: &[&[Row]],
    direction: Direction,
) -> (Vec<T>, Vec<usize>) {
    let (mut values, mut starts) = (Vec::new(), vec![0]);
    for rows in members {
        let start = values.len();
        for column in blocks.chunks(per_column) {
            let cells = rows.iter().map(|row| &column[row.index() / BLOCK][row.index() % BLOCK]);
            values.extend(cells.filter(|value| !value.is_blank()).cloned());
        }
        values[start..].sort_unstable_by(|a, b| better(direction, a, b));
        starts.push(values.len());
    }
    (values, starts)
}
