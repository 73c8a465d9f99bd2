//! Means, medians and deviations of several values: across one row, or down the rows of a group.

use std::ops::Range;
use std::sync::Arc;

use super::arguments::Cause;
use super::fold::Skips;
use super::fractions::Fractions;
use super::tally::{Tally, tally};
use crate::ids::{Id, Row};
use crate::value::number::{TooLong, power_of_ten};
use crate::value::{Column, Exact, Fraction, Operator, Ratio, Sets, Value, Vector, powers, sum};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistic {
    Mean,
    TrimmedMean,
    Median,
    Deviation,
    SampleDeviation,
    First,
}

/// A statistic, and its entry among the frame's skips.
#[derive(Clone, Copy)]
pub struct Summary {
    pub statistic: Statistic,
    pub blanks: Option<usize>,
}

type Outcome = Result<Option<Value>, TooLong>;

fn mean(values: &[Value]) -> Outcome {
    Operator::Divide.apply(&sum(values)?, &Value::whole(values.len() as i64))
}

fn apply(operator: Operator, a: &Value, b: &Value) -> Result<Value, TooLong> {
    Ok(operator.apply(a, b)?.unwrap_or(Value::whole(0)))
}

fn deviation(values: &[Value], divisor: usize) -> Outcome {
    // Measured from the first value, equal ones have a deviation of exactly zero even if they are rounded.
    let (mut gaps, mut squares) = (Value::whole(0), Value::whole(0));
    for value in values {
        let gap = apply(Operator::Subtract, value, &values[0])?;
        squares = apply(Operator::Add, &squares, &apply(Operator::Multiply, &gap, &gap)?)?;
        gaps = apply(Operator::Add, &gaps, &gap)?;
    }
    root_of_spread(&gaps, &squares, values.len(), divisor)
}

/// From the sum of some values and the sum of their squares.
fn root_of_spread(sum: &Value, squares: &Value, count: usize, divisor: usize) -> Outcome {
    let shift = apply(Operator::Divide, &apply(Operator::Multiply, sum, sum)?, &Value::whole(count as i64))?;
    let spread = apply(Operator::Subtract, squares, &shift)?;
    Operator::Divide.apply(&spread, &Value::whole(divisor as i64))?.map_or(Ok(None), |variance| powers::sqrt(&variance))
}

impl Statistic {
    /// A deviation, in machine integers. `None` for another statistic, or if there is a blank or a large value.
    fn of_units(self, units: &[i64], scale: u32) -> Option<Outcome> {
        let (count, mut sum, mut squares) = (units.len(), 0i64, 0i128);
        matches!(self, Statistic::Deviation | Statistic::SampleDeviation).then_some(())?;
        for units in units {
            let units = i64::from(i32::try_from(*units).ok()?);
            (sum, squares) = (sum + units, squares + i128::from(units * units));
        }
        let squares = Value::from_ratio(Ratio::from(squares) * power_of_ten(-2 * scale as i32));
        let divisor = count - usize::from(self == Statistic::SampleDeviation);
        Some(root_of_spread(&Value::Scaled(sum, scale), &squares, count, divisor))
    }

    /// `values` come in the order of the table, with no blank. `trimmed` is how many go at each end.
    fn of(self, values: &mut [Value], trimmed: Option<usize>) -> Outcome {
        let count = values.len();
        let mut middle = |trimmed: usize| {
            values.sort_unstable();
            values.get(trimmed..count.saturating_sub(trimmed)).map_or(Ok(None), mean)
        };
        match self {
            _ if count == 0 => Ok(None),
            Statistic::TrimmedMean => trimmed.map_or(Ok(None), middle),
            Statistic::Median => middle((count - 1) / 2),
            Statistic::Mean => mean(values),
            Statistic::Deviation => deviation(values, count),
            Statistic::SampleDeviation => deviation(values, count - 1),
            Statistic::First => Ok(Some(values[0].clone())),
        }
    }
}

/// How many values to trim; `None`, which gives a blank, where that is blank or below zero.
pub fn to_trim(k: Option<Value>) -> Result<Option<usize>, Cause> {
    Ok(k.map(|k| k.as_whole().ok_or(Cause::NotWhole(k))).transpose()?.and_then(|k| k.try_into().ok()))
}

impl Summary {
    /// Notes it if only `filled` of `all` the values were there, or if trimming left no `result` of them.
    fn note(&self, skips: &[Skips], result: &Option<Value>, filled: usize, all: usize) {
        let has_skipped = if result.is_some() { filled < all } else { filled > 0 };
        if let Some(entry) = self.blanks.filter(|_| has_skipped) {
            skips[entry].note();
        }
    }

    pub fn across_rows(
        &self,
        vectors: &[Vector],
        k: Option<Vector>,
        rows: &Range<usize>,
        skips: &[Skips],
    ) -> Result<Vector, Cause> {
        let (mut results, mut values) = (Vector::with_capacity(rows.len()), Vec::new());
        for at in 0..rows.len() {
            values.clear();
            values.extend(vectors.iter().filter_map(|vector| vector.get(at)));
            let result = self.statistic.of(&mut values, to_trim(k.as_ref().and_then(|k| k.get(at)))?)?;
            self.note(skips, &result, values.len(), vectors.len());
            results.push(result.map(Value::simplified));
        }
        Ok(results)
    }

    pub fn down_groups(
        &self,
        column: &Column,
        k: Option<&Arc<Column>>,
        sets: &Arc<Sets>,
        skips: &[Skips],
    ) -> Result<Column, Cause> {
        if column.is_all_blank() && k.is_none() {
            return Ok(Column::uniform(None, column.len()));
        } else if let Some(results) = self.in_integers(column, sets, skips) {
            return Ok(results?);
        }
        let (k_of_sets, k) = (k.and_then(|k| k.per_set(sets)), k.map(|k| &**k));
        Column::of_sets(sets, |some| {
            let gathered = column.gather(sets.rows_of_all(some.clone()).iter().copied());
            let (mut results, mut values, mut end) = (Vector::with_capacity(some.len()), Vec::new(), 0);
            for (set, rows) in some.map(|set| (set, sets.rows(set))) {
                let own = end..end + rows.len();
                end = own.end;
                if let Vector::Scaled { units, scale } = &gathered
                    && let Some(result) = self.statistic.of_units(&units[own.clone()], *scale)
                {
                    results.push(result?);
                    continue;
                }
                values.clear();
                values.extend(own.filter_map(|at| gathered.get(at)));
                let trimmed = match &k_of_sets {
                    Some(ks) => to_trim(ks.get(Row::new(set)))?,
                    None => k.map(|k| one_for_all(k, rows)).transpose()?.flatten(),
                };
                let result = self.statistic.of(&mut values, trimmed)?;
                self.note(skips, &result, values.len(), rows.len());
                results.push(result);
            }
            Ok(results)
        })
    }

    /// A mean or a first value, where machine integers hold all the values.
    fn in_integers(&self, column: &Column, sets: &Arc<Sets>, skips: &[Skips]) -> Option<Result<Column, TooLong>> {
        let over = |sum: Value, count: u32| Operator::Divide.apply(&sum, &Value::whole(count.into()));
        let note_skip = |has_skipped: bool| self.blanks.filter(|_| has_skipped).inspect(|entry| skips[*entry].note());
        Some(match self.statistic {
            Statistic::First => {
                let (tallies, scale) = tally(column, sets, |first, _| Some(first))?;
                let first = |tally: &Tally| (tally.filled > 0).then_some(Value::Scaled(tally.units, scale));
                Column::of_sets(sets, |some| Ok(tallies[some].iter().map(first).collect()))
            }
            Statistic::Mean if column.extent().is_some() => {
                let (tallies, scale) = tally(column, sets, |a, b| a.plus(&b))?;
                note_skip(tallies.iter().any(Tally::has_skipped));
                let of_tally = |tally: &Tally| over(Value::Scaled(tally.units, scale), tally.filled);
                Column::of_sets(sets, |some| tallies[some].iter().map(of_tally).collect())
            }
            Statistic::Mean => {
                let fractions = Fractions::of(column)?;
                Column::of_sets(sets, |some| {
                    let gathered = fractions.gather(sets.rows_of_all(some.clone()));
                    let mut rest = &gathered[..];
                    let of_set = |rows: &[Row]| {
                        let mut own = rest.split_off(..rows.len()).unwrap_or_default().iter().flatten().copied();
                        let filled = own.clone().count();
                        note_skip((1..rows.len()).contains(&filled));
                        match own.next().and_then(|first| own.try_fold(first, Fraction::plus)) {
                            Some(sum) => over(Value::Fraction(sum), filled as u32),
                            None => mean(&Vec::from_iter(rows.iter().filter_map(|row| column.get(*row)))),
                        }
                    };
                    some.map(|set| sets.rows(set)).map(of_set).collect()
                })
            }
            _ => return None,
        })
    }
}

fn one_for_all(k: &Column, rows: &[Row]) -> Result<Option<usize>, Cause> {
    match rows.iter().find(|row| k.get(**row) != k.get(rows[0])) {
        Some(odd) => Err(Cause::InRow(*odd, Cause::TrimsDiffer.into())),
        None => to_trim(k.get(rows[0])),
    }
}
