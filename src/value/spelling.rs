//! Numbers as people type them: signs, currencies, thousands groups, either decimal mark, fractions, exponents and `%`.

use super::notation::{Features, ParseError, Parsed, feature};
use super::number::{Ratio, Value, power_of_ten, within_limit};
use super::text::fold;

pub(super) const CURRENCIES: [char; 12] = ['$', '€', '£', '¥', '₹', '₩', '₽', '₺', '₪', '₫', '₱', '฿'];

pub fn read(text: &str, decimal_comma: bool) -> Parsed {
    let mut features = 0;
    let (mut polarity, rest) = take_sign(text);
    let rest = take_currency(rest, &mut features);
    // An accountant's brackets are a minus sign. Without a currency they may be a sailor's discard.
    let in_brackets = rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|_| polarity.is_none());
    let mut rest = in_brackets.map_or(rest, |inner| take_currency(inner.trim(), &mut features));
    if in_brackets.is_some() && features == 0 {
        return Err(ParseError::Unlike);
    } else if in_brackets.is_some() {
        polarity = Some('-');
    } else if polarity.is_none() {
        (polarity, rest) = take_sign(rest);
    }
    let mut exponent = 0;
    if let Some(number) = rest.strip_suffix('%') {
        (rest, exponent) = (number.trim_end(), -2);
        features |= feature::PERCENT;
    }
    if let Some((whole, fraction)) = split_fraction(rest) {
        let whole = Value::from_digits(whole.bytes(), 0)?.ratio();
        let value = Value::from_ratio(within_limit((whole + fraction) * power_of_ten(exponent as i32))?);
        return Ok(finished(value, polarity, features));
    }
    if let Some((number, power)) = rest.split_once(['e', 'E']) {
        let (power_sign, digits) = take_sign(power);
        if !is_digits(digits) {
            return Err(ParseError::Unlike);
        }
        let power = i64::from(digits.parse().unwrap_or(u32::MAX));
        exponent += if power_sign == Some('-') { -power } else { power };
        // Nobody groups thousands in scientific notation.
        return finish(split_at_mark(number, None)?, exponent, polarity, features);
    }
    finish(split_at_mark(rest, Some(decimal_comma))?, exponent, polarity, features)
}

fn finish(
    (whole, fraction, mark): (&str, &str, Features),
    exponent: i64,
    polarity: Option<char>,
    features: Features,
) -> Parsed {
    let digits = whole.bytes().filter(u8::is_ascii_digit).chain(fraction.bytes());
    let value = Value::from_digits(digits, exponent - fraction.len() as i64)?;
    Ok(finished(value, polarity, features | mark))
}

/// The digits of the whole part of `4½`, `4 1/2` or `½`, and the rest. A bare `1/2` may be a date or a score.
pub(super) fn split_fraction(text: &str) -> Option<(&str, Ratio)> {
    let last = text.chars().next_back()?;
    let (whole, fraction) = match last {
        _ if is_fraction_sign(last) => {
            (&text[..text.len() - last.len_utf8()], fold(&text[text.len() - last.len_utf8()..]))
        }
        _ if text.contains('⁄') && !text.contains(' ') => ("", text.into()),
        _ => text.split_once(' ').map(|(whole, fraction)| (whole, fraction.into()))?,
    };
    let (top, bottom) = fraction.split_once(['⁄', '/']).filter(|(top, bottom)| is_digits(top) && is_digits(bottom))?;
    let (top, bottom, whole) = (top.parse::<u8>().ok()?, bottom.parse::<u8>().ok()?, whole.trim_end());
    (top < bottom && (whole.is_empty() || is_digits(whole))).then(|| (whole, Ratio::from(top) / Ratio::from(bottom)))
}

pub(super) fn is_fraction_sign(c: char) -> bool {
    matches!(c, '¼'..='¾' | '⅐'..='⅞')
}

/// Gives a value its sign, and notes what the two show.
pub(super) fn finished(value: Value, polarity: Option<char>, features: Features) -> (Value, Features) {
    let features =
        features | if features & feature::PERCENT == 0 && !value.is_zero() { feature::NO_PERCENT } else { 0 };
    match polarity {
        Some('-') => (value.negated(), features),
        Some(_) => (value, features | feature::PLUS),
        None if value.is_zero() => (value, features),
        None => (value, features | feature::UNSIGNED),
    }
}

pub(super) fn take_sign(text: &str) -> (Option<char>, &str) {
    match text.strip_prefix(['+', '-']) {
        Some(rest) => (text.chars().next(), rest),
        None => (None, text),
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn take_currency<'a>(text: &'a str, features: &mut Features) -> &'a str {
    for (i, currency) in CURRENCIES.into_iter().enumerate() {
        if let Some(rest) = text.strip_prefix(currency).or_else(|| text.strip_suffix(currency)) {
            *features |= feature::FIRST_CURRENCY << i;
            return rest.trim();
        }
    }
    text
}

/// Splits into the whole part, with its group marks, and the fraction; and says what that shows about the mark.
/// `decimal_comma` decides a lone mark before three digits; with `None` such a mark is a decimal one.
fn split_at_mark(text: &str, decimal_comma: Option<bool>) -> Result<(&str, &str, Features), ParseError> {
    let Some(at) = text.rfind(['.', ',']) else {
        return if is_grouped(text) { Ok((text, "", feature::NO_MARK)) } else { Err(ParseError::Unlike) };
    };
    let (whole, fraction) = (&text[..at], &text[at + 1..]);
    let comma = text.as_bytes()[at] == b',';
    let (this, other, maybe) = if comma {
        (feature::COMMA, feature::POINT, feature::MAYBE_COMMA)
    } else {
        (feature::POINT, feature::COMMA, feature::MAYBE_POINT)
    };
    let as_decimal = !whole.contains(if comma { ',' } else { '.' })
        && (is_grouped(whole) || whole.is_empty())
        && (is_digits(fraction) || (fraction.is_empty() && !whole.is_empty() && !comma));
    match (as_decimal, is_grouped(text), decimal_comma) {
        (true, true, Some(decimal_comma)) if decimal_comma == comma => Ok((whole, fraction, maybe)),
        (true, true, Some(_)) => Ok((text, "", maybe)),
        // `5.` is a place in a list, whichever mark its column has.
        (true, ..) => Ok((whole, fraction, if fraction.is_empty() { feature::NO_MARK } else { this })),
        (false, true, _) => Ok((text, "", other)),
        (false, false, _) => Err(ParseError::Unlike),
    }
}

/// Whether `text` is digits, either unbroken or in groups of three (or Indian twos and a three) with one mark.
pub(super) fn is_grouped(text: &str) -> bool {
    let Some(mark) = text.chars().find(|c| !c.is_ascii_digit()) else { return !text.is_empty() };
    let (Some((first, _)), Some((rest, last))) = (text.split_once(mark), text.rsplit_once(mark)) else { return false };
    let sized = |size| rest.split(mark).skip(1).all(|group| group.len() == size);
    matches!(mark, ',' | '.' | ' ' | '\'')
        && text.split(mark).all(is_digits)
        && first.len() <= 3
        && !first.starts_with('0')
        && last.len() == 3
        && (sized(3) || (mark == ',' && first.len() <= 2 && sized(2)))
}
