//! Sets a row near either end of a file against the other rows, column by column.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use super::labels::Summary;
use crate::ids::{Id, InputColumn, Row};
use crate::message::{Faults, Notices};
use crate::parallel;
use crate::table::{Expected, Loader, Reading, Table};
use crate::value::number::{power_of_ten, saturated, scaled_ratio};
use crate::value::{BLANK, BLOCK, Column, Ratio, Value, Words};

/// How many rows at either end may be left out of the others.
pub const NEAR: usize = 12;
/// How many rows show what the others are like.
const SAMPLE: usize = 50;
/// A mean that a spreadsheet worked out is not exact past this many places.
const MOST_PLACES: usize = 8;

/// Columns of numbers or times.
pub type Amounts = [(InputColumn, Arc<Column>)];

/// Before the rules have been bound: every column that holds numbers or times. A cell that does not read is blank.
pub fn guess_amounts(table: &Table) -> Vec<(InputColumn, Arc<Column>)> {
    let columns = table.headings.iter_enumerated().filter(|(_, heading)| table.holds_values(heading));
    let wanted = Vec::from_iter(columns.map(|(column, _)| (column, Reading::Quantity(Expected::Any))));
    let (words, faults, notices) = (&mut Words::default(), &mut Faults::default(), &mut Notices::default());
    let loaded = Loader { table, blank_words: &Default::default(), words, faults, notices }.load(&wanted);
    let amounts = wanted.into_iter().zip(loaded).filter(|(_, loaded)| loaded.kind.is_amount());
    amounts.map(|((column, _), loaded)| (column, loaded.column)).collect()
}

/// The rows of one file or sheet.
pub struct Sheet<'a> {
    pub table: &'a Table,
    pub rows: Range<usize>,
    pub amounts: &'a Amounts,
    /// For each of the amounts.
    totals: Vec<OnceCell<Totals>>,
}

struct Totals {
    sum: Ratio,
    count: usize,
    /// Some values, among which are the least and the greatest of the rows that are near neither end.
    inner_extremes: Vec<Value>,
}

/// One value of a row, and the others in its column.
pub struct Against<'a> {
    pub column: InputColumn,
    pub values: &'a Column,
    pub own: Value,
    /// One unit of the last place that it is written with.
    step: Ratio,
    sum: Ratio,
    pub others: usize,
    /// The other rows, with those that are blank.
    other_rows: usize,
    least: Value,
    greatest: Value,
}

impl<'a> Sheet<'a> {
    pub fn new(table: &'a Table, rows: Range<usize>, amounts: &'a Amounts) -> Sheet<'a> {
        Sheet { table, rows, amounts, totals: amounts.iter().map(|_| OnceCell::new()).collect() }
    }

    /// The rows that are near neither end.
    fn inner(&self) -> Range<usize> {
        let start = self.rows.end.min(self.rows.start + NEAR);
        start..self.rows.end.saturating_sub(NEAR).max(start)
    }

    pub fn ends(&self) -> impl Iterator<Item = usize> + use<> {
        (self.rows.start..self.inner().start).chain(self.inner().end..self.rows.end)
    }

    pub fn sample(&self, left_out: &[usize]) -> impl Iterator<Item = Row> + Clone {
        self.rows.clone().filter(|row| !left_out.contains(row)).map(Row::new).take(SAMPLE)
    }

    /// The decimal places that a cell is written with.
    pub fn places(&self, row: Row, column: InputColumn) -> usize {
        let text = self.table.cell(row, column);
        text.rsplit_once(['.', ',']).map_or(0, |(_, fraction)| fraction.bytes().take_while(u8::is_ascii_digit).count())
    }

    /// Whether a row has decimals that no other has, as an average of whole marks does.
    pub fn has_more_places(&self, row: Row, left_out: &[usize]) -> bool {
        let has_more =
            |column| self.sample(left_out).all(|other| self.places(other, column) < self.places(row, column));
        self.sample(left_out).count() >= 3 && self.amounts.iter().any(|(column, _)| has_more(*column))
    }

    /// Each value of `row` that has at least two others. `left_out` are rows near the ends, each once, with `row`
    /// among them.
    pub fn against(&self, row: Row, left_out: &[usize]) -> impl Iterator<Item = Against<'a>> {
        self.amounts.iter().zip(&self.totals).filter_map(move |((column, values), totals)| {
            let (own, value) = (values.get(row)?, |row: usize| values.get(Row::new(row)));
            let totals = totals.get_or_init(|| {
                let (sum, count) = total(values, &self.rows);
                Totals { sum, count, inner_extremes: extremes(values, self.inner()) }
            });
            let taken = left_out.iter().filter_map(|row| value(*row));
            let (sum, others) =
                taken.fold((totals.sum.clone(), totals.count), |(sum, count), value| (sum - value.ratio(), count - 1));
            let outer = self.ends().filter(|row| !left_out.contains(row)).filter_map(value);
            let candidates = Vec::from_iter(outer.chain(totals.inner_extremes.iter().cloned()));
            let (least, greatest) = (candidates.iter().min()?.clone(), candidates.into_iter().max()?);
            let places = self.places(row, *column) + if self.table.cell(row, *column).ends_with('%') { 2 } else { 0 };
            let (step, other_rows) =
                (power_of_ten(-(places.min(MOST_PLACES) as i32)), self.rows.len() - left_out.len());
            (others > 1).then_some(Against {
                column: *column,
                values,
                own,
                step,
                sum,
                others,
                other_rows,
                least,
                greatest,
            })
        })
    }

    /// Roughly, against how many to one an entrant would have all these values by chance.
    pub fn odds(&self, values: &[Against], summary: Summary, left_out: &[usize]) -> usize {
        let of_one = |value: &Against| {
            let steps = value.steps();
            let alike = self.sample(left_out).filter(|row| value.values.get(*row).as_ref() == Some(&value.own)).count();
            let odds = match summary {
                _ if value.own.is_zero() => 1,
                // Marks crowd in the middle, and at full marks.
                Summary::Mean => steps / 2,
                Summary::Highest if value.is_multiple_of(10) => steps.min(5),
                _ => steps,
            };
            if alike > 1 { odds.min(value.others.min(SAMPLE) / (alike - 1)) } else { odds }.max(1)
        };
        values.iter().map(of_one).fold(1, usize::saturating_mul)
    }
}

impl Against<'_> {
    pub fn holds(&self, summary: Summary) -> bool {
        match summary {
            Summary::Sum => self.own.ratio() == self.sum,
            Summary::Mean => self.is_near_share(self.others, &self.step / Ratio::from(2u8)),
            Summary::Highest => self.own == self.greatest,
            Summary::Lowest => self.own == self.least,
            Summary::FullMarks => self.own >= self.greatest,
            Summary::Other => false,
        }
    }

    /// Allows for figures that were cut short or added up before rounding, and for a mean in which a blank is 0.
    pub fn roughly_holds(&self, summary: Summary) -> bool {
        let is_near = |count| self.is_near_share(count, &self.step * Ratio::from(99u8) / Ratio::from(100u8));
        match summary {
            Summary::Sum => is_near(1),
            Summary::Mean => is_near(self.others) || is_near(self.other_rows),
            _ => self.holds(summary),
        }
    }

    fn is_near_share(&self, count: usize, within: Ratio) -> bool {
        (-within.clone()..=within).contains(&(&self.sum / Ratio::from(count) - self.own.ratio()))
    }

    /// How widely the others are spread, in units of the last place.
    pub fn steps(&self) -> usize {
        let range = (self.greatest.ratio() - self.least.ratio()) / &self.step;
        usize::try_from(saturated(&range.floor())).unwrap_or(usize::MAX)
    }

    pub fn is_exact_mean(&self) -> bool {
        self.is_near_share(self.others, Ratio::ZERO)
    }

    /// A row that is level with everyone is their mean too, and zeros are their sum.
    pub fn tells_something(&self) -> bool {
        !self.own.is_zero() && (self.own != self.least || self.own != self.greatest)
    }

    pub fn is_multiple_of(&self, step: i64) -> bool {
        self.own.as_whole().is_some_and(|whole| whole % step == 0)
    }
}

/// The sum of a column's values in some rows, and their number.
fn total(values: &Column, rows: &Range<usize>) -> (Ratio, usize) {
    let of_block = |at: usize| {
        let (block, own) = (&values.blocks()[at], at * BLOCK..values.len().min((at + 1) * BLOCK));
        let (mut sum, mut count, mut wide) = (0i128, 0, Ratio::ZERO);
        let mut add = |units: i64| {
            (sum, count) = if units == BLANK { (sum, count) } else { (sum + i128::from(units), count + 1) }
        };
        match (own.start.max(rows.start)..own.end.min(rows.end)).map(Row::new) {
            some if !block.is_scaled() => some
                .filter_map(|row| values.get(row))
                .for_each(|value| (wide, count) = (&wide + value.into_ratio(), count + 1)),
            some if some.len() < own.len() => some.for_each(|row| add(values.code(row))),
            _ => block.each_unit(add),
        }
        (Ratio::from(sum) * scaled_ratio(1, block.scale) + wide, count)
    };
    parallel::map(rows.start / BLOCK..rows.end.div_ceil(BLOCK), of_block)
        .into_iter()
        .fold((Ratio::ZERO, 0), |(sum, count), (more, rows)| (sum + more, count + rows))
}

/// The least and the greatest value of each block's part of some rows. A whole block knows its own.
fn extremes(values: &Column, rows: Range<usize>) -> Vec<Value> {
    let of_block = |at: usize| {
        let (block, own) = (&values.blocks()[at], (at * BLOCK).max(rows.start)..((at + 1) * BLOCK).min(rows.end));
        match block.bounds.filter(|_| own.len() == BLOCK) {
            Some((least, greatest)) => [least, greatest].map(|units| Some(Value::Scaled(units, block.scale))),
            None => {
                let some = own.filter_map(|row| values.get(Row::new(row)));
                [some.clone().min(), some.max()]
            }
        }
    };
    (rows.start / BLOCK..rows.end.div_ceil(BLOCK)).flat_map(of_block).flatten().collect()
}
