//! The ways to read a column.

use std::sync::Arc;

use crate::value::parts::Layout;
use crate::value::{Kind, List};

/// A way to read a column.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// A number, a time or a date.
    Quantity(Expected),
    Text,
    /// Text in which the rules' own words for "no result" are not blanks.
    AsTyped,
    Flag,
    List(Arc<List>),
}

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
    /// A number in which `95%` is 95, as the rules take the column for marks out of 100.
    Marks,
    NumberInText,
    /// A time or a length, as a number of seconds or of metres.
    Measure,
    Time,
    TimeInText,
    TimeParts(Layout),
    Date {
        month_first: Option<bool>,
    },
}

impl Reading {
    /// The kind that this reading makes of values that have `kind` already, if they need no parsing.
    pub(super) fn accepts(&self, kind: &Kind) -> Option<Kind> {
        use Expected::*;
        match (self, kind) {
            (Reading::Quantity(Any | IfMostFit | IfAllFit), Kind::Number | Kind::Time | Kind::Date)
            | (Reading::Quantity(Number | Marks | NumberInText | Measure), Kind::Number)
            | (Reading::Quantity(Date { .. }), Kind::Date)
            | (Reading::Flag, Kind::Flag) => Some(kind.clone()),
            (Reading::Quantity(Time | TimeInText), Kind::Number | Kind::Time)
            | (Reading::Quantity(TimeParts(_)), Kind::Time) => Some(Kind::Time),
            _ => None,
        }
    }

    /// The kind of a column that has no cells to say more.
    pub fn kind_when_empty(&self) -> Kind {
        match self {
            Reading::Quantity(Expected::Any | Expected::IfMostFit | Expected::IfAllFit) => Kind::Blank,
            Reading::Quantity(Expected::Number | Expected::Marks | Expected::NumberInText | Expected::Measure) => {
                Kind::Number
            }
            Reading::Quantity(Expected::Time | Expected::TimeInText | Expected::TimeParts(_)) => Kind::Time,
            Reading::Quantity(Expected::Date { .. }) => Kind::Date,
            Reading::Text | Reading::AsTyped => Kind::Text,
            Reading::Flag => Kind::Flag,
            Reading::List(list) => Kind::List(list.clone()),
        }
    }
}

/// The types that `input.types` may name.
pub static TYPES: [(&str, &Reading); 15] = [
    ("number", &Reading::Quantity(Expected::Number)),
    ("number in text", &Reading::Quantity(Expected::NumberInText)),
    ("mark", &Reading::Quantity(Expected::Marks)),
    ("time or length", &Reading::Quantity(Expected::Measure)),
    ("time", &Reading::Quantity(Expected::Time)),
    ("time in text", &Reading::Quantity(Expected::TimeInText)),
    ("time h:m:s", &Reading::Quantity(Expected::TimeParts(Layout::HoursMinutesSeconds))),
    ("time m:s:f", &Reading::Quantity(Expected::TimeParts(Layout::MinutesSecondsFraction))),
    ("time h:m", &Reading::Quantity(Expected::TimeParts(Layout::HoursMinutes))),
    ("time m:s", &Reading::Quantity(Expected::TimeParts(Layout::MinutesSeconds))),
    ("date", &Reading::Quantity(Expected::Date { month_first: None })),
    ("date dmy", &Reading::Quantity(Expected::Date { month_first: Some(false) })),
    ("date mdy", &Reading::Quantity(Expected::Date { month_first: Some(true) })),
    ("flag", &Reading::Flag),
    ("text", &Reading::Text),
];
