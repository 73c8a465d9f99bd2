//! How a computed value is written.

use super::date;
use super::kind::Kind;
use super::number::{COMPARED_PLACES, Ratio, Rounding, TENS, Value, power_of_ten};
use super::words::Words;
use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use std::fmt::Write;

/// The places of a number whose decimals never end.
pub(super) const ENDLESS_PLACES: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    pub kind: Kind,
    /// Exactly this many decimal places, for the result of `round`, `floor` or `ceil`.
    pub places: Option<u32>,
}

impl Style {
    pub const NUMBER: Style = Style::of(Kind::Number);

    pub const fn of(kind: Kind) -> Style {
        Style { kind, places: None }
    }

    /// A blank is the empty text.
    pub fn show(&self, value: Option<&Value>, words: &Words) -> String {
        let mut text = String::new();
        value.inspect(|value| self.write(value, words, &mut text));
        text
    }

    pub fn write(&self, value: &Value, words: &Words, out: &mut String) {
        let code = || value.as_whole().unwrap_or_default();
        match &self.kind {
            Kind::Blank | Kind::Number => write_number(value, self.places, out),
            Kind::Time => write_time(value, self.places, out),
            Kind::Date => write_date(value, out),
            Kind::Flag => out.push_str(if code() > 0 { "true" } else { "false" }),
            Kind::Text => out.push_str(words.typed(code())),
            Kind::List(list) => out.push_str(&list.names()[code() as usize]),
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut text = String::new();
        write_number(self, None, &mut text);
        f.write_str(&text)
    }
}

impl Value {
    /// Rounded to the places that an endless number is written with.
    pub(super) fn as_written(&self) -> Value {
        let step = 10i128.pow(COMPARED_PLACES as u32 - ENDLESS_PLACES);
        match self
            .compared_units()
            .and_then(|units| i64::try_from(units.checked_add(units.signum() * step / 2)? / step).ok())
        {
            Some(units) => Value::Scaled(units, ENDLESS_PLACES),
            None => {
                let shift = power_of_ten(ENDLESS_PLACES as i32);
                Value::from_ratio(Ratio::from((self.ratio() * &shift).round()) / shift)
            }
        }
    }
}

fn write_number(value: &Value, places: Option<u32>, out: &mut String) {
    let least = places.unwrap_or(0);
    match value {
        Value::Scaled(units, scale) => {
            write_decimal(*units < 0, itoa::Buffer::new().format(units.unsigned_abs()), *scale, least, out);
        }
        Value::Near(_) => write_number(&value.as_written(), places, out),
        Value::Fraction(_) => write_number(&Value::Ratio(value.ratio()), places, out),
        Value::Ratio(ratio) => {
            let scale = exact_places(ratio).unwrap_or(ENDLESS_PLACES);
            let shift = TENS.get(scale as usize).map_or_else(|| power_of_ten(scale as i32), |ten| Ratio::from(*ten));
            let units = Rounding::Nearest.whole(&(ratio * shift));
            write_decimal(units < 0.into(), &units.unsigned_abs().to_string(), scale, least, out);
        }
    }
}

/// How many decimal places the number has, if they end.
pub(super) fn exact_places(ratio: &Ratio) -> Option<u32> {
    let twos = ratio.denominator().trailing_zeros().unwrap_or(0);
    let (mut rest, mut fives) = (ratio.denominator() >> twos, 0);
    while &rest % 5u8 == 0 {
        rest /= 5u8;
        fives += 1;
    }
    (rest == UBig::ONE).then_some(twos.max(fives) as u32)
}

/// Writes `digits / 10^scale` with at least `least` places and no other trailing zero.
fn write_decimal(negative: bool, digits: &str, scale: u32, least: u32, out: &mut String) {
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(scale as usize));
    let significant = fraction.trim_end_matches('0');
    let leading = if significant.is_empty() { 0 } else { scale as usize - fraction.len() };
    if negative {
        out.push('-');
    }
    out.push_str(if whole.is_empty() { "0" } else { whole });
    if least > 0 || !significant.is_empty() {
        out.push('.');
        out.extend(std::iter::repeat_n('0', leading));
        out.push_str(significant);
        out.extend(std::iter::repeat_n('0', (least as usize).saturating_sub(leading + significant.len())));
    }
}

/// Splits seconds, rounded as they would be written, into sign, whole part and the fraction from its point on.
fn split_seconds(value: &Value, places: Option<u32>) -> (bool, UBig, String) {
    let mut text = String::new();
    write_number(value, places, &mut text);
    let fraction = text.split_off(text.find('.').unwrap_or(text.len()));
    (text.starts_with('-'), text.trim_start_matches('-').parse().unwrap_or_default(), fraction)
}

fn write_time(value: &Value, places: Option<u32>, out: &mut String) {
    let (negative, whole, fraction) = split_seconds(value, places);
    let (hours, rest) = (&whole / 3600u16, &whole % 3600u16);
    let sign = if negative { "-" } else { "" };
    let _ = if hours == UBig::ZERO {
        write!(out, "{sign}{}:{:02}{fraction}", rest / 60, rest % 60)
    } else {
        write!(out, "{sign}{hours}:{:02}:{:02}{fraction}", rest / 60, rest % 60)
    };
}

fn write_date(value: &Value, out: &mut String) {
    let Some((day, since_midnight)) = date::split(value) else {
        return out.push_str("(a date outside the years -9999 to 9999)");
    };
    let _ = write!(out, "{day}");
    if !since_midnight.is_zero() {
        let (_, whole, fraction) = split_seconds(&since_midnight, None);
        let seconds = u32::try_from(&whole).unwrap_or_default();
        let _ = write!(out, " {:02}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_written_short_and_exact() {
        let show = |kind, places, top: i64, bottom: i64| {
            let ratio = Ratio::from(top) / Ratio::from(bottom);
            let [short, long] = [Value::from_ratio(ratio.clone()), Value::Ratio(ratio)];
            let style = Style { kind, places };
            assert_eq!(style.show(Some(&short), &Words::default()), style.show(Some(&long), &Words::default()));
            style.show(Some(&short), &Words::default())
        };
        assert_eq!(show(Kind::Number, None, -1, 20), "-0.05");
        assert_eq!(show(Kind::Number, None, 1, 4096), "0.000244140625");
        assert_eq!(show(Kind::Number, None, 2, 3), "0.6666666667");
        assert_eq!(show(Kind::Number, None, -1, 300_000_000_000), "0");
        assert_eq!(show(Kind::Number, Some(3), 1, 20), "0.050");
        assert_eq!(show(Kind::Time, None, 7321, 2), "1:01:00.5");
        assert_eq!(show(Kind::Time, Some(1), -5, 1), "-0:05.0");
        assert_eq!(show(Kind::Time, None, 1_079_999_999_999_999, 300_000_000_000), "1:00:00");
        assert_eq!(show(Kind::Date, None, -3600, 1), "1969-12-31 23:00:00");
    }
}
