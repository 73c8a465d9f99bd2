//! The first cells of some columns, as numbers where they are.

use crate::ids::{Id, InputColumn, Row};
use crate::table::data::Table;
use crate::table::infer::means_no_result;
use crate::value::notation::{Notation, feature, kind_of};
use crate::value::text::{BlankWords, is_no_result};
use crate::value::{BLOCK, Kind, Number, Value, out_of, quantity};

/// How many rows are looked at.
const ROWS: usize = 120;

/// Numbers are compared in millionths.
pub const ONE: i128 = 1_000_000;
const PLACES: u32 = 6;
/// No sum of numbers below this can overflow.
const LARGEST: u128 = 10u128.pow(30);

pub struct Sample {
    /// For each of the first rows. `None` where it has no plain number.
    pub numbers: Vec<Option<i128>>,
    /// How many cells hold a number or a time, how many a date, and how many other words than those for "no result".
    pub amounts: usize,
    pub dates: usize,
    pub words: usize,
    /// How many of the amounts are written with `%`.
    pub percentages: usize,
    /// Whether a number is written as `007` is.
    pub has_leading_zero: bool,
}

impl Sample {
    pub fn filled(&self) -> impl Iterator<Item = i128> + Clone {
        self.numbers.iter().flatten().copied()
    }

    pub fn is_whole(&self) -> bool {
        self.filled().all(|number| number >= 0 && number % ONE == 0)
    }

    pub fn is_empty(&self) -> bool {
        self.amounts + self.dates + self.words == 0
    }

    /// Counts a cell, and gives its number.
    fn take(&mut self, text: &str, notation: Notation, blank: &BlankWords) -> Option<i128> {
        if text.is_empty() || blank.contains(text) {
            return None;
        }
        let read = quantity::read(text, notation).or_else(|_| out_of::read(text, notation).map(|it| it.mark));
        let Ok((value, features)) = read else {
            let is_failed_attempt = ["x", "X", "×"].contains(&text);
            self.words += usize::from(!(is_failed_attempt || is_no_result(text) || means_no_result(text)));
            return None;
        };
        let kind = kind_of(features);
        *(if kind == Kind::Date { &mut self.dates } else { &mut self.amounts }) += 1;
        self.percentages += usize::from(features & feature::PERCENT != 0);
        self.has_leading_zero |= text.len() > 2 && text.starts_with('0') && text.bytes().all(|it| it.is_ascii_digit());
        (kind == Kind::Number).then(|| millionths(value)).flatten()
    }
}

fn millionths(value: Value) -> Option<i128> {
    let (units, places) = Number(value).to_decimal()?;
    let scaled = match places.checked_sub(PLACES) {
        Some(further) => units.checked_add(10i128.checked_pow(further)? / 2)? / 10i128.pow(further),
        None => units.checked_mul(10i128.pow(PLACES - places))?,
    };
    (scaled.unsigned_abs() < LARGEST).then_some(scaled)
}

impl Table {
    pub(super) fn sampled_rows(&self) -> impl ExactSizeIterator<Item = Row> + Clone + use<> {
        Row::all(self.row_count().min(ROWS))
    }

    pub(super) fn samples(&self, columns: &[InputColumn], blank: &BlankWords) -> Vec<Sample> {
        let empty =
            |_| Sample { numbers: Vec::new(), amounts: 0, dates: 0, words: 0, percentages: 0, has_leading_zero: false };
        let mut samples = Vec::from_iter(columns.iter().map(empty));
        for row in self.sampled_rows() {
            let cells = self.cells(row);
            for (column, sample) in columns.iter().zip(&mut samples) {
                let number = sample.take(&cells[*column], self.notation_of(*column), blank);
                sample.numbers.push(number);
            }
        }
        samples
    }

    /// Counts later cells of the columns that are empty so far, until each has some: only the last class may sit a subject.
    pub(super) fn sample_further(&self, mut empty: Vec<(InputColumn, &mut Sample)>, blank: &BlankWords) {
        let is_plain = self.headings.iter().all(|heading| heading.typed.is_none() && !heading.is_joined());
        for start in (ROWS..self.row_count()).step_by(BLOCK) {
            empty.retain(|(_, sample)| sample.is_empty());
            if empty.is_empty() {
                return;
            }
            let mut take = |cell: &dyn Fn(InputColumn) -> String| {
                for (column, sample) in &mut empty {
                    sample.take(&cell(*column), self.notation_of(*column), blank);
                }
            };
            let rows = start..self.row_count().min(start + BLOCK);
            match is_plain {
                true => self.walk(rows, |row| take(&|column| row.cell(column).into_owned())),
                false => rows.for_each(|row| take(&|column| self.cell(Row::new(row), column).into_owned())),
            }
        }
    }

    fn notation_of(&self, column: InputColumn) -> Notation {
        let given = Notation { decimal_comma: self.decimal_comma.unwrap_or(false), month_first: false };
        self.headings[column].notation.unwrap_or(given)
    }
}
