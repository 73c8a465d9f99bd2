//! One number: an integer with a decimal scale, or a fraction of two integers, while it fits; a ratio of big integers
//! when it does not; and 40 digits when it is no fraction at all.

use super::fraction::Fraction;
use super::near::Near;
use crate::limits;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use std::cmp::Ordering;

pub type Ratio = dashu_ratio::RBig;

/// The most decimal places that an `i64` can carry.
pub const MAX_SCALE: u32 = 18;

/// `10^i`.
pub const TENS: [i64; MAX_SCALE as usize + 1] = {
    let mut tens = [1; MAX_SCALE as usize + 1];
    let mut i = 1;
    while i < tens.len() {
        tens[i] = tens[i - 1] * 10;
        i += 1;
    }
    tens
};

/// The places to which a rounded number is rounded again before it is compared. What was lost in working it out lies
/// far below them, so two ways to the same number end alike.
pub const COMPARED_PLACES: i32 = 30;

/// A number has passed [`limits::DIGITS`].
#[derive(Debug, PartialEq)]
pub struct TooLong;

#[derive(Clone, Debug)]
pub enum Value {
    /// `units / 10^scale`. The units are never `i64::MIN`, which stands for a blank in bulk.
    Scaled(i64, u32),
    Fraction(Fraction),
    Ratio(Ratio),
    Near(Near),
}

impl Value {
    #[inline]
    pub fn whole(number: i64) -> Value {
        Value::Scaled(number, 0)
    }

    /// The scaled form where there is one.
    pub fn from_ratio(ratio: Ratio) -> Value {
        let value = Value::Ratio(ratio);
        value.as_fraction().and_then(scaled).unwrap_or(value)
    }

    /// The same for a value in any form.
    pub fn simplified(self) -> Value {
        match self {
            Value::Fraction(fraction) => scaled(fraction.reduced()).unwrap_or(self),
            Value::Ratio(ratio) => Value::from_ratio(ratio),
            Value::Scaled(..) | Value::Near(_) => self,
        }
    }

    /// `None` for a number that is rounded or large.
    #[inline]
    pub fn as_fraction(&self) -> Option<Fraction> {
        match self {
            Value::Scaled(units, scale) => Fraction::new(*units, TENS[*scale as usize]),
            Value::Fraction(fraction) => Some(*fraction),
            Value::Ratio(ratio) => {
                Fraction::new(ratio.numerator().try_into().ok()?, ratio.denominator().try_into().ok()?)
            }
            Value::Near(_) => None,
        }
    }

    /// The ASCII `digits` times `10^exponent`.
    pub fn from_digits(digits: impl Iterator<Item = u8> + Clone, exponent: i64) -> Result<Value, TooLong> {
        let small =
            digits.clone().try_fold(0i64, |sum, digit| sum.checked_mul(10)?.checked_add(i64::from(digit - b'0')));
        match small {
            Some(units) if (-i64::from(MAX_SCALE)..=0).contains(&exponent) => {
                return Ok(Value::Scaled(units, -exponent as u32));
            }
            Some(0) => return Ok(Value::whole(0)),
            _ => {}
        }
        let digits: String = digits.skip_while(|digit| *digit == b'0').map(char::from).collect();
        if digits.len() > limits::DIGITS || exponent.unsigned_abs() > 2 * limits::DIGITS as u64 {
            return Err(TooLong);
        }
        let units: UBig = digits.parse().map_err(|_| TooLong)?;
        within_limit(Ratio::from(units) * power_of_ten(exponent as i32)).map(Value::from_ratio)
    }

    /// The decimal that a float's `{:e}` form spells, such as `-1.25e3`; `None` for an infinity or a NaN.
    pub fn from_scientific(text: &str) -> Option<Value> {
        let (digits, exponent) = text.split_once('e')?;
        let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let exponent = exponent.parse::<i64>().ok()? - places as i64;
        // Without its trailing zeros a value keeps a small scale, and so stays an integer in bulk.
        let significant = digits.trim_end_matches('0');
        let exponent = exponent + (digits.len() - significant.len()) as i64;
        let value = Value::from_digits(significant.bytes().filter(u8::is_ascii_digit), exponent).ok()?;
        Some(if digits.starts_with('-') { value.negated() } else { value })
    }

    /// To the 15 significant digits that a spreadsheet shows, so that 5.3 is 5.3 by whichever sum it was reached.
    pub fn from_float(float: f64) -> Option<Value> {
        // A short decimal that gives this very float is its 15 digits, and is found far sooner.
        let short = (0..=6).find_map(|places| {
            let factor = 10u32.pow(places) as f64;
            let units = (float * factor + 0.5f64.copysign(float)) as i64;
            (units.unsigned_abs() < 10u64.pow(15) && units as f64 / factor == float)
                .then_some(Value::Scaled(units, places))
        });
        short.or_else(|| Value::from_scientific(&format!("{float:.14e}")))
    }

    pub fn near(near: Near) -> Result<Value, TooLong> {
        if near.magnitude().unsigned_abs() as usize <= limits::DIGITS { Ok(Value::Near(near)) } else { Err(TooLong) }
    }

    pub fn is_near(&self) -> bool {
        matches!(self, Value::Near(_))
    }

    /// The number as it is compared, ranked and rounded.
    pub fn ratio(&self) -> Ratio {
        match self {
            Value::Scaled(units, scale) => scaled_ratio(*units, *scale),
            Value::Fraction(fraction) => {
                Ratio::from_parts(fraction.top().into(), fraction.bottom().unsigned_abs().into())
            }
            Value::Ratio(ratio) => ratio.clone(),
            Value::Near(_) => self.beside_near(),
        }
    }

    pub fn into_ratio(self) -> Ratio {
        if let Value::Ratio(ratio) = self { ratio } else { self.ratio() }
    }

    /// With every digit that it has.
    pub(super) fn carried(&self) -> Ratio {
        if let Value::Near(near) = self { near.ratio() } else { self.ratio() }
    }

    pub(super) fn to_near(&self) -> Near {
        match self {
            Value::Scaled(units, scale) => Near::of_decimal(*units, *scale),
            Value::Fraction(_) => Near::of_ratio(&self.ratio()),
            Value::Ratio(ratio) => Near::of_ratio(ratio),
            Value::Near(near) => *near,
        }
    }

    /// As it is compared with a rounded number: two thirds must then be rounded too, or it could equal none.
    pub fn beside_near(&self) -> Ratio {
        let units =
            self.compared_units().map_or_else(|| (self.carried() * power_of_ten(COMPARED_PLACES)).round(), IBig::from);
        Ratio::from_parts(units, 10u128.pow(COMPARED_PLACES as u32).into())
    }

    /// The same in units of its last place; `None` if that is large.
    pub fn compared_units(&self) -> Option<i128> {
        match self {
            Value::Scaled(units, scale) => i128::from(*units).checked_mul(10i128.pow(COMPARED_PLACES as u32 - scale)),
            Value::Fraction(_) => Value::Ratio(self.ratio()).compared_units(),
            Value::Ratio(ratio) => (ratio * power_of_ten(COMPARED_PLACES)).round().try_into().ok(),
            Value::Near(near) => near.units(COMPARED_PLACES),
        }
    }

    /// As the rules compare two numbers.
    pub fn compare(&self, other: &Value) -> Ordering {
        let is_mixed = self.is_near() != other.is_near();
        if is_mixed { self.beside_near().cmp(&other.beside_near()) } else { self.cmp(other) }
    }

    pub fn is_zero(&self) -> bool {
        match self {
            Value::Scaled(units, _) => *units == 0,
            Value::Fraction(fraction) => fraction.top() == 0,
            Value::Ratio(ratio) => ratio.is_zero(),
            Value::Near(near) => near.units(COMPARED_PLACES) == Some(0),
        }
    }

    pub fn negated(self) -> Value {
        match self {
            Value::Scaled(units, scale) => Value::Scaled(-units, scale),
            Value::Fraction(fraction) => Value::Fraction(fraction.negated()),
            Value::Ratio(ratio) => Value::Ratio(-ratio),
            Value::Near(near) => Value::Near(near.negated()),
        }
    }

    pub fn plus_whole(self, whole: i64) -> Value {
        if let Value::Scaled(units, scale) = self
            && let Some(sum) = whole.checked_mul(TENS[scale as usize]).and_then(|whole| whole.checked_add(units))
            && sum != i64::MIN
        {
            return Value::Scaled(sum, scale);
        }
        Value::from_ratio(self.ratio() + Ratio::from(whole))
    }

    /// The number if it is whole; one past the range of `i64` gives the nearer end of that range.
    pub fn as_whole(&self) -> Option<i64> {
        match self {
            Value::Scaled(units, 0) => Some(*units),
            Value::Scaled(units, scale) => (units % TENS[*scale as usize] == 0).then(|| units / TENS[*scale as usize]),
            Value::Fraction(it) => (it.top() % it.bottom() == 0).then(|| it.top() / it.bottom()),
            Value::Ratio(ratio) => ratio.is_int().then(|| saturated(ratio.numerator())),
            Value::Near(_) => Value::Ratio(self.ratio()).as_whole(),
        }
    }
}

/// A total order, as sorting needs. Beside a rounded number, [`Value::compare`] also takes a hair's breadth for equal.
impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Scaled(a, a_scale), Value::Scaled(b, b_scale)) => {
                let wide = |units: &i64, scale: &u32| i128::from(*units) * i128::from(TENS[*scale as usize]);
                wide(a, b_scale).cmp(&wide(b, a_scale))
            }
            (Value::Ratio(a), Value::Ratio(b)) => a.cmp(b),
            (Value::Near(a), Value::Near(b)) => match a.units(COMPARED_PLACES).zip(b.units(COMPARED_PLACES)) {
                Some((a, b)) => a.cmp(&b),
                None => self.ratio().cmp(&other.ratio()),
            },
            _ => match self.as_fraction().zip(other.as_fraction()) {
                Some((a, b)) => a.compare(b),
                None => self.ratio().cmp(&other.ratio()),
            },
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

/// The scaled form of a fraction in its lowest terms, if it has one.
fn scaled(fraction: Fraction) -> Option<Value> {
    let goes_into = |ten: &i64| ten % fraction.bottom() == 0;
    TENS.last().filter(|ten| goes_into(ten))?;
    let scale = TENS.iter().position(goes_into)?;
    let units = fraction.top().checked_mul(TENS[scale] / fraction.bottom())?;
    (units != i64::MIN).then_some(Value::Scaled(units, scale as u32))
}

pub fn scaled_ratio(units: i64, scale: u32) -> Ratio {
    if scale == 0 { Ratio::from(units) } else { Ratio::from_parts(units.into(), (TENS[scale as usize] as u64).into()) }
}

pub fn saturated(whole: &IBig) -> i64 {
    i64::try_from(whole).unwrap_or(if *whole < IBig::ZERO { i64::MIN } else { i64::MAX }).max(-i64::MAX)
}

pub fn power_of_ten(exponent: i32) -> Ratio {
    let power = UBig::from(10u8).pow(exponent.unsigned_abs() as usize);
    if exponent < 0 { Ratio::from_parts(IBig::ONE, power) } else { Ratio::from(power) }
}

pub fn within_limit(ratio: Ratio) -> Result<Ratio, TooLong> {
    // A digit is more than three bits, so most numbers are cleared without working out the limit.
    if ratio.numerator().bit_len().max(ratio.denominator().bit_len()) < 3 * limits::DIGITS {
        return Ok(ratio);
    }
    let limit = UBig::from(10u8).pow(limits::DIGITS);
    if ratio.numerator().unsigned_abs() < limit && *ratio.denominator() <= limit { Ok(ratio) } else { Err(TooLong) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
    /// Halves go away from zero.
    Nearest,
}

impl Rounding {
    pub fn whole(self, ratio: &Ratio) -> IBig {
        match self {
            Rounding::Down => ratio.floor(),
            Rounding::Up => ratio.ceil(),
            Rounding::Nearest => ratio.round(),
        }
    }

    /// `units / step`, rounded. The step is positive.
    pub fn divide(self, units: i64, step: i64) -> i64 {
        let (below, rest) = (units.div_euclid(step), units.rem_euclid(step));
        let up = match self {
            Rounding::Down => false,
            Rounding::Up => rest > 0,
            Rounding::Nearest => rest > step - rest || (rest == step - rest && units > 0),
        };
        below + i64::from(up)
    }
}
