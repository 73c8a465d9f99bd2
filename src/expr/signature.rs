//! How a function is described: what it takes, what it gives, and how it is worked out.

use std::ops::RangeInclusive;

use super::arguments::{Scalar, Textual};
use super::fold::Aggregate;
use super::keeps::Keeps;
use super::statistic::Statistic;
use crate::message::Phrase;

#[derive(Debug)]
pub struct Signature {
    /// A call that shows its arguments. The function's name is what it starts with.
    pub example: &'static str,
    pub takes: Takes,
    pub returns: Returns,
    pub body: Body,
    pub in_words: InWords,
}

/// What a reason calls a function's result: a noun phrase, for which it asks how to fill each gap.
pub type InWords = fn(&mut dyn FnMut(Gap) -> Phrase) -> Phrase;

#[derive(Clone, Copy)]
pub enum Gap {
    Argument(usize),
    /// The first argument as an ordinal.
    Nth,
    /// The whole list.
    Values,
    /// The same, joined by "or".
    AnyValue,
    /// Whether the list goes across a row, and not down a group.
    IsAcross,
    /// The count of decimal places, or the case `unknown`.
    Decimals,
}

/// What an argument must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Param {
    Condition,
    Date,
    /// How many, or which: a whole number from 1.
    Count,
    /// A whole number, of any size.
    Whole,
    /// The name of a ranking.
    Ranking,
    /// What `band` tests, and each of its bounds. They are brought to one kind.
    Bound,
    /// A number of decimal places, written out.
    Places,
    /// Anything.
    Any,
    /// Anything, taken as text; an input cell as it was typed.
    Written,
    /// Anything, taken as 1 if it counts for `count` and else as 0.
    Counted,
    /// A number or a time. This and the next two are the call's *values*, which are brought to one kind.
    Amount,
    /// Anything that has an order, but for text.
    Ordered,
    /// Anything.
    Alike,
}

#[derive(Clone, Copy, Debug)]
pub enum Takes {
    Just(&'static [Param]),
    /// The last may be left out.
    UpTo(&'static [Param]),
    /// These, and then one or more of that, among which a range of columns may stand.
    List(&'static [Param], Param),
    /// Conditions, each with its value, and perhaps a last value.
    Branches,
    /// What is tested, and then bounds, each with its value.
    Bands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    Number,
    Time,
    Flag,
    Text,
    /// The kind of its values.
    Alike,
    /// The same, to be written with its number of places.
    Rounded,
}

#[derive(Clone, Copy, Debug)]
pub enum Body {
    Scalar(Scalar),
    Text(Textual),
    Band,
    Opponent,
    HeadToHead,
    RowNumber,
    /// Of one value and `within`.
    Standard,
    /// These and the rest take a list across a row, or one value and `within`.
    Fold(Aggregate),
    Mean,
    Statistic(Statistic),
    Listing,
    Countback,
}

impl Param {
    pub fn is_value(self) -> bool {
        matches!(self, Param::Amount | Param::Ordered | Param::Alike)
    }
}

impl Signature {
    pub const fn in_words(self, in_words: InWords) -> Signature {
        Signature { in_words, ..self }
    }

    /// Which of its values count, for a function that leaves some out.
    pub fn keeps(&self) -> Option<Keeps> {
        match self.body {
            Body::Fold(Aggregate::SumHighest) => Some(Keeps::Highest),
            Body::Fold(Aggregate::SumLowest) => Some(Keeps::Lowest),
            Body::Statistic(Statistic::TrimmedMean) => Some(Keeps::Middle),
            _ => None,
        }
    }

    pub fn rounds(&self) -> bool {
        self.returns == Returns::Rounded
    }

    /// How many arguments come before its list.
    pub fn before_list(&self) -> usize {
        if let Takes::List(first, _) = self.takes { first.len() } else { 0 }
    }

    pub fn name(&self) -> &'static str {
        self.example.split('(').next().unwrap_or_default()
    }

    /// The least and the most arguments.
    pub fn arity(&self) -> RangeInclusive<usize> {
        match self.takes {
            Takes::Just(all) => all.len()..=all.len(),
            Takes::UpTo(all) => all.len() - 1..=all.len(),
            Takes::List(first, _) => first.len() + 1..=usize::MAX,
            Takes::Branches => 2..=usize::MAX,
            Takes::Bands => 3..=usize::MAX,
        }
    }

    /// The parameter for argument `at` of a call that has `count`.
    pub fn param(&self, at: usize, count: usize) -> Param {
        match self.takes {
            Takes::Just(all) | Takes::UpTo(all) => all[at],
            Takes::List(first, rest) => first.get(at).copied().unwrap_or(rest),
            Takes::Branches if at.is_multiple_of(2) && at + 1 < count => Param::Condition,
            Takes::Bands if at == 0 || at % 2 == 1 => Param::Bound,
            Takes::Branches | Takes::Bands => Param::Alike,
        }
    }

    pub fn takes_range_at(&self, at: usize) -> bool {
        matches!(self.takes, Takes::List(first, _) if at >= first.len())
    }

    /// Whether a list of `[values]` may stand there.
    pub fn takes_list_at(&self, at: usize) -> bool {
        self.takes_range_at(at) || (matches!(self.takes, Takes::Bands) && at > 0)
    }

    pub fn takes_within(&self) -> bool {
        use Body::*;
        !matches!(self.body, Scalar(_) | Text(_) | Band | Opponent | HeadToHead | RowNumber)
    }
}
