//! Sums and extremes of several values: across one row, or down the rows of a group.

use super::arguments::Cause;
use crate::ids::{Id, Row};
use crate::message::Span;
use crate::order::Groups;
use crate::value::{Aligned, BLOCK, Block, Column, Exact, Value, Vector};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aggregate {
    Sum,
    SumHighest,
    SumLowest,
    Min,
    Max,
    Highest,
    Lowest,
}

#[derive(Clone, Copy)]
pub struct Fold {
    pub aggregate: Aggregate,
    pub blanks: Blanks,
}

/// Whether one call passed over a blank, or was left with no value by trimming. Only then do the notices look for the rows.
pub struct Skips {
    pub span: Span,
    has_happened: AtomicBool,
}

impl Skips {
    pub(super) fn new(span: Span) -> Skips {
        Skips { span, has_happened: AtomicBool::new(false) }
    }

    pub(super) fn note(&self) {
        self.has_happened.store(true, Ordering::Relaxed);
    }

    pub fn has_happened(&self) -> bool {
        self.has_happened.load(Ordering::Relaxed)
    }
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
    /// One vector a value, for one block.
    Across,
    /// One vector a block.
    Down(&'a Groups),
}

impl Fold {
    pub fn across_rows(
        &self,
        values: Vec<Vector>,
        k: Option<Vector>,
        rows: &Range<usize>,
        skips: &[Skips],
    ) -> Result<Vector, Cause> {
        let ks = k.map(|k| counts((0..rows.len()).map(|at| k.get(at)))).transpose()?;
        self.in_either_form(skips, values, rows.len(), Layout::Across, ks.as_deref())
    }

    pub fn down_groups(
        &self,
        values: &Column,
        k: Option<&Column>,
        groups: &Groups,
        skips: &[Skips],
    ) -> Result<Column, Cause> {
        let (len, blocks) = (values.len(), values.blocks().iter().map(Block::vector).collect());
        let ks = k.map(|k| counts(Row::all(len).map(|row| k.get(row)))).transpose()?;
        let results = self.in_either_form(skips, blocks, len, Layout::Down(groups), ks.as_deref())?;
        Ok(Column::of_values(len, |row| results.get(row.index())))
    }

    fn in_either_form(
        &self,
        skips: &[Skips],
        values: Vec<Vector>,
        len: usize,
        layout: Layout,
        ks: Option<&[u32]>,
    ) -> Result<Vector, Cause> {
        let values = Aligned::new(values);
        if let Aligned::Scaled(units, scale) = &values
            && let Some(units) = self.run(skips, units, len, layout, ks)
        {
            return Ok(Vector::Scaled { units, scale: *scale });
        }
        Ok(Vector::Wide(self.run(skips, &values.into_values(), len, layout, ks).ok_or(Cause::TooLong)?).compact())
    }

    /// `None` when a sum does not fit the form.
    fn run<T: Exact>(
        &self,
        skips: &[Skips],
        values: &[Vec<T>],
        len: usize,
        layout: Layout,
        ks: Option<&[u32]>,
    ) -> Option<Vec<T>> {
        let mut gathered = Accumulator { fold: self, values: Vec::new(), sums: Vec::new(), has_blank: false };
        let mut results = vec![T::BLANK; len];
        let mut has_skipped = false;
        let k = |row: usize| ks.map_or(1, |ks| ks[row] as usize);
        match layout {
            Layout::Across => {
                for (at, result) in results.iter_mut().enumerate() {
                    gathered.refill(values.iter().map(|value| &value[at]));
                    *result = gathered.result(k(at))?;
                    has_skipped |= gathered.skipped_a_blank();
                }
            }
            Layout::Down(groups) => {
                let value = |row: usize| &values[row / BLOCK][row % BLOCK];
                for rows in groups.iter().map(|rows| rows.iter().map(|row| row.index())) {
                    gathered.refill(rows.clone().map(value));
                    for row in rows {
                        results[row] = gathered.result(k(row))?;
                    }
                    has_skipped |= gathered.skipped_a_blank();
                }
            }
        }
        if let Blanks::Noted(entry) = self.blanks
            && has_skipped
        {
            skips[entry].note();
        }
        Some(results)
    }
}

/// Each row's `k`; zero, which gives a blank, where it is blank or below one.
fn counts(ks: impl Iterator<Item = Option<Value>>) -> Result<Vec<u32>, Cause> {
    let count = |k: Value| k.as_whole().map(|k| k.clamp(0, u32::MAX.into()) as u32).ok_or(Cause::NotWhole(k));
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
        let extreme = match self.fold.aggregate {
            Aggregate::SumHighest | Aggregate::Highest => return self.values.sort_unstable_by(|a, b| b.cmp(a)),
            Aggregate::SumLowest | Aggregate::Lowest => return self.values.sort_unstable(),
            Aggregate::Min => self.values.iter().copied().min(),
            Aggregate::Max => self.values.iter().copied().max(),
            Aggregate::Sum => return,
        };
        self.values.clear();
        self.values.extend(extreme);
    }

    fn skipped_a_blank(&self) -> bool {
        self.has_blank && !self.values.is_empty()
    }

    fn result(&mut self, k: usize) -> Option<T> {
        let taken = match self.fold.aggregate {
            Aggregate::Sum if self.has_blank && self.fold.blanks == Blanks::Spoil => 0,
            Aggregate::Sum => self.values.len(),
            Aggregate::SumHighest => k.min(self.values.len()),
            Aggregate::SumLowest | Aggregate::Min | Aggregate::Max | Aggregate::Highest | Aggregate::Lowest => k,
        };
        if taken == 0 || taken > self.values.len() {
            return Some(T::BLANK);
        }
        if !matches!(self.fold.aggregate, Aggregate::Sum | Aggregate::SumHighest | Aggregate::SumLowest) {
            return Some(self.values[taken - 1].clone());
        }
        for value in &self.values[self.sums.len().min(taken)..taken] {
            let sum = self.sums.last().map_or_else(|| Some(T::clone(value)), |sum| sum.plus(value))?;
            self.sums.push(sum);
        }
        Some(self.sums[taken - 1].clone())
    }
}
