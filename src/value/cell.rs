//! Values as a program hands them in and takes them out.

use super::kind::Kind;
use super::number::{MAX_SCALE, Ratio, Value, power_of_ten, within_limit};
use super::show::{ENDLESS_PLACES, exact_places};
use super::words::Words;
use crate::limits;
use std::borrow::Cow;
use std::fmt;

/// An exact number. It prints as its shortest decimal, or to 10 places if its decimals never end.
#[derive(Clone, Debug, PartialEq)]
pub struct Number(pub(crate) Value);

impl Eq for Number {}

impl Number {
    /// `units / 10^places`; `None` past the limit of 1,000 digits.
    #[inline]
    pub fn from_decimal(units: i128, places: u32) -> Option<Number> {
        match i64::try_from(units) {
            Ok(units) if units != i64::MIN && places <= MAX_SCALE => Some(Number(Value::Scaled(units, places))),
            _ => Number::from_long_decimal(units, places),
        }
    }

    fn from_long_decimal(units: i128, places: u32) -> Option<Number> {
        let places = i32::try_from(places).ok().filter(|places| *places as usize <= limits::DIGITS)?;
        Some(Number(Value::from_ratio(within_limit(Ratio::from(units) * power_of_ten(-places)).ok()?)))
    }

    /// To 15 significant digits, as in a workbook, so that `0.1 + 0.2` is 0.3. `None` for an infinity or a NaN.
    pub fn from_f64(float: f64) -> Option<Number> {
        Value::from_float(float).map(Number)
    }

    /// The `units` and the fewest `places` with which it is `units / 10^places` as it prints. `None` if the units
    /// are too large.
    pub fn to_decimal(&self) -> Option<(i128, u32)> {
        let (mut units, mut places) = match &self.0 {
            Value::Scaled(units, places) => (i128::from(*units), *places),
            Value::Near(_) => return Number(self.0.as_written()).to_decimal(),
            Value::Fraction(_) => return Number(Value::Ratio(self.0.ratio())).to_decimal(),
            Value::Ratio(ratio) => {
                let places = exact_places(ratio).unwrap_or(ENDLESS_PLACES);
                (i128::try_from((ratio * power_of_ten(places as i32)).round()).ok()?, places)
            }
        };
        while places > 0 && units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        Some((units, places))
    }

    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        match self.0 {
            // Both are floats exactly, and a division rounds once.
            Value::Scaled(units, places @ ..=15) if units.unsigned_abs() < 1 << 53 => {
                units as f64 / 10u64.pow(places) as f64
            }
            _ => self.0.ratio().to_f64().value(),
        }
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(whole: i64) -> Number {
        Number(if whole == i64::MIN { Value::Ratio(whole.into()) } else { Value::whole(whole) })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One value of a table or of a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// No value.
    Blank,
    /// A number.
    Number(Number),
    /// A duration, in seconds.
    Time(Number),
    /// A day or a moment, in seconds since the start of 1970.
    Date(Number),
    /// Yes or no.
    Flag(bool),
    /// Text. In a table it is read as a cell of a file is, so `"12.5"` can still be ranked by.
    Text(Cow<'a, str>),
}

impl<'a> Cell<'a> {
    pub(crate) fn of(value: Option<Value>, kind: &'a Kind, words: &'a Words) -> Cell<'a> {
        let Some(value) = value else { return Cell::Blank };
        let code = || value.as_whole().unwrap_or_default();
        match kind {
            Kind::Blank | Kind::Number => Cell::Number(Number(value)),
            Kind::Time => Cell::Time(Number(value)),
            Kind::Date => Cell::Date(Number(value)),
            Kind::Flag => Cell::Flag(code() > 0),
            Kind::Text => Cell::Text(words.typed(code()).into()),
            Kind::List(list) => Cell::Text(list.names()[code() as usize].as_str().into()),
        }
    }

    /// Its kind and value; or its text, which has no value until the rules say how to read it.
    pub(crate) fn into_value(self) -> Result<(Kind, Option<Value>), Cow<'a, str>> {
        Ok(match self {
            Cell::Blank => (Kind::Blank, None),
            Cell::Number(number) => (Kind::Number, Some(number.0)),
            Cell::Time(seconds) => (Kind::Time, Some(seconds.0)),
            Cell::Date(seconds) => (Kind::Date, Some(seconds.0)),
            Cell::Flag(flag) => (Kind::Flag, Some(Value::whole(flag.into()))),
            Cell::Text(text) => return Err(text),
        })
    }
}
