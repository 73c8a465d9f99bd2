//! Reads a cell as a number, a time or a date, and notes the features that tell its column's notation.

use super::notation::{Notation, ParseError, Parsed, plain_characters};
use super::parts::{self, Layout};
use super::{date, duration, spelling, time};

/// Reads trimmed text as whichever of the three it is.
pub fn read(text: &str, notation: Notation) -> Parsed {
    let text = plain_characters(text);
    let first = if text.contains(':') { time::read(&text) } else { spelling::read(&text, notation.decimal_comma) };
    // `12.03.2026` is a date before it is twelve minutes.
    or_if_unlike(or_if_unlike(first, || date::read(&text, notation.month_first)), || duration::read(&text))
}

fn or_if_unlike(first: Parsed, other: impl FnOnce() -> Parsed) -> Parsed {
    if matches!(first, Err(ParseError::Unlike)) { other() } else { first }
}

/// Reads a time whose parts a type has named. A cell that names its own units goes by those.
pub fn read_parts(text: &str, layout: Layout) -> Parsed {
    let text = plain_characters(text);
    let has_words = text.contains(char::is_alphabetic) && time::half_of_day(&text).1.is_none();
    if has_words || text.contains('"') || text.ends_with('\'') {
        duration::read(&text)
    } else {
        parts::read_as(&text, layout)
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
            ("4½", "4.5"), ("-4 ¾", "-4.75"), ("⅛", "0.125"), ("2⅓", "2.3333333333"), ("4 1/2", "4.5"), ("1⁄2", "0.5"), ("12½%", "0.125"),
            ("($30.00)", "-30"), ("$ (1,200)", "-1200"), ("(30,5 €)", "-30.5"),
            ("1.21.905", "1:21.905"), ("1.21.9", "1:21.9"), ("31.07,40", "31:07.4"), ("1.02.35,4", "1:02:35.4"), ("1:21:905", "1:21.905"),
            ("1'02\"5", "1:02.5"), ("1’02’’50", "1:02.5"), ("1′02″", "1:02"), ("10\"45", "0:10.45"), ("2h03'15\"", "2:03:15"),
            ("1H41", "1:41:00"), ("1h 02:03.45", "1:02:03.45"), ("1h02m03,5s", "1:02:03.5"), ("12m03", "12:03"), ("1.5 hours", "1:30:00"),
            ("12 mins 3 secs", "12:03"), ("1 hr, 2 min. and 3 sec.", "1:02:03"), ("90 minutes", "1:30:00"), ("1s 250ms", "0:01.25"),
            ("0 days 00:32:10.5", "32:10.5"), ("1 day, 2:03:04", "26:03:04"), ("-1 days +23:59:00", "-1:00"), ("+1m 5s", "1:05"),
            ("PT1H2M3.5S", "1:02:03.5"), ("P1DT12H", "36:00:00"), ("-PT90S", "-1:30"), ("pt5m", "5:00"), ("1小时2分3秒", "1:02:03"),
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
        for typed in [
            "8O",
            "1,23,4",
            "1 2",
            "1.2.3",
            "--1",
            "$",
            "1:2",
            "1:02:03:04",
            "1e",
            "5%%",
            "March 2026",
            "1-2",
            ".",
            "(9)",
            "(-$9)",
            "1/2",
            "4 3/2",
            "4.5½",
            "P1M",
            "3s 2m",
            "1h 2",
            "1.5h 20m",
            "5'9\"",
            "2 days 03:04",
            "5 km",
            "1 2 3",
        ] {
            assert_eq!(shown(typed), Err(ParseError::Unlike), "{typed}");
        }
        for typed in ["1:75", "1h 75m", "1m85", "1.75.123"] {
            assert_eq!(shown(typed), Err(ParseError::Sixty), "{typed}");
        }
        assert_eq!(shown("1.02.35"), Err(ParseError::TwoWays));
        assert_eq!(shown("2026-02-30"), Err(ParseError::NoSuchDay));
        assert_eq!(shown("1e999999999999999999999"), Err(ParseError::TooLong));
        assert_eq!(shown("1e1000"), Err(ParseError::TooLong));
        assert_eq!(shown("1e999").map(|digits| digits.len()), Ok(1000));
    }
}
