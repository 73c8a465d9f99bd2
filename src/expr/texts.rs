//! The functions that make text, and those that read it. An empty text is a blank.

use super::arguments::{Arguments, Cause};
use crate::limits;
use crate::value::notation::{Notation, feature, kind_of};
use crate::value::text::{is_no_result, read_flag, trim};
use crate::value::{BLANK, Kind, Style, Value, Vector, quantity};
use crate::wording::ordinal_ending;

type Texts = Result<Vec<String>, Cause>;

/// Appends `text`, after `joint` unless it is the first.
pub fn append(joined: &mut String, joint: &str, text: &str) -> Result<(), Cause> {
    joined.push_str(if joined.is_empty() { "" } else { joint });
    joined.push_str(text);
    if joined.len() > limits::CELL_BYTES { Err(Cause::LongText) } else { Ok(()) }
}

fn joined(arguments: &Arguments, joint: &str) -> Texts {
    let mut all = vec![String::new(); arguments.rows];
    for at in 0..arguments.count() {
        for (joined, text) in all.iter_mut().zip(arguments.texts(at)?) {
            text.map_or(Ok(()), |text| append(joined, joint, &text))?;
        }
    }
    Ok(all)
}

/// `&`.
pub fn join(arguments: &Arguments) -> Texts {
    joined(arguments, "")
}

/// `list` across a row.
pub fn list(arguments: &Arguments) -> Texts {
    joined(arguments, ", ")
}

/// A number that is not whole ends as it is spoken: `2.5th`.
pub fn ordinal(arguments: &Arguments) -> Texts {
    let ending = |k: &Value| k.as_whole().map_or("th", |k| ordinal_ending((k.unsigned_abs() % 100) as usize));
    let text = |k: Value| format!("{}{}", Style::NUMBER.show(Some(&k), arguments.words), ending(&k));
    let values = arguments.values(0)?;
    Ok((0..arguments.rows).map(|row| values.get(row).map(text).unwrap_or_default()).collect())
}

pub fn piece(arguments: &Arguments) -> Texts {
    let (texts, separators, ks) = (arguments.texts(0)?, arguments.texts(1)?, arguments.wholes(2)?);
    let piece = |row: usize| {
        let (text, separator) = (texts[row].as_deref()?, separators[row].as_deref()?);
        let at = usize::try_from(ks[row]?).ok()?.checked_sub(1)?;
        // Nobody means an empty piece by two spaces.
        let piece = if separator == " " { text.split_whitespace().nth(at) } else { text.split(separator).nth(at) };
        Some(trim(piece?).to_owned())
    };
    Ok((0..arguments.rows).map(|row| piece(row).unwrap_or_default()).collect())
}

pub fn says_yes(arguments: &Arguments) -> Result<Vector, Cause> {
    says(true, arguments)
}

pub fn says_no(arguments: &Arguments) -> Result<Vector, Cause> {
    says(false, arguments)
}

fn says(answer: bool, arguments: &Arguments) -> Result<Vector, Cause> {
    let codes = arguments.values(0)?.into_codes().into_iter();
    Ok(Vector::flags(codes.map(|code| code != BLANK && read_flag(arguments.words.folded(code)) == Some(answer))))
}

pub fn to_number(arguments: &Arguments) -> Result<Vector, Cause> {
    read_as(Kind::Number, arguments)
}

pub fn to_time(arguments: &Arguments) -> Result<Vector, Cause> {
    read_as(Kind::Time, arguments)
}

fn read_as(kind: Kind, arguments: &Arguments) -> Result<Vector, Cause> {
    // Written out and read again, a third would lose its digits.
    if [&kind, &Kind::Number].contains(&&arguments.styles[0].kind) {
        return arguments.values(0);
    }
    let notation = Notation { decimal_comma: arguments.decimal_comma == Some(true), month_first: false };
    let read = |text: &str| {
        let unreadable = |is_ambiguous| Cause::Unreadable { text: text.to_owned(), kind: kind.clone(), is_ambiguous };
        match quantity::read(text, notation) {
            _ if text.is_empty() || is_no_result(text) || arguments.blank_words.contains(text) => Ok(None),
            Ok((_, features)) if ![&kind, &Kind::Number].contains(&&kind_of(features)) => Err(unreadable(false)),
            Ok((_, features))
                if features & (feature::MAYBE_POINT | feature::MAYBE_COMMA) != 0
                    && arguments.decimal_comma.is_none() =>
            {
                Err(unreadable(true))
            }
            Ok((value, _)) => Ok(Some(value)),
            Err(_) => Err(unreadable(false)),
        }
    };
    arguments.texts(0)?.into_iter().map(|text| read(trim(text.as_deref().unwrap_or_default()))).collect()
}
