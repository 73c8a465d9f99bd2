//! Reads the cells of a number, time or date column, and tallies what their spellings show.

use super::Table;
use super::cells::decode;
use super::load::Bytes;
use crate::value::quantity::{self, Habits, Misfit, sign, sign::Signs};
use crate::value::text::{fold, is_no_result};
use crate::value::{BLANK, Value, Vector, first_number};

/// What the rules say of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// Whichever of the three its cells are.
    Any,
    /// The same if at least half of the filled cells fit, or else text.
    IfMostFit,
    /// The same if every filled cell holds a value, or else text.
    IfAllFit,
    Number,
    NumberInText,
    Time,
    Date {
        month_first: Option<bool>,
    },
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub signs: Signs,
    pub amounts: usize,
    pub dates: usize,
    pub misfits: usize,
}

impl Tally {
    pub fn and(self, other: Tally) -> Tally {
        Tally {
            signs: self.signs | other.signs,
            amounts: self.amounts + other.amounts,
            dates: self.dates + other.dates,
            misfits: self.misfits + other.misfits,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub expected: Expected,
    /// A first guess, until the whole column has been seen.
    pub habits: Habits,
    blank_words: &'a [String],
}

impl<'a> Parser<'a> {
    pub fn new(table: &Table, expected: Expected, blank_words: &'a [String]) -> Parser<'a> {
        let decimal_comma = table.decimal_comma.unwrap_or(table.text.delimiter == b';');
        let month_first = expected == Expected::Date { month_first: Some(true) };
        Parser { expected, habits: Habits { decimal_comma, month_first }, blank_words }
    }

    pub fn read_cell(&self, text: &str) -> Result<(Option<Value>, Signs), Misfit> {
        if text.is_empty() || (!self.blank_words.is_empty() && self.blank_words.iter().any(|word| *word == fold(text)))
        {
            return Ok((None, 0));
        }
        if is_no_result(text) {
            return Ok((None, sign::NO_RESULT));
        }
        let (value, signs) = match self.expected {
            Expected::NumberInText => quantity::read(&first_number(text).ok_or(Misfit::Unlike)?, self.habits)?,
            _ => quantity::read(text, self.habits)?,
        };
        Ok((Some(value), signs))
    }

    #[inline(always)]
    pub fn read_cells(&self, content: &str, cells: &[Bytes], tally: &mut Tally) -> Vector {
        let bytes = content.as_bytes();
        // A word for "no result" may itself look like a number, such as -1 or 999.
        let may_shortcut = !self.blank_words.iter().any(|word| word.contains(|c: char| c.is_ascii_digit()));
        let leave = if self.habits.decimal_comma { sign::MAYBE_POINT } else { 0 };
        // The units at the scale of the first cell; any cell that is not like that is put right afterwards.
        let (mut units, mut others) = (vec![BLANK; cells.len()], Vec::new());
        let (mut all_signs, mut usual_scale, mut long) = (0, None, 0);
        for (at, (units, (start, end))) in units.iter_mut().zip(cells).enumerate() {
            let (start, end) = (*start as usize, *end as usize);
            let word = |from: usize| bytes[from..].first_chunk().map_or(0, |word| u64::from_le_bytes(*word));
            let short = match word(start) {
                negative if negative as u8 == b'-' => {
                    quantity::read_short(word(start + 1), end.wrapping_sub(start + 1), true)
                }
                word => quantity::read_short(word, end - start, false),
            };
            match short {
                Some((value, scale, signs)) if may_shortcut && signs & leave == 0 => {
                    all_signs |= signs;
                    if *usual_scale.get_or_insert(scale) == scale {
                        *units = value;
                    } else {
                        others.push((at, Some(Value::Scaled(value, scale))));
                    }
                }
                _ => {
                    others.push((at, self.read_and_tally(&content[start..end], tally)));
                    long += 1;
                }
            }
        }
        tally.signs |= all_signs;
        tally.amounts += cells.len() - long;
        let mut values = Vector::Scaled { units, scale: usual_scale.unwrap_or(0) };
        others.into_iter().for_each(|(at, value)| values.set(at, value));
        values
    }

    #[inline(never)]
    fn read_and_tally(&self, raw: &str, tally: &mut Tally) -> Option<Value> {
        let (value, signs) = self.read_cell(&decode(raw)).inspect_err(|_| tally.misfits += 1).ok()?;
        tally.signs |= signs;
        *if signs & sign::DATE != 0 { &mut tally.dates } else { &mut tally.amounts } += usize::from(value.is_some());
        value
    }
}
