//! The key of a join as one integer. Two are equal just where the cells match.

use std::ops::Range;
use std::sync::OnceLock;

use sha2::{Digest, Sha256};

use super::data::Table;
use crate::ids::{Id, InputColumn, Row};
use crate::value::notation::{Features, Notation, feature, kind_of};
use crate::value::text::{BlankWords, fold, is_plain, read_flag};
use crate::value::{Kind, Value, quantity};

/// Which cells match by their value, and not as text does.
#[derive(Clone, Copy, PartialEq)]
pub enum Matching {
    Text,
    Numbers,
    /// Where our key is a time, a date or a flag that the rules have worked out.
    Values,
}

/// Its highest byte says what it is: a blank, a whole number, the length of a short text, or a digest.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::Zeroable)]
pub struct JoinKey(u128);

/// The bytes below the highest.
const ROOM: usize = 15;
const WHOLE: u128 = 0xFE << 120;
const DIGEST: u128 = 0xFF << 120;

impl JoinKey {
    pub const BLANK: JoinKey = JoinKey(0);

    /// Also says whether it is a value that may be spelled in other ways, as `007` is.
    #[inline]
    pub fn of(text: &str, matching: Matching, blank_words: &BlankWords) -> (JoinKey, bool) {
        let whole = |number: i64| JoinKey(WHOLE | u128::from(number as u64));
        if text.is_empty() || blank_words.contains(text) {
            return (JoinKey::BLANK, false);
        } else if matching != Matching::Text && text.len() <= 18 && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let number = text.bytes().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
            return (whole(number), text.len() > 1 && text.starts_with('0'));
        }
        match value(text, matching) {
            Some(value) => match value.as_whole().filter(|whole| whole.unsigned_abs() < 10u64.pow(18)) {
                Some(number) => (whole(number), true),
                // No text starts with a space.
                None => (JoinKey::of_bytes(format!(" {}", value.ratio()).as_bytes()), true),
            },
            None if text.len() <= ROOM && is_plain(text) => {
                let mut bytes = JoinKey::of_bytes(text.as_bytes()).0.to_le_bytes();
                bytes.make_ascii_lowercase();
                (JoinKey(u128::from_le_bytes(bytes)), false)
            }
            None => (JoinKey::of_bytes(fold(text).as_bytes()), false),
        }
    }

    /// A few bytes are their own key. More are told apart by 120 bits of SHA-256.
    #[inline]
    fn of_bytes(bytes: &[u8]) -> JoinKey {
        let mut packed = [0; ROOM + 1];
        if bytes.len() <= ROOM {
            packed[..bytes.len()].copy_from_slice(bytes);
            packed[ROOM] = bytes.len() as u8;
            return JoinKey(u128::from_le_bytes(packed));
        }
        packed.copy_from_slice(&Sha256::digest(bytes)[..=ROOM]);
        JoinKey(DIGEST | u128::from_le_bytes(packed))
    }

    /// For a key of several columns. It is blank when all of them are.
    pub fn followed_by(self, next: JoinKey) -> JoinKey {
        if self.0 | next.0 == 0 {
            JoinKey::BLANK
        } else {
            JoinKey::of_bytes([self.0, next.0].map(u128::to_le_bytes).as_flattened())
        }
    }
}

fn value(text: &str, matching: Matching) -> Option<Value> {
    let read = || quantity::read(text, Notation::default()).ok();
    match matching {
        Matching::Text => None,
        // As a key, `12E3` is a code and not twelve thousand.
        Matching::Numbers if text.bytes().any(|byte| byte.is_ascii_alphabetic()) => None,
        Matching::Numbers => read().filter(|(_, features)| kind_of(*features) == Kind::Number).map(|(value, _)| value),
        Matching::Values => {
            read().map(|(value, _)| value).or_else(|| read_flag(text).map(|flag| Value::whole(flag.into())))
        }
    }
}

/// The cells of a key column, each as [`JoinKey::of`] takes it: `1,500` is `1.5` in a file that has a decimal comma.
pub struct KeyCells<'a> {
    table: &'a Table,
    column: InputColumn,
    matching: Matching,
    /// For each file that the cells come from, once a cell depends on it: whether its decimal mark is a comma.
    commas: Vec<OnceLock<bool>>,
}

impl<'a> KeyCells<'a> {
    pub fn new(table: &'a Table, column: InputColumn, matching: Matching) -> KeyCells<'a> {
        let files = table.joined(column).map_or(table, |(joined, _)| &joined.table).sources.len();
        KeyCells { table, column, matching, commas: vec![OnceLock::new(); files] }
    }

    #[inline]
    pub fn each(&self, rows: Range<usize>, mut visit: impl FnMut(&str)) {
        let mut row = Row::new(rows.start);
        self.table.each_cell(self.column, rows, |text| {
            let has_mark = self.matching != Matching::Text && text.bytes().any(|byte| matches!(byte, b',' | b'.'));
            match has_mark.then(|| self.with_point(text, row)).flatten() {
                Some(respelled) => visit(&respelled),
                None => visit(text),
            }
            row = row.plus(1);
        });
    }

    /// `None` for a cell that is right as it stands.
    #[inline(never)]
    fn with_point(&self, text: &str, row: Row) -> Option<String> {
        let (table, column, row) = match self.table.joined(self.column) {
            Some((joined, column)) => (&joined.table, column, joined.row(row)),
            None => (self.table, self.column, row),
        };
        let (value, features) = quantity::read(text, Notation { decimal_comma: true, ..Notation::default() }).ok()?;
        let is_in_doubt = features & (feature::MAYBE_POINT | feature::MAYBE_COMMA) != 0
            && kind_of(features) == Kind::Number
            // A program's own numbers and the rules' defaults have a point.
            && !table.cell(row, column).is_empty()
            && table.headings[column].typed.is_none();
        let source = table.source_at(table.starts[row]);
        let is_stored = features & feature::MAYBE_POINT != 0
            && (table.sources[source].has_stored_fractions
                || table.text.stored_fractions.contains(&table.headings[column].field));
        (is_in_doubt && !is_stored && *self.commas[source].get_or_init(|| has_decimal_comma(table, source, column)))
            .then(|| value.to_string())
    }
}

/// By the mark that the user gave; or else by the column's other cells, by the rest of the file, or by its delimiter.
fn has_decimal_comma(table: &Table, source: usize, column: InputColumn) -> bool {
    let rows = table.rows_of_source(source);
    let shown_by = |column: InputColumn| {
        let mut all: Features = 0;
        table.each_cell(column, rows.start.index()..rows.end.index(), |text| {
            let read = quantity::read(text, Notation::default()).ok();
            all |= read.map(|(_, features)| features).filter(|own| kind_of(*own) == Kind::Number).unwrap_or(0);
        });
        Some(all & (feature::POINT | feature::COMMA))
            .filter(|marks| marks.count_ones() == 1)
            .map(|it| it == feature::COMMA)
    };
    let delimiter = table.sources[source].delimiter;
    let mut others = table.headings.keys().filter(|other| delimiter != b',' && !table.headings[*other].is_joined());
    table.decimal_comma.or_else(|| shown_by(column)).or_else(|| others.find_map(shown_by)).unwrap_or(delimiter == b';')
}
