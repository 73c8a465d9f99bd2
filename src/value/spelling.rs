//! Numbers as people type them: signs, currencies, thousands groups, either decimal mark, exponents and `%`.

use super::notation::{Features, ParseError, Parsed, feature, plain_characters};
use super::number::Value;

const CURRENCIES: [char; 12] = ['$', '€', '£', '¥', '₹', '₩', '₽', '₺', '₪', '₫', '₱', '฿'];

pub fn read(text: &str, decimal_comma: bool) -> Parsed {
    let mut features = 0;
    let (mut polarity, rest) = take_sign(text);
    let mut rest = take_currency(rest, &mut features);
    if polarity.is_none() {
        (polarity, rest) = take_sign(rest);
    }
    let mut exponent = 0;
    if let Some(number) = rest.strip_suffix('%') {
        (rest, exponent) = (number.trim_end(), -2);
        features |= feature::PERCENT;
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
    let no_percent = if features & feature::PERCENT == 0 && !value.is_zero() { feature::NO_PERCENT } else { 0 };
    Ok(signed(value, polarity, features | mark | no_percent))
}

pub(super) fn signed(value: Value, polarity: Option<char>, features: Features) -> (Value, Features) {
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
fn is_grouped(text: &str) -> bool {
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

/// The first number in text such as `27.0 DNC`, `(3)` or `85 pts`, with its sign and its marks.
pub fn first_number(text: &str) -> Option<String> {
    let text = plain_characters(text);
    let bytes = text.as_bytes();
    let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut start = bytes.iter().position(u8::is_ascii_digit)?;
    let mut end = start;
    loop {
        let group = || digit(end + 1) && digit(end + 2) && digit(end + 3) && !digit(end + 4);
        match bytes.get(end) {
            Some(b'0'..=b'9') => {}
            Some(b'.' | b',' | b':') if digit(end + 1) => {}
            Some(b' ' | b'\'') if group() && is_grouped(&text[start..end + 4]) => {}
            _ => break,
        }
        end += 1;
    }
    // In `No.5` and `U-12` the point and the hyphen belong to the word.
    for lead in [b'.', b'-'] {
        if start > 0
            && bytes[start - 1] == lead
            && !text[..start - 1].ends_with(|c: char| c.is_alphanumeric() || c == '.')
        {
            start -= 1;
        }
    }
    Some(text[start..end + usize::from(bytes.get(end) == Some(&b'%'))].to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_number_in_text() {
        for (text, number) in
            [("27.0 DNC", "27.0"), ("(-3), then 4", "-3"), ("U-12", "12"), ("No.5", "5"), ("1 200 pts", "1 200")]
        {
            assert_eq!(super::first_number(text).as_deref(), Some(number));
        }
        assert_eq!(super::first_number("none"), None);
    }
}
