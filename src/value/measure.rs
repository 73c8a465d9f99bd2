//! A time or a length, as the results of a sports day have both in one column: a number of seconds or of metres.

use super::notation::{Notation, ParseError, Parsed, feature, plain_characters};
use super::number::Value;
use super::quantity;
use super::spelling::is_digits;

/// Each with the power of ten that makes metres of it. The last few are things that are counted.
#[rustfmt::skip]
const UNITS: [(&str, i64); 12] = [
    ("m", 0), ("metre", 0), ("metres", 0), ("meter", 0), ("meters", 0), ("米", 0), ("cm", -2), ("厘米", -2),
    ("个", 0), ("次", 0), ("下", 0), ("pts", 0),
];

pub fn read(text: &str, notation: Notation) -> Parsed {
    let text = plain_characters(text).to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(0));
    let unit = unit.trim_start();
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    let metres = |fraction: &str, power: i64| match is_digits(whole) && is_digits(fraction) {
        true => Ok((Value::from_digits(whole.bytes().chain(fraction.bytes()), power - fraction.len() as i64)?, 0)),
        false => Err(ParseError::Unlike),
    };
    if let Some((_, power)) = UNITS.iter().find(|(name, _)| *name == unit) {
        // `1,500 m` has no fraction.
        return if number.contains(',') && fraction.len() == 3 {
            Err(ParseError::Unlike)
        } else {
            metres(fraction, *power)
        };
    } else if let Some(rest) = unit.strip_prefix('米').filter(|_| whole == number) {
        return metres(rest, 0);
    } else if unit.strip_prefix('m').is_some_and(|rest| is_digits(rest.trim_start())) {
        // `2m05` may be a jump or a lap.
        return Err(ParseError::Unlike);
    }
    let (value, features) = quantity::read(&text, notation)?;
    if features & (feature::DATE | feature::PERCENT | feature::CURRENCIES) != 0 {
        return Err(ParseError::Unlike);
    }
    // Each event has its own scribe, so `4,20` may stand beside `13.2`. Only `1,234` needs the rest of its column.
    Ok((value, features & (feature::MAYBE_POINT | feature::MAYBE_COMMA)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_or_metres() {
        #[rustfmt::skip]
        let cases = [
            ("13.2", "13.2"), ("13.2s", "13.2"), ("13\"2", "13.2"), ("13秒2", "13.2"), ("1:05.3", "65.3"), ("1分05秒3", "65.3"),
            ("2m 05s", "125"), ("4.20m", "4.2"), ("4,20", "4.2"), ("4,20 M", "4.2"), ("35m", "35"), ("420cm", "4.2"),
            ("4米05", "4.05"), ("４．２米", "4.2"), ("156个", "156"),
        ];
        for (typed, meant) in cases {
            assert_eq!(
                read(typed, Notation::default()).map(|(value, _)| value.to_string()).as_deref(),
                Ok(meant),
                "{typed}"
            );
        }
        for typed in ["2m05", "m", "米", "1,500 m", "4.2.1m", "4米多", "2026-03-04", "50%"] {
            assert_eq!(read(typed, Notation::default()).err(), Some(ParseError::Unlike), "{typed}");
        }
    }
}
