//! A mark that is written with what it is out of, as in `8.00 / 10`.

use super::notation::{Features, Notation, ParseError, feature, plain_characters};
use super::number::Value;
use super::spelling;

pub struct OutOf {
    pub mark: (Value, Features),
    pub full: Value,
}

pub fn read(text: &str, notation: Notation) -> Result<OutOf, ParseError> {
    let text = plain_characters(text);
    let (mark, full) = text.split_once('/').or_else(|| text.split_once(" out of ")).ok_or(ParseError::Unlike)?;
    let number = |text: &str| match text.trim() {
        plain if plain.chars().all(|c| c.is_ascii_digit() || ".,-".contains(c)) => {
            spelling::read(plain, notation.decimal_comma)
        }
        _ => Err(ParseError::Unlike),
    };
    let ((mark, features), (full, _)) = (number(mark)?, number(full)?);
    // A bonus may pass full marks, but `2025/26` is a season.
    if full <= Value::whole(0) || mark.ratio() > full.ratio() + full.ratio() {
        return Err(ParseError::Unlike);
    }
    Ok(OutOf { mark: (mark, features | feature::OUT_OF), full })
}
