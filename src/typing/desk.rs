//! A look at what is about to go into a cell, beside what the tables already hold.

use std::collections::HashSet;

use serde::Serialize;

use super::digits::Digits;
use super::form::{Form, FormColumn, Part};
use crate::entrant::near::{Likeness, Parts, likeness};
use crate::message::{Language, Phrase};
use crate::saved::Sheet;
use crate::table::Expected;
use crate::value::notation::{Notation, Parsed, feature};
use crate::value::text::{fold, is_no_result, trim};
use crate::value::{Ratio, measure, out_of, quantity};

/// So many other results are enough to tell what is usual.
const SAMPLE: usize = 300;

/// The table that is being typed into, and others that may know its entrants.
pub struct Desk<'a> {
    /// The one in hand.
    pub sheet: &'a Sheet,
    /// Its columns.
    pub form: &'a Form,
    /// An entry list, or the earlier races.
    pub others: Vec<(&'a Sheet, &'a Form)>,
    /// That of the remarks.
    pub language: Language,
}

/// What the library makes of something typed.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Considered {
    /// As it should be stored: with its column's decimal mark, or spelled as the same name already is.
    pub text: String,
    /// Why it does not fit its column.
    pub unfit: Option<String>,
    /// That it is far from the others.
    pub remark: Option<String>,
    /// A known name that a new one is near to.
    pub near: Option<String>,
}

impl FormColumn {
    fn read(&self, text: &str, notation: Notation) -> Parsed {
        match self.expected {
            Some(Expected::Measure) => measure::read(text, notation),
            Some(Expected::TimeParts(layout)) => quantity::read_parts(text, layout),
            _ => quantity::read(text, notation)
                .or_else(|error| out_of::read(text, notation).map(|own| own.mark).or(Err(error))),
        }
    }
}

impl Form {
    /// Whether a cell is one that the rules could read.
    pub fn fits(&self, column: usize, text: &str) -> bool {
        let Some(own) = self.columns.get(column).filter(|own| own.holds_amounts) else { return true };
        let is_picked_out = matches!(own.expected, Some(Expected::NumberInText | Expected::TimeInText));
        text.is_empty()
            || is_no_result(text)
            || self.blank_words.contains(text)
            || own.read(text, Notation::default()).is_ok()
            || (is_picked_out && text.contains(char::is_numeric))
    }
}

impl Desk<'_> {
    /// The rows that count and have these cells.
    pub(super) fn rows_of(&self, occasion: &[(usize, String)]) -> impl Iterator<Item = usize> {
        let wanted = Vec::from_iter(occasion.iter().map(|(column, cell)| (*column, fold(trim(cell)).into_owned())));
        self.sheet
            .counted_rows()
            .filter(move |row| wanted.iter().all(|(column, cell)| self.sheet.folded(*row, *column) == cell))
    }

    /// The cells that say which event a row is of.
    pub fn occasion_of(&self, row: usize) -> Vec<(usize, String)> {
        self.form
            .with_part(&[Part::Occasion])
            .map(|column| (column, self.sheet.cell(row, column).into_owned()))
            .collect()
    }

    /// Some of the other amounts that a column has on one occasion.
    fn amounts(&self, column: usize, occasion: &[(usize, String)], but: Option<usize>) -> Vec<String> {
        let own = &self.form.columns[column];
        let rows =
            self.rows_of(occasion).filter(|row| Some(*row) != but && !self.sheet.folded(*row, column).is_empty());
        let cells = rows.take(SAMPLE).map(|row| self.sheet.cell(row, column).into_owned());
        cells.filter(|cell| own.read(cell, Notation::default()).is_ok()).collect()
    }

    /// How digits alone are best read: as most of the others are written. `None` unless the column may hold times.
    pub fn digits(&self, column: usize, occasion: &[(usize, String)]) -> Option<Digits> {
        let own = self.form.columns.get(column).filter(|own| own.holds_amounts)?;
        let alike = (0..self.form.columns.len()).filter(|at| self.form.columns[*at].key == own.key);
        let others = Vec::from_iter(alike.flat_map(|column| self.amounts(column, occasion, None)).take(SAMPLE));
        let is_time = matches!(own.expected, Some(Expected::Time | Expected::TimeInText)) || own.sounds_like_time;
        let first = match own.expected {
            Some(Expected::Measure) => Digits::FirstMeasure,
            Some(Expected::TimeParts(_) | Expected::Date { .. }) => return None,
            _ if is_time || others.iter().any(|cell| cell.contains(':')) => Digits::FirstTime,
            _ => return None,
        };
        // A workbook stores 13.20 as 13.2, so one cell with hundredths speaks for all.
        // But `19.24` among times in minutes is a slip, and must not turn the next ones into seconds.
        let in_minutes = others.iter().filter(|cell| Digits::like(cell) == Digits::Seconds).count();
        let telling = others.iter().filter(|cell| 2 * in_minutes <= others.len() || cell.contains(':'));
        let ways = Vec::from_iter(telling.map(|cell| Digits::like(cell)));
        let finest = [Digits::Hundredths, Digits::Tenths, Digits::Seconds, Digits::Plain];
        Some(finest.into_iter().find(|way| ways.contains(way)).unwrap_or(first))
    }

    /// `row` is the one that it is for, unless that is yet to be added.
    pub fn consider(&self, row: Option<usize>, column: usize, occasion: &[(usize, String)], typed: &str) -> Considered {
        let mut plain = Considered { text: trim(typed).to_owned(), ..Considered::default() };
        // A Chinese keyboard gives these for a point and a colon.
        let narrow = plain.text.replace('。', ".").replace('：', ":");
        if self.form.columns.get(column).is_some_and(|own| own.holds_amounts) && self.form.fits(column, &narrow) {
            plain.text = narrow;
        }
        match self.form.columns.get(column) {
            _ if plain.text.is_empty() => plain,
            Some(_) if !self.form.fits(column, &plain.text) => Considered {
                unfit: Some(self.language.word(&say!("typing-unfit", typed = Phrase::value(&plain.text)))),
                ..plain
            },
            // Whoever keys 5-2 on a keypad gets -52.
            Some(own)
                if own.part == Part::Result
                    && plain.text.len() > 1
                    && plain.text.starts_with('-')
                    && self.form.with_part(&[Part::Side]).next().is_some() =>
            {
                Considered {
                    unfit: Some(self.language.word(&say!("typing-below-zero", typed = Phrase::value(&plain.text)))),
                    ..plain
                }
            }
            Some(own) if own.holds_amounts => self.amount(row, column, occasion, plain.text),
            Some(own) if !matches!(own.part, Part::Result | Part::Other | Part::Number) => {
                self.name(row, column, plain.text)
            }
            _ => plain,
        }
    }

    fn amount(&self, row: Option<usize>, column: usize, occasion: &[(usize, String)], mut text: String) -> Considered {
        let (everywhere, others) = (self.amounts(column, &[], row), self.amounts(column, occasion, row));
        let column = &self.form.columns[column];
        let features = |cell: &str| quantity::read(cell, Notation::default()).map_or(0, |(_, features)| features);
        let marks = everywhere.iter().fold(0, |all, cell| all | features(cell)) & (feature::POINT | feature::COMMA);
        match (marks, features(&text)) {
            (feature::COMMA, own) if own & feature::POINT != 0 && !text.contains(',') => text = text.replace('.', ","),
            (feature::POINT, own) if own & feature::COMMA != 0 && !text.contains('.') => text = text.replace(',', "."),
            _ => {}
        }
        let notation = Notation { decimal_comma: marks == feature::COMMA, ..Notation::default() };
        let value = |cell: &str| column.read(cell, notation).ok().map(|(value, _)| value.into_ratio());
        let mut others = Vec::from_iter(others.iter().filter_map(|cell| Some((value(cell)?, cell))));
        others.sort();
        // The outer tenths are left out, so that one slip of the hand does not hide the next.
        let usual = &others[others.len() / 10..others.len() - others.len() / 10];
        let remark = match (usual, value(&text)) {
            ([(low, lowest), .., (high, _)], Some(own))
                if lowest.contains(':') && !text.contains(':') && is_far(&own, low, high) =>
            {
                Some(say!("typing-in-seconds", typed = Phrase::value(&text), other = Phrase::value(lowest)))
            }
            ([(low, lowest), .., (high, highest)], Some(own)) if is_far(&own, low, high) => Some(say!(
                "typing-far",
                typed = Phrase::value(&text),
                low = Phrase::value(lowest),
                high = Phrase::value(highest)
            )),
            _ => None,
        };
        Considered { text, remark: remark.map(|remark| self.language.word(&remark)), ..Considered::default() }
    }

    /// Each cell that holds what `column` does, in any table: folded, and where it is.
    fn alike(&self, column: usize) -> impl Iterator<Item = (&str, &Sheet, usize, usize)> {
        let part = self.form.columns.get(column).map(|own| own.part);
        let tables =
            [(self.sheet, self.form)].into_iter().chain(self.others.iter().copied()).filter(move |_| part.is_some());
        let columns = tables.flat_map(move |(sheet, form)| {
            let columns = match part {
                Some(Part::Side) => Vec::from_iter(form.with_part(&[Part::Side, Part::Name])),
                _ => Vec::from_iter(form.counterpart(self.form, column)),
            };
            columns.into_iter().map(move |column| (sheet, column))
        });
        let cells = columns.flat_map(|(sheet, column)| {
            sheet.counted_rows().map(move |row| (sheet.folded(row, column), sheet, row, column))
        });
        cells.filter(|(folded, ..)| !folded.is_empty())
    }

    /// The first `most` different values that a column has, here or in the other tables.
    pub fn known(&self, column: usize, most: usize) -> Vec<String> {
        let mut seen = HashSet::new();
        let firsts = self.alike(column).filter(|(folded, ..)| seen.insert(*folded)).take(most);
        firsts.map(|(_, sheet, row, column)| sheet.cell(row, column).into_owned()).collect()
    }

    fn name(&self, own_row: Option<usize>, column: usize, text: String) -> Considered {
        let wanted = fold(&text).into_owned();
        let is_own = |sheet: &Sheet, row: usize, at: usize| {
            std::ptr::eq(sheet, self.sheet) && (Some(row), at) == (own_row, column)
        };
        let known = || self.alike(column).filter(|(_, sheet, row, at)| !is_own(sheet, *row, *at));
        let spelled = |(_, sheet, row, column): (&str, &Sheet, usize, usize)| sheet.cell(row, column).into_owned();
        if let Some(same) = known().find(|(folded, ..)| *folded == wanted) {
            // Whoever retypes a cell in another letter case means just that.
            let is_retyped = own_row.is_some_and(|row| self.sheet.folded(row, column) == wanted);
            return Considered { text: if is_retyped { text } else { spelled(same) }, ..Considered::default() };
        }
        let is_label = !matches!(self.form.columns[column].part, Part::Name | Part::Side);
        let is_side = self.form.columns[column].part == Part::Side;
        let (ours, mut theirs, mut seen) = (Parts::of(&wanted), Parts::default(), HashSet::new());
        let is_word = |text: &str| text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let near = known().filter(|(folded, ..)| seen.insert(*folded)).find(|(folded, ..)| {
            theirs.read(folded);
            // Most Chinese names differ from some other in one character, and so do 红队 and 蓝队.
            let is_near = likeness(&ours, &theirs).is_some_and(|likeness| likeness != Likeness::Character);
            // Houses are few, so even `Rde` is worth a question.
            let is_slip = is_label && is_word(folded) && is_word(&wanted) && strsim::osa_distance(folded, &wanted) == 1;
            // The start of a team's name is how anyone would look for it.
            let is_start =
                is_side && folded.match_indices(&*wanted).any(|(at, _)| at == 0 || folded[..at].ends_with(' '));
            is_near || is_slip || is_start || (is_label && in_digits(folded) == in_digits(&wanted))
        });
        // Whoever types ahead without looking puts a result where the house belongs.
        let is_number = |text: &str| quantity::read(text, Notation::default()).is_ok();
        let is_misplaced = near.is_none()
            && self.form.columns[column].part == Part::Detail
            && is_number(&text)
            && known().next().is_some()
            && !known().any(|(folded, ..)| is_number(folded));
        let remark =
            is_misplaced.then(|| self.language.word(&say!("typing-number-among-words", typed = Phrase::value(&text))));
        Considered { text, remark, near: near.map(spelled), ..Considered::default() }
    }
}

/// So that `三班` is like `3班`.
fn in_digits(label: &str) -> String {
    label
        .chars()
        .map(|c| {
            "一二三四五六七八九".chars().zip('1'..).find(|(numeral, _)| *numeral == c).map_or(c, |(_, digit)| digit)
        })
        .collect()
}

/// Outside the others by twice their spread, and by half their size. Nothing up to 10 is far above, nor is anything far
/// below that, since a round of a quiz has any such score.
fn is_far(own: &Ratio, low: &Ratio, high: &Ratio) -> bool {
    let (two, ten) = (Ratio::from(2u8), Ratio::from(10u8));
    let room = |end: &Ratio| ((high - low) * &two).max(end / &two);
    (*own > ten && *own > high + room(high)) || (*low > ten && *own < low - room(low))
}
