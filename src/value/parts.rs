//! Times that are runs of digits with any signs between them, such as `1.21.905`.

use super::notation::{Features, ParseError, Parsed, feature};
use super::number::Value;
use super::spelling::{finished, take_sign};
use super::time;

/// What a declared type says that the parts are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    HoursMinutesSeconds,
    MinutesSecondsFraction,
    HoursMinutes,
    MinutesSeconds,
}

/// Each run of digits, and the signs between one and the next.
struct Parts<'a> {
    digits: Vec<&'a str>,
    between: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    fn of(mut text: &'a str) -> Result<Parts<'a>, ParseError> {
        let (mut digits, mut between) = (Vec::new(), Vec::new());
        loop {
            let (run, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
            let (sign, next) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
            if run.is_empty()
                || digits.len() == 4
                || sign.contains(char::is_alphabetic)
                || (next.is_empty() && !sign.is_empty())
            {
                return Err(ParseError::Unlike);
            }
            digits.push(run);
            if next.is_empty() {
                return Ok(Parts { digits, between });
            }
            between.push(sign.trim());
            text = next;
        }
    }

    fn last(&self) -> &str {
        self.digits[self.digits.len() - 1]
    }

    /// Whether the last part follows a point or a comma that stands nowhere else.
    fn ends_like_a_decimal(&self) -> bool {
        self.between.split_last().is_some_and(|(last, others)| [".", ","].contains(last) && !others.contains(last))
    }

    /// As sixties down to a `unit` of so many seconds, after which there may be a fraction.
    fn seconds(&self, has_fraction: bool, unit: i64) -> Result<(Value, Features), ParseError> {
        let (whole, fraction) = self.digits.split_at(self.digits.len() - usize::from(has_fraction));
        let mut sum: i64 = whole[0].parse().ok().filter(|_| whole[0].len() <= 12).ok_or(ParseError::Unlike)?;
        for part in &whole[1..] {
            let value: i64 = match part.len() {
                2 => part.parse().map_err(|_| ParseError::Unlike)?,
                1 if self.between.starts_with(&[":", ":"]) => i64::from(part.as_bytes()[0] - b'0'),
                // A spreadsheet takes 58.40 for a number, and drops its zero.
                1 if self.digits.len() == 2 && self.ends_like_a_decimal() => 10 * i64::from(part.as_bytes()[0] - b'0'),
                _ => return Err(ParseError::Unlike),
            };
            sum = sum * 60 + if value < 60 { value } else { return Err(ParseError::Sixty) };
        }
        let fraction = fraction.first().map_or("", |digits| digits.trim_end_matches('0'));
        let mark = match self.between.last().filter(|_| has_fraction) {
            Some(&".") => feature::POINT,
            Some(&",") => feature::COMMA,
            _ => 0,
        };
        Ok((Value::from_digits(fraction.bytes(), -(fraction.len() as i64))?.plus_whole(sum * unit), mark))
    }
}

/// With no type to go by, the last part must show by itself that it is a fraction.
pub fn read_undeclared(text: &str) -> Result<(Value, Features), ParseError> {
    let parts = Parts::of(text)?;
    let is_sixtieth = |at: usize| parts.digits[at].len() == 2;
    match parts.between[..] {
        [".", "."] if is_sixtieth(1) && is_sixtieth(2) => Err(ParseError::TwoWays),
        [".", "." | ","] | [".", ".", "." | ","] if parts.last().len() <= 3 => parts.seconds(true, 1),
        [":", ":"] | [":", ":", ":"] if parts.last().len() == 3 && is_sixtieth(1) => parts.seconds(true, 1),
        _ => Err(ParseError::Unlike),
    }
}

pub fn read_as(text: &str, layout: Layout) -> Parsed {
    use Layout::*;
    let (polarity, text) = take_sign(text);
    let (text, afternoon) = time::half_of_day(text);
    let parts = Parts::of(text)?;
    if afternoon.is_some() && matches!(layout, HoursMinutes | HoursMinutesSeconds) {
        return time::read(&(parts.digits.join(":") + if afternoon == Some(true) { "pm" } else { "am" }));
    }
    let (is_decimal, is_short) = (parts.ends_like_a_decimal(), parts.last().len() != 2);
    let (has_fraction, unit) = match (layout, parts.digits.len()) {
        _ if afternoon.is_some() => return Err(ParseError::Unlike),
        (MinutesSecondsFraction, 1) => (false, 1),
        (_, 1) if parts.last().bytes().all(|digit| digit == b'0') => (false, 1),
        (HoursMinutes, 2) => (false, 60),
        // A time under an hour may leave its hours out.
        (HoursMinutesSeconds | MinutesSeconds, 2) => (false, 1),
        (HoursMinutesSeconds, 3) => (is_decimal && is_short, 1),
        (HoursMinutes, 3) if !is_decimal => (false, 1),
        // A spreadsheet takes 23:45 for hours, and adds `:00`.
        (MinutesSeconds, 3) if is_decimal || is_short || parts.last() == "00" => (true, 1),
        (MinutesSecondsFraction, 2) if is_decimal => (true, 1),
        (MinutesSecondsFraction, 3) | (_, 4) => (true, 1),
        _ => return Err(ParseError::Unlike),
    };
    let (seconds, mark) = parts.seconds(has_fraction, unit)?;
    let after_point = is_decimal && !has_fraction && parts.between.last() == Some(&".");
    // Only a point that differs from the other signs shows how this column writes a fraction.
    let features = if after_point {
        feature::POINT_PART
    } else if is_decimal {
        mark
    } else {
        0
    };
    Ok(finished(seconds, polarity, feature::TIME | features))
}

#[cfg(test)]
mod tests {
    use super::Layout::*;
    use crate::value::notation::ParseError;
    use crate::value::{Kind, Style, Words, quantity};

    #[test]
    fn a_type_says_what_the_parts_are() {
        let shown = |text, layout| {
            quantity::read_parts(text, layout)
                .map(|(value, _)| Style::of(Kind::Time).show(Some(&value), &Words::default()))
        };
        #[rustfmt::skip]
        let cases = [
            (HoursMinutesSeconds, &[("1.02.35", "1:02:35"), ("1-02-35", "1:02:35"), ("1 02 35,5", "1:02:35.5"), ("58.40", "58:40"),
                ("58.4", "58:40"), ("58:40.5", "58:40.5"), ("1h 41m", "1:41:00")][..]),
            (MinutesSecondsFraction, &[("00:15:83", "0:15.83"), ("1.02.35", "1:02.35"), ("59,87", "0:59.87"), ("59", "0:59"), ("1:02:03:4", "1:02:03.4")]),
            (HoursMinutes, &[("14:05", "14:05:00"), ("14.05", "14:05:00"), ("14h05", "14:05:00"), ("2.05 pm", "14:05:00"), ("14:05:30", "14:05:30"), ("0", "0:00")]),
            (MinutesSeconds, &[("75.30", "1:15:30"), ("1:02.35", "1:02.35"), ("23:45:00", "23:45"), ("-1'05", "-1:05")]),
        ];
        for (layout, cases) in cases {
            cases.iter().for_each(|(typed, meant)| assert_eq!(shown(typed, layout).as_deref(), Ok(*meant), "{typed}"));
        }
        for (typed, layout) in [
            ("45", MinutesSeconds),
            ("1405", HoursMinutes),
            ("1:01:15", MinutesSeconds),
            ("1:02", MinutesSecondsFraction),
        ] {
            assert_eq!(shown(typed, layout), Err(ParseError::Unlike), "{typed}");
        }
        assert_eq!(shown("1.75.10", HoursMinutesSeconds), Err(ParseError::Sixty));
    }
}
