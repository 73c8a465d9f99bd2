//! Means, medians and deviations of several values: across one row, or down the rows of a group.

use std::ops::Range;

use super::arguments::Cause;
use super::fold::Skips;
use crate::ids::Row;
use crate::order::Groups;
use crate::parallel;
use crate::value::number::{TooLong, power_of_ten};
use crate::value::{BLOCK, Column, Operator, Ratio, Value, Vector, powers, sum};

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
    /// A mean or a deviation, in machine integers. `None` for another statistic, or if there is a blank or a large value.
    fn of_units(self, units: impl ExactSizeIterator<Item = i64>, scale: u32) -> Option<Outcome> {
        let (count, mut sum, mut squares) = (units.len(), 0i64, 0i128);
        matches!(self, Statistic::Mean | Statistic::Deviation | Statistic::SampleDeviation).then_some(())?;
        for units in units {
            let units = i64::from(i32::try_from(units).ok()?);
            (sum, squares) = (sum + units, squares + i128::from(units * units));
        }
        let (sum, squares) =
            (Value::Scaled(sum, scale), || Value::from_ratio(Ratio::from(squares) * power_of_ten(-2 * scale as i32)));
        Some(match self {
            Statistic::Mean => Operator::Divide.apply(&sum, &Value::whole(count as i64)),
            _ => root_of_spread(&sum, &squares(), count, count - usize::from(self == Statistic::SampleDeviation)),
        })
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
        k: Option<&Column>,
        groups: &Groups,
        skips: &[Skips],
    ) -> Result<Column, Cause> {
        let scale = column
            .blocks()
            .first()
            .map(|first| first.scale)
            .filter(|scale| column.blocks().iter().all(|block| block.scale == *scale));
        let for_some = |some: Range<usize>| {
            let (mut results, mut values) = (Vec::new(), Vec::new());
            for rows in some.map(|group| groups.rows(group)) {
                if let Some(result) =
                    scale.and_then(|scale| self.statistic.of_units(rows.iter().map(|row| column.code(*row)), scale))
                {
                    results.push(result?);
                    continue;
                }
                values.clear();
                values.extend(rows.iter().filter_map(|row| column.get(*row)));
                let trimmed = k.map(|k| one_for_all(k, rows)).transpose()?.flatten();
                let result = self.statistic.of(&mut values, trimmed)?;
                self.note(skips, &result, values.len(), rows.len());
                results.push(result);
            }
            Ok(results)
        };
        let shares =
            if column.len() > BLOCK { parallel::shares(groups.len()) } else { Vec::from_iter(Some(0..groups.len())) };
        let results: Vec<_> = parallel::map(shares, for_some).into_iter().collect::<Result<_, Cause>>()?;
        Ok(Column::spread(Vector::Wide(results.concat()), &groups.by_row().raw))
    }
}

fn one_for_all(k: &Column, rows: &[Row]) -> Result<Option<usize>, Cause> {
    match rows.iter().find(|row| k.get(**row) != k.get(rows[0])) {
        Some(odd) => Err(Cause::InRow(*odd, Cause::TrimsDiffer.into())),
        None => to_trim(k.get(rows[0])),
    }
}
