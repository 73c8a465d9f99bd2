//! Countback: each entrant's values, best first, compared in turn.

use super::frame::Frame;
use super::node::{Failure, Node};
use crate::order::Direction;
use crate::value::{Aligned, BLANK, BLOCK, Column, Exact, Kind, Value, Vector};
use std::cmp::Ordering;

pub struct Countback {
    pub values: Vec<Node>,
    pub within: Option<Vec<(Node, Kind)>>,
}

/// One sorted series for each row, or for each group.
pub struct Series {
    values: Vector,
    /// Where each series starts, and then where the last ends.
    starts: Vec<usize>,
    of_row: Vec<u32>,
}

impl Series {
    pub fn of(&self, row: usize) -> impl Iterator<Item = Value> {
        let series = self.of_row[row] as usize;
        (self.starts[series]..self.starts[series + 1]).filter_map(|at| self.values.get(at))
    }
}

impl Countback {
    /// Gives each row's standing, lower for better and blank with no values, and the series behind it.
    pub fn evaluate(&self, frame: &Frame, direction: Direction) -> Result<(Column, Series), Failure> {
        let mut blocks = Vec::new();
        for value in &self.values {
            blocks.extend(frame.compute(value)?.blocks().iter().map(|block| block.vector()));
        }
        let groups = self.within.as_ref().map(|by| frame.groups(by)).transpose()?;
        let singles: Vec<u32> = (0..frame.rows as u32).collect();
        let (members, of_row): (Vec<&[u32]>, _) = match &groups {
            Some(groups) => (groups.iter().collect(), groups.by_row()),
            None => (singles.chunks(1).collect(), singles.clone()),
        };
        let per_value = frame.rows.div_ceil(BLOCK).max(1);
        let (values, starts, standings) = match Aligned::new(blocks) {
            Aligned::Scaled(blocks, scale) => {
                let (units, starts, standings) = compare(&blocks, per_value, &members, direction);
                (Vector::Scaled { units, scale }, starts, standings)
            }
            Aligned::Ratios(blocks) => {
                let (ratios, starts, standings) = compare(&blocks, per_value, &members, direction);
                (Vector::Ratios(ratios), starts, standings)
            }
        };
        Ok((Column::of_codes(frame.rows, |row| standings[of_row[row] as usize]), Series { values, starts, of_row }))
    }
}

fn compare<T: Exact>(
    blocks: &[Vec<T>],
    per_value: usize,
    members: &[&[u32]],
    direction: Direction,
) -> (Vec<T>, Vec<usize>, Vec<i64>) {
    let better = |a: &T, b: &T| if direction == Direction::Ascending { a.cmp(b) } else { b.cmp(a) };
    let (mut values, mut starts) = (Vec::new(), vec![0]);
    for rows in members {
        let start = values.len();
        for column in blocks.chunks(per_value) {
            let cells = rows.iter().map(|row| &column[*row as usize / BLOCK][*row as usize % BLOCK]);
            values.extend(cells.filter(|value| !value.is_blank()).cloned());
        }
        values[start..].sort_unstable_by(better);
        starts.push(values.len());
    }
    let series = |at: usize| &values[starts[at]..starts[at + 1]];
    // Whoever runs out of values first is behind.
    let in_turn = |a: &usize, b: &usize| {
        let first_difference = series(*a).iter().zip(series(*b)).map(|(a, b)| better(a, b)).find(|order| order.is_ne());
        first_difference.unwrap_or_else(|| series(*b).len().cmp(&series(*a).len()))
    };
    let mut order: Vec<usize> = (0..members.len()).filter(|at| !series(*at).is_empty()).collect();
    order.sort_unstable_by(in_turn);
    let mut standings = vec![BLANK; members.len()];
    for (standing, tied) in order.chunk_by(|a, b| in_turn(a, b) == Ordering::Equal).enumerate() {
        tied.iter().for_each(|at| standings[*at] = standing as i64);
    }
    (values, starts, standings)
}
