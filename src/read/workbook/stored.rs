//! Writes a value that a workbook stores as a float as the text that its cell means. A float is
//! cut to what a spreadsheet shows before anything is decided.

use super::number_format::{NumberFormat, Shape, Shown};
use super::sheet::Sheet;
use crate::message::Fault;
use crate::read::options::ReadOptions;
use crate::table::Stored;
use crate::value::date::DAY;
use crate::value::notation::kind_of;
use crate::value::{Kind, Ratio, Style, Value, Words, quantity};

/// The days from each epoch of a workbook to 1970.
const DAYS_SINCE_1900: f64 = 25_569.0;
const DAYS_SINCE_1904: f64 = 24_107.0;
/// No duration is so many days: such a number is a moment, though its format shows only the time of day.
const DAYS_OF_A_MOMENT: f64 = 10_000.0;

pub fn number(value: f64, shape: Shape, options: &ReadOptions) -> Option<String> {
    let exact = Value::from_float(value)?;
    let text =
        if shape == Shape::Percent { Value::from_ratio(exact.ratio() * Ratio::from(100u8)) } else { exact }.to_string();
    Some(options.with_decimal_mark(match shape {
        Shape::Percent => text + "%",
        Shape::Padded(width) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            format!("{text:0>width$}", width = width.min(40))
        }
        _ => text,
    }))
}

/// To the microsecond, which is above the error of a float's day and below any clock's.
pub fn duration(seconds: f64, hours: bool, options: &ReadOptions) -> Option<String> {
    if seconds >= DAYS_OF_A_MOMENT * DAY as f64 {
        return date(seconds / DAY as f64, false);
    }
    let micros = Some((seconds.abs() * 1e6).round()).filter(|micros| *micros < 1e18)? as i64;
    let text = Style::of(Kind::Time).show(Some(&Value::Scaled(micros, 6)), &Words::default());
    let sign = if seconds < 0.0 && micros > 0 { "-" } else { "" };
    let lead = match text.find(':') {
        Some(digits) if hours && micros < 3_600_000_000 => &"0:0"[..4 - digits],
        _ => "",
    };
    Some(options.with_decimal_mark(format!("{sign}{lead}{text}")))
}

/// To the millisecond.
fn date(days: f64, since_1904: bool) -> Option<String> {
    // The 1900 calendar has a 29 February that never was.
    let epoch = if since_1904 { DAYS_SINCE_1904 } else { DAYS_SINCE_1900 - f64::from(days < 60.0) };
    let millis = Some(((days - epoch) * DAY as f64 * 1e3).round()).filter(|millis| millis.abs() < 2.5e14)? as i64;
    Some(Style::of(Kind::Date).show(Some(&Value::Scaled(millis, 3)), &Words::default()))
}

/// Puts the numbers of an Excel workbook into a sheet.
pub struct Converter<'a> {
    pub options: &'a ReadOptions,
    pub since_1904: bool,
}

impl Converter<'_> {
    pub fn set_number(
        &self,
        sheet: &mut Sheet,
        at: (u32, u32),
        value: f64,
        format: &NumberFormat,
    ) -> Result<(), Fault> {
        match format.show(value) {
            Shown::As(shape) => self.set_shaped(sheet, at, value, shape),
            Shown::Text(text) => sheet.set(at, &self.options.with_decimal_mark(text), Stored::Number),
        }
    }

    fn set_shaped(&self, sheet: &mut Sheet, at: (u32, u32), value: f64, shape: Shape) -> Result<(), Fault> {
        let text = match shape {
            Shape::Duration { hours } if value < DAYS_OF_A_MOMENT => duration(value * DAY as f64, hours, self.options),
            Shape::Date | Shape::Duration { .. } => date(value, self.since_1904),
            Shape::Plain | Shape::Percent | Shape::Padded(_) => number(value, shape, self.options),
        };
        sheet.set(at, text.as_deref().unwrap_or("#NUM!"), if text.is_some() { Stored::Number } else { Stored::Error })
    }

    /// A strict workbook writes a time or a date in ISO 8601, with all the digits of its float's error. It is taken back
    /// to that float, to be cut as any other is.
    pub fn set_iso(&self, sheet: &mut Sheet, at: (u32, u32), text: &str, format: &NumberFormat) -> Result<(), Fault> {
        let Ok((seconds, features)) = quantity::read(text.trim_start_matches('T'), Default::default()) else {
            return sheet.set(at, text, Stored::Text);
        };
        let (mut days, is_date) = (seconds.ratio().to_f64().value() / DAY as f64, kind_of(features) == Kind::Date);
        if is_date {
            days += if self.since_1904 { DAYS_SINCE_1904 } else { DAYS_SINCE_1900 };
            // Before the 29 February that never was, day 0 is 31 December 1899; some programs write the 30th.
            days -= f64::from(!self.since_1904 && (1.0..61.0).contains(&days));
        }
        let by_itself = if is_date { Shape::Date } else { Shape::Duration { hours: true } };
        match format.show(days) {
            Shown::As(Shape::Duration { .. }) | Shown::Text(_) => self.set_number(sheet, at, days, format),
            Shown::As(_) => self.set_shaped(sheet, at, days, by_itself),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_are_cut_to_what_a_spreadsheet_shows() {
        let options = ReadOptions::default();
        assert_eq!([5.1 + 0.2, 2.65 * 2.0].map(|sum| number(sum, Shape::Plain, &options).unwrap()), ["5.3", "5.3"]);
        assert_eq!(number(0.07, Shape::Percent, &options).unwrap(), "7%");
        assert_eq!(duration(1.041_666_666_666_67 * 86_400.0, true, &options).unwrap(), "25:00:00");
        assert_eq!([true, false].map(|hours| duration(62.3, hours, &options).unwrap()), ["0:01:02.3", "1:02.3"]);
        assert_eq!(
            [date(46_085.375, false).unwrap(), date(44_623.0, true).unwrap()],
            ["2026-03-04 09:00:00", "2026-03-04"]
        );
    }
}
