//! Which declarations to offer for a column that does not read. One is offered only if every cell would read
//! rightly under it, since a hint that is followed and then ranks wrongly is worse than none.

use super::survey::Survey;
use super::words;
use crate::table::reading::{Expected, Reading, TYPES};
use crate::value::in_text::{self, Found};
use crate::value::notation::{ParseError, feature};
use crate::value::parts::Layout;
use crate::value::text::{fold, read_flag};
use crate::value::{Kind, Value};
use std::borrow::Cow;
use std::collections::HashSet;

impl Survey<'_> {
    /// The cells that are neither empty nor a word for "no result".
    fn filled(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let cells = self.table.rows().map(|row| self.table.cell(row, self.column));
        cells.filter(|text| !matches!(self.parser.read_cell(text), Ok((None, _))))
    }

    /// The names of the types, for a column whose first bad cell has this error.
    pub fn sound_types(&self, error: ParseError) -> Vec<&'static str> {
        let layouts = [Layout::HoursMinutesSeconds, Layout::MinutesSecondsFraction].map(Expected::TimeParts);
        let readings = match error {
            _ if *self.kind == Kind::Date => Vec::new(),
            ParseError::TwoWays | ParseError::Sixty => {
                Vec::from_iter(layouts.into_iter().filter(|layout| self.all_read(*layout)).map(Reading::Quantity))
            }
            ParseError::Unlike => Vec::from_iter(self.other_reading()),
            ParseError::TooLong | ParseError::NoSuchDay => Vec::new(),
        };
        TYPES.iter().filter(|(_, reading)| readings.contains(reading)).map(|(name, _)| *name).collect()
    }

    fn other_reading(&self) -> Option<Reading> {
        let is_time = |text: Cow<str>| {
            in_text::time(&text)
                .and_then(|found| found.read(self.parser.notation))
                .is_ok_and(|(_, features)| features & feature::TIME != 0)
        };
        let has_times = *self.kind == Kind::Time || self.filled().any(is_time);
        let (in_text, find): (_, fn(&str) -> _) =
            if has_times { (Expected::TimeInText, in_text::time) } else { (Expected::NumberInText, in_text::number) };
        if has_times && self.all_read(Expected::Time) {
            Some(Reading::Quantity(Expected::Time))
        } else if self.all_read(in_text) && self.words_are_harmless(find, has_times) {
            Some(Reading::Quantity(in_text))
        } else if self.filled().all(|text| read_flag(&text).is_some()) {
            Some(Reading::Flag)
        } else {
            // As text, amounts would be put in the order of a dictionary.
            // So would grades, where `A+` follows `A` and bronze leads gold.
            let is_word = |text: Cow<str>| {
                text.starts_with(char::is_alphabetic) && !text.contains([':', '.']) && !words::is_grade(&text)
            };
            // A key of the display order may hold labels such as `9`, `10` and `10A`, which text puts in that order.
            let is_label =
                |text: &str| self.parser.expected == Expected::IfMostFit && text.chars().all(char::is_alphanumeric);
            (!has_times && self.filled().all(|text| is_label(&text) || is_word(text))).then_some(Reading::Text)
        }
    }

    fn all_read(&self, expected: Expected) -> bool {
        let mut parser = self.parser;
        parser.expected = expected;
        self.filled().all(|text| {
            parser.read_cell(&text).is_ok_and(|(_, features)| features & (feature::LEFT_OVER | feature::DATE) == 0)
        })
    }

    /// Whether the text around the values leaves their sizes alone. It does if all have the same, as with `85 pts`.
    /// Else each must be a known note, as in `(9)`, `T5` and `27 DNC`. Any other may be a unit, as in `5 km` and
    /// `1.2k`, or a part of the result, as in `2+`, `<5`, `B2` and `1 LAP`.
    fn words_are_harmless(&self, find: fn(&str) -> Result<Found, ParseError>, are_times: bool) -> bool {
        let (mut surroundings, mut all_notes) = (HashSet::new(), true);
        let (mut greatest_plain, mut least_penalty) = (None, None::<Value>);
        for found in self.filled().filter_map(|text| find(&text).ok()) {
            // Among money, brackets are a minus sign, which this type would drop.
            if self.has(feature::CURRENCIES) && found.before.trim() == "(" {
                return false;
            }
            let [before, after] = [&found.before, &found.after]
                .map(|text| fold(text.trim_matches(|c: char| c.is_whitespace() || "()[]".contains(c))).into_owned());
            // A lone letter or a star after a time says how it was timed.
            let is_timing = are_times
                && (after == "*"
                    || (found.value.contains(['.', ',']) && ["a", "h", "c", "e", "w", "i"].contains(&&*after)));
            let is_penalty = !are_times && words::is_penalty(&after);
            let value = found.read(self.parser.notation).ok().map(|(value, _)| value);
            if is_penalty {
                least_penalty = least_penalty.into_iter().chain(value).min();
            } else {
                greatest_plain = greatest_plain.max(value);
            }
            all_notes &= words::is_note_before(&before) && (words::is_note_after(&after) || is_timing || is_penalty);
            // `pt` and `pts` are one unit, but `m` and `ms` are two.
            let unit = after.strip_suffix('s').filter(|one| one.len() > 1).unwrap_or(&after).to_owned();
            surroundings.insert((before, unit));
            if surroundings.len() > 1 && !all_notes {
                return false;
            }
        }
        // The number beside `DSQ` is the points that it costs only if no finisher has more.
        least_penalty.is_none_or(|penalty| Some(penalty) >= greatest_plain)
    }
}
