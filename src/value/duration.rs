//! Durations that name their units: `1H41`, `1'02"5`, `12 mins 3 secs`, `0 days 00:32:10.5` and `PT1H2M`.

use super::notation::{Features, ParseError, Parsed, feature};
use super::number::{Ratio, Value};
use super::spelling::{finished, is_digits, take_sign};
use super::{parts, time};

/// In milliseconds.
const DAY: u32 = 24 * HOUR;
const HOUR: u32 = 60 * MINUTE;
const MINUTE: u32 = 60 * SECOND;
const SECOND: u32 = 1000;

const UNITS: [(u32, &[&str]); 5] = [
    (DAY, &["d", "day", "days", "天"]),
    (HOUR, &["h", "hr", "hrs", "hour", "hours", "std", "小时", "时", "時間"]),
    (MINUTE, &["m", "'", "mn", "min", "mins", "minute", "minutes", "分", "分钟"]),
    (SECOND, &["s", "\"", "''", "sec", "secs", "second", "seconds", "sek", "秒"]),
    (1, &["ms"]),
];

pub fn read(text: &str) -> Parsed {
    let (polarity, text) = take_sign(text);
    if text.len() > 80 || !text.starts_with(|c: char| c.is_ascii_digit() || c == 'P' || c == 'p') {
        return Err(ParseError::Unlike);
    }
    let lower = text.to_ascii_lowercase();
    let (seconds, features) = match lower.strip_prefix('p') {
        // In ISO 8601 an `M` before the `T` is months, which have no one length.
        Some(iso)
            if iso.split('t').next().is_some_and(|date| date.contains('m')) || !iso.ends_with(['d', 'h', 'm', 's']) =>
        {
            Err(ParseError::Unlike)
        }
        Some(iso) => with_units(&iso.replacen('t', "", 1), false, true)
            .map(|(seconds, features)| (seconds, features & !feature::ANY_TIME | feature::TIME)),
        None if lower.contains(|c: char| c.is_alphabetic() || c == '\'' || c == '"') => {
            with_units(&lower, polarity == Some('-'), false)
        }
        None => parts::read_undeclared(text).map(|(seconds, mark)| (seconds, mark | feature::TIME)),
    }?;
    Ok(finished(seconds, polarity, features))
}

/// Amounts and their units, from the largest down, and perhaps a last part whose unit follows from the one before.
/// Only in ISO 8601 may a later amount be as large as the unit before it.
fn with_units(mut rest: &str, is_negative: bool, is_iso: bool) -> Result<(Value, Features), ParseError> {
    let (mut millis, mut features, mut named) = (Ratio::ZERO, 0, Vec::<(u32, &str)>::new());
    while !rest.is_empty() {
        let before = named.last().copied();
        let (number, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && !".,:+".contains(c)).unwrap_or(rest.len()));
        let after = after.trim_start();
        let (word, next) =
            after.split_at(after.find(|c: char| !c.is_alphabetic() && c != '\'' && c != '"').unwrap_or(after.len()));
        let unit = UNITS.iter().find(|(_, words)| words.contains(&word)).map(|(unit, _)| *unit);
        let (amount, mark) = match (unit, before) {
            (Some(unit), _) if before.is_none_or(|(larger, _)| unit < larger) && features == 0 => {
                named.push((unit, word));
                decimal(number).map(|(amount, mark)| (amount * Ratio::from(unit), mark))?
            }
            (None, Some((larger, _))) if after.is_empty() && features == 0 => last_part(number, larger)?,
            _ => return Err(ParseError::Unlike),
        };
        // Without its second digit, `5'9"` is a height.
        if before.is_some_and(|(_, word)| word == "'") && !number.get(..2).is_some_and(is_digits) {
            return Err(ParseError::Unlike);
        } else if !is_iso && before.is_some_and(|(larger, _)| amount >= Ratio::from(larger)) {
            return Err(ParseError::Sixty);
        }
        // Python and pandas write minus a minute as minus a day, plus 23:59:00.
        let runs_forward = is_negative && unit.is_none() && before.is_some_and(|(larger, _)| larger == DAY);
        millis += if runs_forward { -amount } else { amount };
        features |= mark | if unit.is_none() { feature::TIME } else { 0 };
        rest = next.trim_start_matches([' ', '.', ',']).trim_start_matches("and ");
        if next.starts_with(['.', ',']) && next[1..].starts_with(|c: char| c.is_ascii_digit()) && unit != Some(SECOND) {
            return Err(ParseError::Unlike);
        }
    }
    let kind = match named[..] {
        [] => return Err(ParseError::Unlike),
        [(_, "h" | "s")] if features & feature::TIME == 0 => feature::LETTER,
        [(_, "m" | "d" | "'" | "\"" | "''" | "分" | "天")] if features & feature::TIME == 0 => feature::LENGTH,
        _ => feature::TIME,
    };
    Ok((Value::from_ratio(millis / Ratio::from(SECOND)), features | kind))
}

fn decimal(number: &str) -> Result<(Ratio, Features), ParseError> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    // `1,500 ms` has no fraction, and `1,500 s` may have none.
    if !is_digits(whole) || !is_digits(fraction) || (number.contains(',') && fraction.len() == 3 && whole.len() == 1) {
        return Err(ParseError::Unlike);
    }
    let mark = [('.', feature::POINT), (',', feature::COMMA)].into_iter().find(|(mark, _)| number.contains(*mark));
    let value = Value::from_digits(whole.bytes().chain(fraction.bytes()), -(fraction.len() as i64))?;
    Ok((value.ratio(), mark.map_or(0, |(_, feature)| feature)))
}

/// In milliseconds: a clock after days or hours, the minutes of `1h41`, the seconds of `1'02`, or the fraction of `2"5`.
fn last_part(number: &str, larger: u32) -> Result<(Ratio, Features), ParseError> {
    let has_two_digits = number.split(['.', ',']).next().is_some_and(|whole| whole.len() == 2);
    let (amount, mark, unit) = match (larger, number.matches(':').count()) {
        (DAY, 2) | (HOUR, 1) => time::read(number)
            .map(|(seconds, features)| (seconds.ratio(), features & (feature::POINT | feature::COMMA), SECOND))?,
        (HOUR, 0) if number.len() == 2 => decimal(number).map(|(minutes, mark)| (minutes, mark, MINUTE))?,
        (MINUTE, 0) if has_two_digits => decimal(number).map(|(seconds, mark)| (seconds, mark, SECOND))?,
        (SECOND, 0) => (decimal(&format!("0.{number}"))?.0, 0, SECOND),
        _ => return Err(ParseError::Unlike),
    };
    Ok((amount * Ratio::from(unit), mark))
}
