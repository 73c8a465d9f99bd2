//! One value of a setting. It has two faces: the text that was typed, and what that text is read as.

use crate::message::{Code, Fault, Phrase, Span};
use crate::value::notation::{feature, kind_of};
use crate::value::text::{read_flag, trim};
use crate::value::{Kind, Ratio, Value, date, quantity};

#[derive(Clone, Debug)]
pub struct Entry {
    pub typed: String,
    pub item: Item,
    /// Whether the rules have it between quotes, so that it may be meant as text whatever it looks like.
    pub is_quoted: bool,
    /// For text that a run has put in place of something else: why it can be nothing but text.
    pub misfit: Option<Misfit>,
}

/// One value, as an expression would write it.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Number(Value),
    Percent(Value),
    Fraction(i64, i64),
    Flag(bool),
    /// Text between quotes is read as a time or a date wherever one is needed.
    Quoted(Kind),
}

/// What is wrong with a changed value.
#[derive(Clone, Debug)]
pub struct Misfit {
    pub message: Phrase,
    pub help: Phrase,
}

impl Item {
    /// As a cell is read, but for the shares.
    pub fn read(text: &str) -> Item {
        let whole = |digits: &str| trim(digits).parse::<u32>().ok().map(i64::from);
        let fraction =
            text.split_once('/').and_then(|(top, bottom)| whole(top).zip(whole(bottom).filter(|bottom| *bottom > 0)));
        match (fraction, quantity::read(text, Default::default())) {
            (Some((top, bottom)), _) => Item::Fraction(top, bottom),
            (_, Ok((value, features))) if features & feature::PERCENT != 0 => Item::Percent(value),
            (_, Ok((value, features))) if kind_of(features) == Kind::Number => Item::Number(value),
            (_, Ok((_, features))) if features & feature::LENGTH == 0 => Item::Quoted(kind_of(features)),
            // A lone letter is more likely a grade or a class.
            _ => read_flag(text).filter(|_| text.len() > 1).map_or(Item::Quoted(Kind::Text), Item::Flag),
        }
    }

    /// Its type, as the variant of a message.
    pub fn variant(&self) -> &'static str {
        match self {
            Item::Number(_) => Kind::Number.variant(),
            Item::Percent(_) | Item::Fraction(..) => "share",
            Item::Flag(_) => Kind::Flag.variant(),
            Item::Quoted(kind) => kind.variant(),
        }
    }
}

impl Entry {
    pub fn read(typed: &str, is_quoted: bool) -> Entry {
        Entry { typed: typed.to_owned(), item: Item::read(typed), is_quoted, misfit: None }
    }

    /// The value of a number or a share.
    pub fn number(&self) -> Option<Value> {
        match &self.item {
            Item::Number(value) | Item::Percent(value) => Some(value.clone()),
            Item::Fraction(top, bottom) => Some(Value::from_ratio(Ratio::from(*top) / Ratio::from(*bottom))),
            Item::Flag(_) | Item::Quoted(_) => None,
        }
    }

    /// Whether it can be read as a number or a flag, but is spelt as only a label is: `0042`, `2025/26`, or Norway's
    /// `NO`. Where nothing beside it says which is meant, it is text.
    pub fn is_label(&self) -> bool {
        let is_padded = matches!(self.typed.as_bytes(), [b'0', b'0'..=b'9', ..]);
        self.is_quoted
            && match self.item {
                Item::Number(_) => is_padded && self.is_digits(),
                Item::Fraction(year @ (1900..=2999 | 19..=98), next) => [year + 1, (year + 1) % 100].contains(&next),
                Item::Fraction(..) => is_padded,
                Item::Flag(_) => self.typed == "NO",
                Item::Percent(_) | Item::Quoted(_) => false,
            }
    }

    pub(super) fn is_digits(&self) -> bool {
        self.typed.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The fault of using it, at `span`, as anything but text.
    pub(super) fn refusal(&self, span: Span) -> Option<Fault> {
        let Misfit { message, help } = self.misfit.clone()?;
        // No formula has a part in a date that can be read in two ways.
        let span = if date::readings(&self.typed).is_empty() { span } else { Span::NONE };
        Some(Fault::rules(Code::WrongKind, span, message).with_help(help))
    }

    /// As it stands in the text of an expression.
    pub(super) fn written(&self) -> String {
        let in_quotes = || format!("'{}'", self.typed.replace('\'', "''"));
        match &self.item {
            _ if self.is_label() => in_quotes(),
            Item::Number(value) => value.to_string(),
            Item::Percent(_) | Item::Fraction(..) => self.typed.clone(),
            Item::Flag(flag) if !self.is_quoted => flag.to_string(),
            Item::Flag(_) | Item::Quoted(_) => in_quotes(),
        }
    }
}
