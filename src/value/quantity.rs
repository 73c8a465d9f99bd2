//! Reads a cell as a number, a time or a date, and notes the signs by which its column's spelling is settled.

use super::number::TooLong;
use super::{Kind, Value, date, spelling, time};
use std::borrow::Cow;

/// What the spelling of a cell shows. A column's signs are those of all its cells together.
pub mod sign {
    pub type Signs = u32;
    /// The decimal mark can only be a point; or only a comma.
    pub const POINT: Signs = 1;
    pub const COMMA: Signs = 1 << 1;
    /// As in `1.234` and `1,234`.
    pub const MAYBE_POINT: Signs = 1 << 2;
    pub const MAYBE_COMMA: Signs = 1 << 3;
    pub const NO_MARK: Signs = 1 << 4;
    pub const PERCENT: Signs = 1 << 5;
    /// Neither zero nor a percentage.
    pub const NO_PERCENT: Signs = 1 << 6;
    pub const PLUS: Signs = 1 << 7;
    /// Neither zero nor written with a sign.
    pub const UNSIGNED: Signs = 1 << 8;
    pub const TIME: Signs = 1 << 9;
    pub const DATE: Signs = 1 << 10;
    pub const DAY_FIRST: Signs = 1 << 11;
    pub const MONTH_FIRST: Signs = 1 << 12;
    pub const EITHER_FIRST: Signs = 1 << 13;
    pub const SHORT_YEAR: Signs = 1 << 14;
    pub const ZONE: Signs = 1 << 15;
    /// A time of day with no offset from UTC.
    pub const NO_ZONE: Signs = 1 << 16;
    pub const OFF_UTC: Signs = 1 << 17;
    pub const NO_RESULT: Signs = 1 << 18;
    /// One bit a currency, from the first on.
    pub const FIRST_CURRENCY: Signs = 1 << 20;
    pub const CURRENCIES: Signs = !0 << 20;
}
use sign::Signs;

/// How to read the cells that could mean two things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub decimal_comma: bool,
    pub month_first: bool,
}

/// Why a cell is not a number, time or date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    Unlike,
    TooLong,
    Sixty,
    NoSuchDay,
}

impl From<TooLong> for Misfit {
    fn from(_: TooLong) -> Misfit {
        Misfit::TooLong
    }
}

pub type Reading = Result<(Value, Signs), Misfit>;

pub fn kind_of(signs: Signs) -> Kind {
    match signs {
        _ if signs & sign::DATE != 0 => Kind::Date,
        _ if signs & sign::TIME != 0 => Kind::Time,
        _ => Kind::Number,
    }
}

/// Reads trimmed text as whichever of the three it is.
pub fn read(text: &str, habits: Habits) -> Reading {
    let text = plain_characters(text);
    let amount = if text.contains(':') { time::read(&text) } else { spelling::read(&text, habits.decimal_comma) };
    match amount {
        Err(Misfit::Unlike) => date::read(&text, habits.month_first),
        other => other,
    }
}

/// Turns full-width forms, typeset minus signs, apostrophes and no-break spaces into their ASCII twins.
pub(super) fn plain_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let plain = |c: char| match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '−' | '–' | '‐' | '‑' => '-',
        '’' => '\'',
        '￥' => '¥',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::{Style, Words};

    fn shown(text: &str) -> Result<String, Misfit> {
        read(text, Habits::default())
            .map(|(value, signs)| Style::of(kind_of(signs)).show(Some(&value), &Words::default()))
    }

    #[test]
    fn spellings() {
        #[rustfmt::skip]
        let cases = [
            ("−1 234,5", "-1234.5"), ("1'234.5", "1234.5"), ("1.234.567", "1234567"), ("12,34,567", "1234567"),
            ("-$1,200", "-1200"), ("$-5", "-5"), ("12,5 €", "12.5"), ("85 %", "0.85"), ("８５．５", "85.5"),
            ("1.5E+3", "1500"), ("2e-3", "0.002"), (".5", "0.5"), ("5.", "5"), ("+7", "7"), ("0e999999999", "0"),
            ("75:30", "1:15:30"), ("1:02,5", "1:02.5"), ("101:00:00", "101:00:00"), ("-0:05", "-0:05"),
            ("12:25:00 AM", "25:00"), ("1:05 pm", "13:05:00"),
            ("2026/3/4", "2026-03-04"), ("4.3.2026", "2026-03-04"), ("March 4th, 2026", "2026-03-04"),
            ("04-Mar-26", "2026-03-04"), ("Wed, 4 March 2026 9:05 PM", "2026-03-04 21:05:00"), ("3/25/2026", "2026-03-25"),
            ("2026-03-04T09:00:00.5+02:00", "2026-03-04 07:00:00.5"), ("2026年3月4日", "2026-03-04"),
        ];
        for (typed, meant) in cases {
            assert_eq!(shown(typed).as_deref(), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn misfits() {
        for typed in
            ["8O", "1,23,4", "1 2", "1.2.3", "--1", "$", "1:2", "1:02:03:04", "1e", "5%%", "March 2026", "1-2", "."]
        {
            assert_eq!(shown(typed), Err(Misfit::Unlike), "{typed}");
        }
        assert_eq!(shown("1:75"), Err(Misfit::Sixty));
        assert_eq!(shown("2026-02-30"), Err(Misfit::NoSuchDay));
        assert_eq!(shown("1e999999999999999999999"), Err(Misfit::TooLong));
        assert_eq!(shown("1e1000"), Err(Misfit::TooLong));
        assert_eq!(shown("1e999").map(|digits| digits.len()), Ok(1000));
    }
}
