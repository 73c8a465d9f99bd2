//! Picks a number or a time out of a cell that holds more, such as `27.0 DNC` or `1:01.20a`.

use super::notation::{Notation, ParseError, Parsed, feature, kind_of, plain_characters};
use super::quantity;
use super::spelling::{CURRENCIES, is_fraction_sign, is_grouped, split_fraction};
use std::ops::Range;

/// A value as it is spelled, and the text on either side of it.
pub struct Found {
    pub value: String,
    pub before: String,
    pub after: String,
}

fn is_numeral(c: char) -> bool {
    c.is_ascii_digit() || is_fraction_sign(c)
}

impl Found {
    fn new(text: &str, at: Range<usize>) -> Found {
        Found {
            value: text[at.clone()].to_owned(),
            before: text[..at.start].to_owned(),
            after: text[at.end..].to_owned(),
        }
    }

    pub fn read(&self, notation: Notation) -> Parsed {
        let (value, features) = quantity::read(&self.value, notation)?;
        Ok((value, features | if self.after.contains(is_numeral) { feature::LEFT_OVER } else { 0 }))
    }
}

/// The first number, with its sign and its marks.
pub fn number(text: &str) -> Result<Found, ParseError> {
    let text = plain_characters(text);
    let bytes = text.as_bytes();
    let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let mut start = text.find(is_numeral).ok_or(ParseError::Unlike)?;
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
    let mut with_more =
        text[end..].char_indices().take(8).map(|(at, c)| end + at + c.len_utf8()).filter(|to| !digit(*to));
    end = with_more.find(|to| split_fraction(&text[start..*to]).is_some()).unwrap_or(end);
    // In `No.5` and `U-12` the point and the hyphen belong to the word.
    let stands_free = |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '.');
    for lead in ['.', '-'] {
        start -= usize::from(text[..start].ends_with(lead) && stands_free(start - 1));
    }
    let mut found = Found::new(&text, start..end + usize::from(bytes.get(end) == Some(&b'%')));
    let is_padding = |c: char| c == ' ' || CURRENCIES.contains(&c);
    let (before, after) = (found.before.trim_end_matches(is_padding), found.after.trim_start_matches(is_padding));
    let has_currency = found.before.trim_end_matches(['(', ' ']).ends_with(CURRENCIES)
        || found.after.trim_start_matches([')', ' ']).starts_with(CURRENCIES);
    let has_minus =
        before.ends_with('-') && found.before[before.len()..].starts_with(CURRENCIES) && stands_free(before.len() - 1);
    if has_currency && (has_minus || (before.ends_with('(') && after.starts_with(')'))) && !found.value.starts_with('-')
    {
        found.value.insert(0, '-');
    }
    Ok(found)
}

/// The longest time, or number of seconds, that starts at the first digit.
pub fn time(text: &str) -> Result<Found, ParseError> {
    let text = plain_characters(text);
    let first = text.find(|c: char| c.is_ascii_digit()).ok_or(ParseError::Unlike)?;
    let has_sign =
        text[..first].strip_suffix(['+', '-']).is_some_and(|before| !before.ends_with(char::is_alphanumeric));
    let start = first - usize::from(has_sign);
    // It ends neither within a word nor within a run of digits and their marks.
    let may_end = |end: &usize| {
        let (value, rest) = text.split_at(*end);
        let goes_on = rest.trim_start_matches(['.', ',', ':']).starts_with(|c: char| c.is_ascii_digit());
        let cuts_a_word = value.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        !goes_on && !value.ends_with(' ') && !cuts_a_word
    };
    let ends =
        Vec::from_iter(text[first..].char_indices().take(60).map(|(at, c)| first + at + c.len_utf8()).filter(may_end));
    for end in ends.into_iter().rev() {
        let value = &text[start..end];
        match quantity::read(value, Notation::default()) {
            // The `h` of `10.5h` says that it was timed by hand.
            Ok((_, features)) if features & (feature::LETTER | feature::LENGTH) != 0 && value.contains(['.', ',']) => {}
            Ok((_, features)) if kind_of(features).is_amount() => return Ok(Found::new(&text, start..end)),
            Ok(_) | Err(ParseError::Unlike) => {}
            Err(error) => return Err(error),
        }
    }
    Err(ParseError::Unlike)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_value_in_text() {
        #[rustfmt::skip]
        let numbers = [
            ("27.0 DNC", "27.0"), ("(-3), then 4", "-3"), ("U-12", "12"), ("No.5", "5"), ("1 200 pts", "1 200"), ("(9)", "9"),
            ("4½ pts", "4½"), ("½/5", "½"), ("4 1/2 pts", "4 1/2"), ("owes ($30.00)", "-30.00"), ("-$5 each", "-5"), ("Al - $5", "5"),
        ];
        numbers.into_iter().for_each(|(text, value)| assert_eq!(number(text).unwrap().value, value));
        #[rustfmt::skip]
        let times = [
            ("1:01.20a", "1:01.20"), ("10.5h", "10.5"), ("x58.31 PB", "58.31"), ("1 hour 2 mins (gun)", "1 hour 2 mins"),
            ("+1:05 lap", "+1:05"), ("10.23 (+1.2)", "10.23"), ("3 months", "3"), ("1.21.905*", "1.21.905"),
        ];
        times.into_iter().for_each(|(text, value)| assert_eq!(time(text).unwrap().value, value));
        assert_eq!(
            [number("none").err(), time("1.02.35a").err()],
            [Some(ParseError::Unlike), Some(ParseError::TwoWays)]
        );
    }
}
