//! Reads the cells of a number, time or date column, and tallies what their spellings show.

use super::cells::{Bytes, decode};
use super::data::Table;
use super::reading::Expected;
use super::scan::window;
use crate::ids::InputColumn;
use crate::value::notation::{Features, Notation, ParseError, Parsed, feature};
use crate::value::text::{BlankWords, is_no_result};
use crate::value::{BLANK, Ratio, Value, Vector, in_text, measure, out_of, quantity, short, time};

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub features: Features,
    pub amounts: usize,
    /// Those of the amounts that are a number and one letter.
    pub lettered: usize,
    pub dates: usize,
    pub bad_cells: usize,
}

impl Tally {
    pub fn and(self, other: Tally) -> Tally {
        Tally {
            features: self.features | other.features,
            amounts: self.amounts + other.amounts,
            lettered: self.lettered + other.lettered,
            dates: self.dates + other.dates,
            bad_cells: self.bad_cells + other.bad_cells,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub expected: Expected,
    /// A first guess, until the whole column has been seen.
    pub notation: Notation,
    blank_words: &'a BlankWords,
}

impl<'a> Parser<'a> {
    pub fn new(table: &Table, column: InputColumn, expected: Expected, blank_words: &'a BlankWords) -> Parser<'a> {
        let decimal_comma = table.decimal_comma.unwrap_or(table.sources[0].delimiter == b';');
        let month_first = expected == Expected::Date { month_first: Some(true) };
        let notation = table.headings[column].notation.unwrap_or(Notation { decimal_comma, month_first });
        Parser { expected, notation, blank_words }
    }

    pub fn read_cell(&self, text: &str) -> Result<(Option<Value>, Features), ParseError> {
        if text.is_empty() || self.blank_words.contains(text) {
            return Ok((None, 0));
        }
        if is_no_result(text) {
            return Ok((None, feature::NO_RESULT));
        }
        let (value, features) = match self.expected {
            Expected::NumberInText => in_text::number(text)?.read(self.notation)?,
            Expected::Measure => measure::read(text, self.notation)?,
            Expected::TimeInText => in_text::time(text)?.read(self.notation)?,
            Expected::TimeParts(layout) => quantity::read_parts(text, layout)?,
            Expected::Any | Expected::Number | Expected::Marks => self.read_mark(text, true)?,
            // With no rule to say that it is a number, `9/1` is as likely a class.
            Expected::IfMostFit | Expected::IfAllFit => self.read_mark(text, text.contains(" /"))?,
            Expected::Time | Expected::Date { .. } => quantity::read(text, self.notation)?,
        };
        if self.expected == Expected::Marks && features & feature::PERCENT != 0 {
            return Ok((Some(Value::from_ratio(value.ratio() * Ratio::from(100u8))), features));
        }
        Ok((Some(value), features))
    }

    fn read_mark(&self, text: &str, may_be_out_of: bool) -> Parsed {
        match quantity::read(text, self.notation) {
            Err(ParseError::Unlike) if may_be_out_of => out_of::read(text, self.notation).map(|found| found.mark),
            read => read,
        }
    }

    /// Reads all cells as if they had the places of most, and then each that does not by itself.
    #[inline(always)]
    pub fn read_cells(&self, content: &str, cells: &[Bytes], tally: &mut Tally) -> Vector {
        let bytes = content.as_bytes();
        let word = |from: u32| {
            window(bytes, from as usize).map_or(u64::MAX, |bytes| u64::from_le_bytes(bytes.as_chunks().0[0]))
        };
        let digits = |word: u64, (start, end): &Bytes| short::digits(word, (end - start) as usize);
        // Only fetching the words is done one at a time; the rest is vectorized.
        let mut units = Vec::from_iter(cells.iter().map(|(start, _)| word(*start) as i64));
        let mut scales = [0; 8];
        for digits in cells.iter().take(16).map(|cell| digits(word(cell.0), cell)).filter(|digits| *digits != u64::MAX)
        {
            scales[short::scale(digits) as usize] += 1;
        }
        // Three places may be thousands, which each cell must say for itself.
        let scale = (0..8).rev().filter(|scale| *scale != 3).max_by_key(|scale| scales[*scale as usize]).unwrap_or(0);
        let may_shortcut = !self.blank_words.has_digits() && !matches!(self.expected, Expected::TimeParts(_));
        if may_shortcut {
            for (units, cell) in units.iter_mut().zip(cells) {
                *units = short::units(digits(*units as u64, cell), scale);
            }
        } else {
            units.fill(BLANK);
        }
        let (read, any_bits) =
            units.iter().fold((0, 0), |(read, bits), units| (read + usize::from(*units != BLANK), bits | units));
        tally.amounts += read;
        tally.features |= if read > 0 { short::mark(scale, 0, 0) } else { 0 };
        tally.features |= if any_bits & i64::MAX != 0 { short::not_zero(false) } else { 0 };

        let unread = units.iter().enumerate().take(if read == cells.len() { 0 } else { cells.len() });
        let unread = Vec::from_iter(unread.filter(|(_, units)| **units == BLANK).map(|(at, _)| at));
        let mut values = Vector::Scaled { units, scale };
        let takes_times =
            may_shortcut && !matches!(self.expected, Expected::NumberInText | Expected::TimeInText | Expected::Measure);
        let leave = if self.notation.decimal_comma { feature::MAYBE_POINT } else { 0 };
        for (at, (start, end)) in unread.into_iter().map(|at| (at, &cells[at])).filter(|(_, (start, end))| start < end)
        {
            if takes_times && let Some((value, features)) = time::read_plain(&bytes[*start as usize..*end as usize]) {
                (tally.features, tally.amounts) = (tally.features | features, tally.amounts + 1);
                values.set(at, Some(value));
                continue;
            }
            let from = start + u32::from(bytes[*start as usize] == b'-');
            match short::read(word(from), (end - from) as usize, from > *start) {
                Some((units, scale, features)) if may_shortcut && features & leave == 0 => {
                    (tally.features, tally.amounts) = (tally.features | features, tally.amounts + 1);
                    values.set(at, Some(Value::Scaled(units, scale)));
                }
                _ => values.set(at, self.read_and_tally(&content[*start as usize..*end as usize], tally)),
            }
        }
        values
    }

    #[inline(never)]
    fn read_and_tally(&self, raw: &str, tally: &mut Tally) -> Option<Value> {
        let (value, features) = self.read_cell(&decode(raw)).inspect_err(|_| tally.bad_cells += 1).ok()?;
        tally.features |= features;
        tally.lettered += usize::from(features & (feature::LETTER | feature::LENGTH) != 0);
        *if features & feature::DATE != 0 { &mut tally.dates } else { &mut tally.amounts } +=
            usize::from(value.is_some());
        value
    }
}
