//! Reads a cell as a number, a time or a date, and notes the features that tell its column's notation.

use super::notation::{Notation, ParseError, Parsed, plain_characters};
use super::{date, spelling, time};

/// Reads trimmed text as whichever of the three it is.
pub fn read(text: &str, notation: Notation) -> Parsed {
    let text = plain_characters(text);
    let amount = if text.contains(':') { time::read(&text) } else { spelling::read(&text, notation.decimal_comma) };
    match amount {
        Err(ParseError::Unlike) => date::read(&text, notation.month_first),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::notation::kind_of;
    use crate::value::{Style, Words};

    fn shown(text: &str) -> Result<String, ParseError> {
        read(text, Notation::default())
            .map(|(value, features)| Style::of(kind_of(features)).show(Some(&value), &Words::default()))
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
    fn bad_cells() {
        for typed in
            ["8O", "1,23,4", "1 2", "1.2.3", "--1", "$", "1:2", "1:02:03:04", "1e", "5%%", "March 2026", "1-2", "."]
        {
            assert_eq!(shown(typed), Err(ParseError::Unlike), "{typed}");
        }
        assert_eq!(shown("1:75"), Err(ParseError::Sixty));
        assert_eq!(shown("2026-02-30"), Err(ParseError::NoSuchDay));
        assert_eq!(shown("1e999999999999999999999"), Err(ParseError::TooLong));
        assert_eq!(shown("1e1000"), Err(ParseError::TooLong));
        assert_eq!(shown("1e999").map(|digits| digits.len()), Ok(1000));
    }
}
