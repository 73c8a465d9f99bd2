//! Sums and extremes of several values: across one row, or down the rows of a group.

use super::Function;
use super::frame::Frame;
use super::node::{Failure, Node};
use crate::order::Groups;
use crate::value::{Aligned, BLOCK, Block, Column, Exact, Value, Vector};
use std::ops::Range;

#[derive(Clone)]
pub struct Fold {
    /// `mean` and `count` are bound as sums.
    pub function: Function,
    pub k: Option<Node>,
    pub values: Vec<Node>,
    pub blanks: Blanks,
}

/// What a blank among the values does.
#[derive(Clone, Copy, PartialEq)]
pub enum Blanks {
    Ignored,
    /// It is passed over, and noted in this entry of the frame's skips.
    Noted(usize),
    /// The result is blank, so that a missed stage never wins.
    Spoil,
}

/// Which values go together, and which rows get their result.
#[derive(Clone, Copy)]
enum Layout<'a> {
    /// One vector a value, for the block that starts at this row.
    Across(usize),
    /// One vector a block.
    Down(&'a Groups),
}

impl Fold {
    pub fn across_rows(&self, frame: &Frame, rows: &Range<usize>) -> Result<Vector, Failure> {
        let values = self.values.iter().map(|value| value.evaluate(frame, rows)).collect::<Result<_, _>>()?;
        let k = self.k.as_ref().map(|k| k.evaluate(frame, rows)).transpose()?;
        let ks = k.map(|k| counts((0..rows.len()).map(|at| k.get(at)))).transpose()?;
        self.in_either_form(frame, values, rows.len(), Layout::Across(rows.start), ks.as_deref())
    }

    pub fn down_groups(&self, frame: &Frame, groups: &Groups) -> Result<Column, Failure> {
        let values = frame.compute(&self.values[0])?.blocks().iter().map(Block::vector).collect();
        let k = self.k.as_ref().map(|k| frame.compute(k)).transpose()?;
        let ks = k.map(|k| counts((0..frame.rows).map(|row| k.get(row)))).transpose()?;
        let results = self.in_either_form(frame, values, frame.rows, Layout::Down(groups), ks.as_deref())?;
        Ok(Column::build(frame.rows, |rows| rows.map(|row| results.get(row)).collect()))
    }

    fn in_either_form(
        &self,
        frame: &Frame,
        values: Vec<Vector>,
        len: usize,
        layout: Layout,
        ks: Option<&[u32]>,
    ) -> Result<Vector, Failure> {
        let values = Aligned::new(values);
        if let Aligned::Scaled(units, scale) = &values
            && let Some(units) = self.run(frame, units, len, layout, ks)
        {
            return Ok(Vector::Scaled { units, scale: *scale });
        }
        Ok(Vector::Ratios(self.run(frame, &values.into_ratios(), len, layout, ks).ok_or(Failure::TooLong)?).compact())
    }

    /// `None` when a sum does not fit the form.
    fn run<T: Exact>(
        &self,
        frame: &Frame,
        values: &[Vec<T>],
        len: usize,
        layout: Layout,
        ks: Option<&[u32]>,
    ) -> Option<Vec<T>> {
        let mut gathered = Accumulator { fold: self, values: Vec::new(), sums: Vec::new(), has_blank: false };
        let mut results = vec![T::BLANK; len];
        let (mut skipped, mut first_skipped) = (0, usize::MAX);
        let k = |row: usize| ks.map_or(1, |ks| ks[row] as usize);
        match layout {
            Layout::Across(start) => {
                for (at, result) in results.iter_mut().enumerate() {
                    gathered.refill(values.iter().map(|value| &value[at]));
                    *result = gathered.result(k(at))?;
                    if gathered.skipped_a_blank() {
                        (skipped, first_skipped) = (skipped + 1, first_skipped.min(start + at));
                    }
                }
            }
            Layout::Down(groups) => {
                let value = |row: usize| &values[row / BLOCK][row % BLOCK];
                for rows in groups.iter().map(|rows| rows.iter().map(|row| *row as usize)) {
                    gathered.refill(rows.clone().map(value));
                    for row in rows {
                        results[row] = gathered.result(k(row))?;
                        if gathered.skipped_a_blank() && value(row).is_blank() {
                            (skipped, first_skipped) = (skipped + 1, first_skipped.min(row));
                        }
                    }
                }
            }
        }
        if let Blanks::Noted(entry) = self.blanks {
            frame.skips[entry].add(skipped, first_skipped);
        }
        Some(results)
    }
}

/// Each row's `k`; zero, which gives a blank, where it is blank or below one.
fn counts(ks: impl Iterator<Item = Option<Value>>) -> Result<Vec<u32>, Failure> {
    let count = |k: Value| k.as_whole().map(|k| k.clamp(0, u32::MAX.into()) as u32).ok_or(Failure::NotWhole(k));
    ks.map(|k| k.map_or(Ok(0), count)).collect()
}

/// The values that go together, best first, and as many of their running sums as have been asked for.
struct Accumulator<'a, T> {
    fold: &'a Fold,
    values: Vec<&'a T>,
    sums: Vec<T>,
    has_blank: bool,
}

impl<'a, T: Exact> Accumulator<'a, T> {
    fn refill(&mut self, values: impl ExactSizeIterator<Item = &'a T>) {
        let len = values.len();
        self.values.clear();
        self.sums.clear();
        self.values.extend(values.filter(|value| !value.is_blank()));
        self.has_blank = self.values.len() < len;
        let extreme = match self.fold.function {
            Function::SumHighest | Function::Highest => return self.values.sort_unstable_by(|a, b| b.cmp(a)),
            Function::SumLowest | Function::Lowest => return self.values.sort_unstable(),
            Function::Min => self.values.iter().copied().min(),
            Function::Max => self.values.iter().copied().max(),
            _ => return,
        };
        self.values.clear();
        self.values.extend(extreme);
    }

    fn skipped_a_blank(&self) -> bool {
        self.has_blank && !self.values.is_empty()
    }

    fn result(&mut self, k: usize) -> Option<T> {
        let taken = match self.fold.function {
            Function::Sum if self.has_blank && self.fold.blanks == Blanks::Spoil => 0,
            Function::Sum => self.values.len(),
            Function::SumHighest => k.min(self.values.len()),
            _ => k,
        };
        if taken == 0 || taken > self.values.len() {
            return Some(T::BLANK);
        }
        if !matches!(self.fold.function, Function::Sum | Function::SumHighest | Function::SumLowest) {
            return Some(self.values[taken - 1].clone());
        }
        for value in &self.values[self.sums.len().min(taken)..taken] {
            let sum = self.sums.last().map_or_else(|| Some(T::clone(value)), |sum| sum.plus(value))?;
            self.sums.push(sum);
        }
        Some(self.sums[taken - 1].clone())
    }
}
