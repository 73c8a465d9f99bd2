//! What the implementation of a function is given, and how it can fail.

use std::borrow::Cow;

use crate::ids::Row;
use crate::value::number::TooLong;
use crate::value::text::BlankWords;
use crate::value::{Kind, Style, Value, Vector, Words};

pub enum Cause {
    TooLong,
    /// The `k` of a function such as `sum_highest`.
    NotWhole(Value),
    /// Text that `to_number` or `to_time` cannot read as this kind; or could read in two ways.
    Unreadable {
        text: String,
        kind: Kind,
        is_ambiguous: bool,
    },
    /// Two bounds of `band`, as they are written.
    NotRising([String; 2]),
    LongText,
    /// The `k` of `mean_trimmed` is not the same for all rows of a group.
    TrimsDiffer,
    InRow(Row, Box<Cause>),
}

impl From<TooLong> for Cause {
    fn from(_: TooLong) -> Cause {
        Cause::TooLong
    }
}

/// Works out a function for one block of rows. Its signature has seen to the number and the kinds of the arguments.
pub type Scalar = fn(&Arguments) -> Result<Vector, Cause>;

/// The same for a function that gives text.
pub type Textual = fn(&Arguments) -> Result<Vec<String>, Cause>;

/// Each is worked out only when it is asked for, so a call with thousands holds few at a time.
pub struct Arguments<'a> {
    pub rows: usize,
    pub styles: &'a [Style],
    pub words: &'a Words,
    /// The table's decimal mark, where that is beyond doubt: whether it is a comma.
    pub decimal_comma: Option<bool>,
    pub blank_words: &'a BlankWords,
    pub evaluate: &'a dyn Fn(usize) -> Result<Vector, Cause>,
}

pub fn wholes(values: &Vector) -> Result<Vec<Option<i64>>, Cause> {
    (0..values.len()).map(|at| values.get(at).map(|k| k.as_whole().ok_or(Cause::NotWhole(k))).transpose()).collect()
}

impl Arguments<'_> {
    pub fn count(&self) -> usize {
        self.styles.len()
    }

    pub fn values(&self, at: usize) -> Result<Vector, Cause> {
        (self.evaluate)(at)
    }

    /// A blank is false.
    pub fn flags(&self, at: usize) -> Result<Vec<bool>, Cause> {
        Ok(self.values(at)?.into_codes().into_iter().map(|code| code > 0).collect())
    }

    /// Each value as it is written.
    pub fn texts(&self, at: usize) -> Result<Vec<Option<Cow<'_, str>>>, Cause> {
        let (values, style) = (self.values(at)?, &self.styles[at]);
        let text = |value| match (value, &style.kind) {
            (Value::Scaled(code, 0), Kind::Text) => Cow::Borrowed(self.words.typed(code)),
            (value, _) => Cow::Owned(style.show(Some(&value), self.words)),
        };
        Ok((0..self.rows).map(|row| values.get(row).map(text)).collect())
    }

    /// Each value as a whole number.
    pub fn wholes(&self, at: usize) -> Result<Vec<Option<i64>>, Cause> {
        wholes(&self.values(at)?)
    }

    /// Whether this is for one row. A function that chooses then leaves alone what it does not choose, which may fail.
    pub fn is_one_row(&self) -> bool {
        self.rows == 1
    }

    /// A whole number that is written out in the call; 0 if it is left out.
    pub fn literal(&self, at: usize) -> Result<i64, Cause> {
        let value = if at < self.count() { self.values(at)?.get(0) } else { None };
        Ok(value.and_then(|value| value.as_whole()).unwrap_or(0))
    }
}
