//! Durations and times of day that are written with colons. `duration.rs` has the other spellings.

use super::notation::{Features, ParseError, Parsed, feature};
use super::number::{TENS, Value};
use super::spelling::{finished, is_digits, take_sign};
use std::ops::RangeInclusive;

/// `m:ss` or `h:mm:ss`, with any fraction. With `AM` or `PM` it is the time since midnight.
pub fn read(text: &str) -> Parsed {
    let (polarity, text) = take_sign(text);
    let (seconds, mark) = if half_of_day(text).1.is_some() { read_clock(text)? } else { read_parts(text, false)? };
    Ok(finished(seconds, polarity, feature::TIME | mark))
}

/// The usual cell of a race, such as `25:31` or `1:02:03.4`, in one look. It gives what [`read`] does, or leaves the cell to it.
#[inline]
pub fn read_plain(cell: &[u8]) -> Option<(Value, Features)> {
    let (mut seconds, mut rest) = leading_number(cell)?;
    let mut colons = 0;
    while let [b':', tens @ b'0'..=b'5', ones @ b'0'..=b'9', after @ ..] = rest
        && colons < 2
    {
        (seconds, rest, colons) = (seconds * 60 + i64::from((tens - b'0') * 10 + (ones - b'0')), after, colons + 1);
    }
    let (value, mark) = match rest {
        _ if colons == 0 => return None,
        [] => (Value::whole(seconds), 0),
        [b'.', digits @ ..] => {
            let (mut units, mut places) =
                (leading_number(digits).filter(|(_, after)| after.is_empty())?.0, digits.len());
            while places > 0 && units % 10 == 0 {
                (units, places) = (units / 10, places - 1);
            }
            (Value::Scaled(seconds * TENS[places] + units, places as u32), feature::POINT)
        }
        _ => return None,
    };
    Some(finished(value, None, feature::TIME | mark))
}

/// One to six digits, and what follows them.
#[inline]
fn leading_number(bytes: &[u8]) -> Option<(i64, &[u8])> {
    let (digits, rest) = bytes.split_at(bytes.iter().take(6).take_while(|byte| byte.is_ascii_digit()).count());
    (!digits.is_empty()).then(|| (digits.iter().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0')), rest))
}

/// `h:mm` or `h:mm:ss`, on a 24-hour clock or with `AM` or `PM`, as seconds since midnight.
pub fn read_clock(text: &str) -> Parsed {
    let (text, afternoon) = half_of_day(text);
    let (seconds, mark) = read_parts(text, true)?;
    let hour: i64 = text.split(':').next().and_then(|hour| hour.parse().ok()).ok_or(ParseError::Unlike)?;
    match afternoon {
        None | Some(true) if (13..24).contains(&hour) => Ok((seconds, mark)),
        None if hour <= 12 => Ok((seconds, mark)),
        Some(afternoon) if hour <= 12 => {
            Ok((seconds.plus_whole((hour % 12 - hour + 12 * i64::from(afternoon)) * 3600), mark))
        }
        _ => Err(ParseError::Unlike),
    }
}

/// The words for a half of the day: whether each is after noon, and the hours that it may go with. In the evening,
/// 12:30 would be on the next day.
#[rustfmt::skip]
const HALVES: [(&str, bool, RangeInclusive<u8>); 18] = [
    ("am", false, 0..=12), ("a.m.", false, 0..=12), ("a. m.", false, 0..=12),
    ("pm", true, 0..=23), ("p.m.", true, 0..=23), ("p. m.", true, 0..=23),
    ("上午", false, 0..=12), ("凌晨", false, 0..=12), ("清晨", false, 1..=11), ("早上", false, 1..=11),
    ("中午", true, 12..=13), ("下午", true, 0..=23), ("傍晚", true, 4..=8), ("晚上", true, 5..=11),
    ("午前", false, 0..=12), ("午後", true, 0..=23), ("오전", false, 0..=12), ("오후", true, 0..=23),
];

fn strip_end<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    end.eq_ignore_ascii_case(word).then_some(rest)
}

fn strip_start<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// `text` without a word for a half of the day at its end, of the kind that may stand before a clock.
pub(super) fn before_half(text: &str) -> &str {
    let mut words = HALVES.iter().map(|(word, ..)| *word).filter(|word| !word.is_ascii());
    words.find_map(|word| text.trim_end().strip_suffix(word)).unwrap_or(text)
}

/// `text` without such a word at its start. `AMT` is a zone.
pub(super) fn after_half(text: &str) -> &str {
    let rest = HALVES.iter().find_map(|(word, ..)| strip_start(text.trim_start(), word));
    rest.filter(|rest| !rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

/// The clock without its `PM` or `下午`, and whether that says it is after noon.
pub(super) fn half_of_day(text: &str) -> (&str, Option<bool>) {
    let is_digit = |c: char| c.is_ascii_digit();
    if text.starts_with(is_digit) && text.ends_with(is_digit) {
        return (text, None);
    }
    let found = HALVES.iter().find_map(|(word, afternoon, hours)| {
        let clock = strip_end(text, word).or_else(|| text.strip_prefix(word).filter(|_| !word.is_ascii()))?.trim();
        let hour = clock.split(|c| !is_digit(c)).next()?.parse().ok()?;
        hours.contains(&hour).then_some((clock, Some(*afternoon)))
    });
    found.unwrap_or((text, None))
}

fn read_parts(text: &str, hours_first: bool) -> Result<(Value, Features), ParseError> {
    let (parts, fraction, mark) = match text.split_once(['.', ',']) {
        None => (text, "0", 0),
        Some((parts, fraction)) => (parts, fraction, if text.contains(',') { feature::COMMA } else { feature::POINT }),
    };
    let (first, later) = parts.split_once(':').ok_or(ParseError::Unlike)?;
    let short_clock = hours_first && !later.contains(':');
    // `1:0:17` can only be a time, but `1:2` is more likely a score.
    let digits = if later.contains(':') { 1..=2 } else { 2..=2 };
    let well_formed =
        later.split(':').enumerate().all(|(at, part)| at < 2 && digits.contains(&part.len()) && is_digits(part));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;
    use proptest::sample::select;

    #[test]
    fn the_shortcut_agrees_with_the_full_reader() {
        let agreed = std::cell::Cell::new(0);
        let pieces =
            select(&["0", "7", "25", "999999", ":00", ":05", ":59", ":60", ":1", ".", ".5", ".250", ".0", ",5"]);
        for_all(20_000, prop::collection::vec(pieces, 1..5), |pieces| {
            let text = pieces.concat();
            if let Some(found) = read_plain(text.as_bytes()) {
                assert_eq!(read(&text), Ok(found), "{text}");
                agreed.update(|count| count + 1);
            }
        });
        assert!(agreed.get() > 300);
    }
}
