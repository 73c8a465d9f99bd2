//! Sums and extremes of several values: across one row, or down the rows of a group.

use super::arguments::Cause;
use super::tally::{Tally, tally};
use crate::ids::{Id, Row};
use crate::machine;
use crate::message::Span;
use crate::value::{Aligned, BLANK, Column, Exact, Sets, Value, Vector};
use std::ops::Range;
use std::sync::Arc;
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

/// Which values go together, and what gets their result.
#[derive(Clone)]
enum Layout<'a> {
    /// One vector a value, for one block.
    Across,
    /// One vector, with the values of some sets one after another. Each set gets a result.
    Sets(&'a Sets, Range<usize>),
    /// One vector, with the values of all rows. Each gets a result of its own, as each has its own `k`.
    Rows(&'a Sets),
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
        k: Option<&Arc<Column>>,
        sets: &Arc<Sets>,
        skips: &[Skips],
    ) -> Result<Column, Cause> {
        if let Some(results) = self.in_one_pass(values, sets, skips) {
            return Ok(results);
        }
        let of_sets = k.and_then(|k| k.per_set(sets));
        let ks = of_sets.as_ref().or(k).map(|k| counts(Row::all(k.len()).map(|row| k.get(row)))).transpose()?;
        if values.is_all_blank() {
            return Ok(Column::uniform(None, values.len()));
        } else if k.is_some() && of_sets.is_none() {
            let (len, all) = (values.len(), vec![values.gather(Row::all(values.len()))]);
            let results = self.in_either_form(skips, all, len, Layout::Rows(sets), ks.as_deref())?;
            return Ok(Column::of_values(len, |row| results.get(row.index())));
        }
        Column::of_sets(sets, |some| {
            let gathered = vec![values.gather(sets.rows_of_all(some.clone()).iter().copied())];
            let ks = ks.as_ref().map(|ks| &ks[some.clone()]);
            self.in_either_form(skips, gathered, some.len(), Layout::Sets(sets, some), ks)
        })
    }

    /// A sum or an extreme of scaled integers, for which no set's values need be brought together.
    fn in_one_pass(&self, values: &Column, sets: &Arc<Sets>, skips: &[Skips]) -> Option<Column> {
        // As `count` is, where every row counts.
        if self.aggregate == Aggregate::Sum && values.is_uniform() && values.get(Row::new(0)) == Some(Value::whole(1)) {
            return Some(Column::spread(Column::of_codes(sets.len(), |set| sets.sizes()[set.index()].into()), sets));
        }
        let (tallies, scale) = match self.aggregate {
            Aggregate::Sum => tally(values, sets, |a, b| a.plus(&b))?,
            Aggregate::Min => tally(values, sets, |a, b| Some(a.min(b)))?,
            Aggregate::Max => tally(values, sets, |a, b| Some(a.max(b)))?,
            _ => return None,
        };
        if let Blanks::Noted(entry) = self.blanks
            && tallies.iter().any(Tally::has_skipped)
        {
            skips[entry].note();
        }
        let spoils = self.aggregate == Aggregate::Sum && self.blanks == Blanks::Spoil;
        let units = |tally: &Tally| if tally.filled == 0 || (spoils && tally.has_blank) { BLANK } else { tally.units };
        let block = |some: Range<usize>| Vector::Scaled { units: tallies[some].iter().map(units).collect(), scale };
        Some(Column::spread(Column::build(sets.len(), block), sets))
    }

    /// A sum across rows of scaled integers, a column at a time.
    #[inline(always)]
    fn add_across(&self, columns: &[Vec<i64>], skips: &[Skips]) -> Option<Vec<i64>> {
        let len = columns.first().filter(|_| self.aggregate == Aggregate::Sum)?.len();
        let (mut sums, mut filled, mut sizes) = (vec![0i64; len], vec![0i64; len], 0);
        for column in columns {
            for ((sum, filled), units) in sums.iter_mut().zip(&mut filled).zip(column) {
                let own = if *units == BLANK { 0 } else { *units };
                (*sum, *filled, sizes) =
                    (sum.wrapping_add(own), *filled + i64::from(*units != BLANK), sizes | own.abs());
            }
        }
        // No value is above `sizes`, so this shows that no sum has overflowed.
        let all = columns.len() as i64;
        sizes.checked_mul(all)?;
        if let Blanks::Noted(entry) = self.blanks
            && filled.iter().any(|filled| (1..all).contains(filled))
        {
            skips[entry].note();
        }
        let least = if self.blanks == Blanks::Spoil { all } else { 1 };
        sums.iter_mut().zip(filled).for_each(|(sum, filled)| *sum = if filled < least { BLANK } else { *sum });
        Some(sums)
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
        let is_across = matches!(layout, Layout::Across);
        if let Aligned::Scaled(units, scale) = &values
            && let added = is_across
                .then(|| {
                    machine::vectorized(
                        #[inline(always)]
                        || self.add_across(units, skips),
                    )
                })
                .flatten()
            && let Some(units) = added.or_else(|| self.run(skips, units, len, layout.clone(), ks))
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
            Layout::Sets(sets, some) => {
                let mut rest = &values[0][..];
                for (at, (set, result)) in some.zip(&mut results).enumerate() {
                    gathered.refill(rest.split_off(..sets.rows(set).len())?.iter());
                    *result = gathered.result(k(at))?;
                    has_skipped |= gathered.skipped_a_blank();
                }
            }
            Layout::Rows(sets) => {
                for rows in sets.iter().map(|rows| rows.iter().map(|row| row.index())) {
                    gathered.refill(rows.clone().map(|row| &values[0][row]));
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
