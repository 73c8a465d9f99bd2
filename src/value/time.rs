//! Durations and times of day that are written with colons. `duration.rs` has the other spellings.

use super::notation::{Features, ParseError, Parsed, feature};
use super::number::Value;
use super::spelling::{finished, is_digits, take_sign};

/// `m:ss` or `h:mm:ss`, with any fraction. With `AM` or `PM` it is the time since midnight.
pub fn read(text: &str) -> Parsed {
    let (polarity, text) = take_sign(text);
    let (seconds, mark) = if half_of_day(text).1.is_some() { read_clock(text)? } else { read_parts(text, false)? };
    Ok(finished(seconds, polarity, feature::TIME | mark))
}

/// `h:mm` or `h:mm:ss`, on a 24-hour clock or with `AM` or `PM`, as seconds since midnight.
pub fn read_clock(text: &str) -> Parsed {
    let (text, afternoon) = half_of_day(text);
    let (seconds, mark) = read_parts(text, true)?;
    let hour: i64 = text.split(':').next().and_then(|hour| hour.parse().ok()).ok_or(ParseError::Unlike)?;
    match afternoon {
        None if hour < 24 => Ok((seconds, mark)),
        Some(afternoon) if hour <= 12 => {
            Ok((seconds.plus_whole((hour % 12 - hour + 12 * i64::from(afternoon)) * 3600), mark))
        }
        _ => Err(ParseError::Unlike),
    }
}

pub(super) fn half_of_day(text: &str) -> (&str, Option<bool>) {
    match text.split_at_checked(text.len().saturating_sub(2)) {
        Some((rest, half)) if half.eq_ignore_ascii_case("am") => (rest.trim_end(), Some(false)),
        Some((rest, half)) if half.eq_ignore_ascii_case("pm") => (rest.trim_end(), Some(true)),
        _ => (text, None),
    }
}

fn read_parts(text: &str, hours_first: bool) -> Result<(Value, Features), ParseError> {
    let (parts, fraction, mark) = match text.split_once(['.', ',']) {
        None => (text, "0", 0),
        Some((parts, fraction)) => (parts, fraction, if text.contains(',') { feature::COMMA } else { feature::POINT }),
    };
    let (first, later) = parts.split_once(':').ok_or(ParseError::Unlike)?;
    let short_clock = hours_first && !later.contains(':');
    let well_formed = later.len() <= 5 && later.split(':').all(|part| part.len() == 2 && is_digits(part));
    if !well_formed || !is_digits(first) || first.len() > 12 || !is_digits(fraction) || (short_clock && mark != 0) {
        return Err(ParseError::Unlike);
    }
    let number = |digits: &str| digits.bytes().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
    let mut seconds = number(first);
    for part in later.split(':').map(number) {
        if part >= 60 {
            return Err(ParseError::Sixty);
        }
        seconds = seconds * 60 + part;
    }
    let fraction = fraction.trim_end_matches('0');
    let fraction = Value::from_digits(fraction.bytes(), -(fraction.len() as i64))?;
    Ok((fraction.plus_whole(if short_clock { seconds * 60 } else { seconds }), mark))
}
