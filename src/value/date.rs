//! Dates as people type them, and the calendar. A date is seconds since the start of 1970.

use super::notation::{Features, ParseError, Parsed, feature, plain_characters};
use super::number::{Ratio, Value, saturated};
use super::spelling::is_digits;
use super::{time, zone};
use jiff::SignedDuration;
use jiff::civil::{Date, date};

pub const DAY: i64 = 86_400;
const EPOCH: Date = date(1970, 1, 1);
/// Two-digit years below this are in the 2000s, as in a spreadsheet.
const CENTURY_PIVOT: i16 = 30;
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// The day, and the seconds since its midnight.
pub fn split(value: &Value) -> Option<(Date, Value)> {
    let seconds = value.as_whole().unwrap_or_else(|| saturated(&value.ratio().floor()));
    let midnight = seconds.div_euclid(DAY).checked_mul(DAY)?;
    let day = EPOCH.checked_add(SignedDuration::from_secs(midnight)).ok()?;
    Some((day, value.clone().plus_whole(-midnight)))
}

/// Whole years from one day to another. Someone born on 29 February is a year older on 1 March.
pub fn years_between(from: &Value, to: &Value) -> Option<i64> {
    let (from, to) = (split(from)?.0, split(to)?.0);
    let (early, late) = (from.min(to), from.max(to));
    let years =
        i64::from(late.year() - early.year()) - i64::from((late.month(), late.day()) < (early.month(), early.day()));
    Some(if from <= to { years } else { -years })
}

pub(super) fn read(text: &str, month_first: bool) -> Parsed {
    if text.len() > 120 {
        return Err(ParseError::Unlike);
    }
    let [day, clock, zone] = split_text(text);
    let (day, features) = read_day(day, month_first)?;
    let midnight = day.duration_since(EPOCH).as_secs();
    if clock.is_empty() {
        return Ok((Value::whole(midnight), features));
    }
    let (east, zone) = zone::read(zone)?;
    Ok((time::read_clock(clock)?.0.plus_whole(midnight - east), features | zone))
}

/// Each date that a text could mean, with its year first. There are none unless it is in doubt.
pub fn readings(text: &str) -> Vec<String> {
    let text = plain_characters(text);
    let [day, clock, zone] = split_text(&text);
    let in_doubt = |(_, features): &(Date, Features)| features & (feature::EITHER_FIRST | feature::SHORT_YEAR) != 0;
    let days = [false, true].into_iter().filter_map(|month_first| read_day(day, month_first).ok()).filter(in_doubt);
    let mut all = Vec::from_iter(days.map(|(day, _)| format!("{day} {clock} {zone}").trim_end().to_owned()));
    all.dedup();
    all
}

/// The day, the time of day and the zone of a timestamp. The last two may be empty.
fn split_text(text: &str) -> [&str; 3] {
    let Some(colon) = text.find(':') else { return [text, "", ""] };
    // The time of day starts with the digits before the first colon, or with the `下午` before those.
    let day = time::before_half(text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()));
    let zone = time::after_half(text[colon..].trim_start_matches(|c: char| c.is_ascii_digit() || ":.,".contains(c)));
    let clock = &text[day.len()..text.len() - zone.len()];
    [day.trim_end_matches([' ', 'T', ',']).trim_end_matches(" at"), clock, zone.trim()]
}

/// The zone that a timestamp ends in, as it is written.
pub fn zone_text(text: &str) -> String {
    split_text(&plain_characters(text))[2].to_owned()
}

fn position_among(names: &[&str], word: &str) -> Option<usize> {
    names.iter().position(|name| {
        word.len() >= 3 && name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    })
}

fn read_day(text: &str, month_first: bool) -> Result<(Date, Features), ParseError> {
    let mut parts = text
        .split([' ', ',', '.', '/', '-', '年', '月', '日', '년', '월', '일'])
        .filter(|part| !part.is_empty())
        .peekable();
    parts.next_if(|word| position_among(&WEEKDAYS, word).is_some());
    let (Some(a), Some(b), Some(c), None) = (parts.next(), parts.next(), parts.next(), parts.next()) else {
        return Err(ParseError::Unlike);
    };
    let number = |part: &str| {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| part.strip_suffix(ending)).unwrap_or(part);
        digits.parse::<i8>().ok().filter(|_| is_digits(digits) && digits.len() <= 2).ok_or(ParseError::Unlike)
    };
    let named = |part: &str| position_among(&MONTHS, part).map(|month| month as i8 + 1);
    let marked = ['/', '-', '.', '年', '년'].into_iter().find(|mark| text.contains(*mark));
    let (year, month, day, order) = match (named(a), named(b), marked) {
        (Some(month), _, _) => (c, month, number(b)?, 0),
        (_, Some(month), _) if a.len() == 4 && is_digits(a) => (a, month, number(c)?, 0),
        (_, Some(month), _) => (c, month, number(a)?, 0),
        (_, _, None) => return Err(ParseError::Unlike),
        (_, _, Some(mark)) if mark.is_ascii() && text.matches(mark).count() < 2 => return Err(ParseError::Unlike),
        _ if a.len() == 4 => (a, number(b)?, number(c)?, 0),
        // `1.23.45` is as likely a time as a date.
        (_, _, Some('.')) if c.len() != 4 => return Err(ParseError::Unlike),
        (_, _, Some('.')) if !month_first => (c, number(b)?, number(a)?, 0),
        _ => match (number(a)?, number(b)?) {
            (a, b) if a == b => (c, a, b, 0),
            (a, b) if a > 12 => (c, b, a, feature::DAY_FIRST),
            (a, b) if b > 12 => (c, a, b, feature::MONTH_FIRST),
            (a, b) if month_first => (c, a, b, feature::EITHER_FIRST),
            (a, b) => (c, b, a, feature::EITHER_FIRST),
        },
    };
    let (year, short) = match (year.len(), year.parse::<i16>().ok().filter(|_| is_digits(year))) {
        (4, Some(year)) => (year, 0),
        (2, Some(year)) => (year + if year < CENTURY_PIVOT { 2000 } else { 1900 }, feature::SHORT_YEAR),
        _ => return Err(ParseError::Unlike),
    };
    Ok((Date::new(year, month, day).map_err(|_| ParseError::NoSuchDay)?, feature::DATE | order | short))
}

/// The midnight that starts a date's day.
pub fn midnight(value: &Value) -> Value {
    match value.as_whole().filter(|seconds| seconds.abs() < i64::MAX - DAY) {
        Some(seconds) => Value::whole(seconds.div_euclid(DAY) * DAY),
        None => Value::from_ratio(Ratio::from((value.ratio() / Ratio::from(DAY)).floor()) * Ratio::from(DAY)),
    }
}
