//! Something to say, before it is in any language: a message's id with its arguments, or one such argument.

use serde::Serialize;
use serde_json::{Value, json};

use crate::ids::{ColumnRef, Row};
use crate::wording::{brief, in_full};

/// A message of `locales/` with its arguments, as a [`Phrase`].
///
/// ```
/// use placings::{Language, say};
///
/// let phrase = say!("more-faults", count = 1200_usize);
/// assert_eq!(Language::default().word(&phrase), "There are 1,200 more faults.");
/// ```
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $argument:expr)* $(,)?) => {
        $crate::Phrase::message($id, vec![$((stringify!($name), $crate::Phrase::from($argument))),*])
    };
}

/// Something to say, which a [`Language`](crate::Language) puts into words. [`say!`] makes one. A count or some text
/// turns into one, to be an argument.
///
/// The ids of messages and the names of their arguments may change between releases, as their wording may.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub(crate) Node);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// A message chooses its plural or its ordinal by it.
    Count(u64),
    /// A word of the code's own, by which a message chooses among its variants. It is never written.
    Case(&'static str),
    Text(Role, String),
    List(Joint, Vec<Phrase>),
    /// What differs from one entrant's reason to the next.
    Own(Origin, Box<Phrase>),
}

/// What some text is, so that a page can set names apart and a terminal can quote them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Words,
    Entrant,
    /// A number, a time or a date, written exactly.
    Value,
    /// The name of a column, a tier or a group, as part of the sentence.
    Name,
    File,
    // These four are quoted.
    Column,
    Sheet,
    Cell,
    /// Some of the rules' text, or of a command's.
    Code,
    /// The marks round one of those.
    Quote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Joint {
    And,
    Or,
    /// The parts of a place or a name, with no last word between them.
    Comma,
    Sentences,
}

/// The results page keeps once what is common to many reasons, and for each row only its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Common,
    Row,
    /// The page can take it from its table.
    Cell(Row, ColumnRef),
}

impl From<usize> for Phrase {
    fn from(count: usize) -> Phrase {
        Phrase(Node::Count(count as u64))
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase(Node::Text(Role::Words, text))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        text.to_owned().into()
    }
}

/// Nothing at all.
impl Default for Phrase {
    fn default() -> Phrase {
        Phrase(Node::List(Joint::Sentences, Vec::new()))
    }
}

impl Phrase {
    #[doc(hidden)]
    pub fn message(id: &'static str, arguments: Vec<(&'static str, Phrase)>) -> Phrase {
        Phrase(Node::Message(id, arguments))
    }

    /// Users' text is cut to a length that suits a sentence, and cannot move a terminal's cursor.
    fn text(role: Role, text: impl AsRef<str>) -> Phrase {
        Phrase(Node::Text(role, brief(text.as_ref())))
    }

    fn or_blank(role: Role, text: impl AsRef<str>) -> Phrase {
        if text.as_ref().is_empty() { say!("blank") } else { Phrase::text(role, text) }
    }

    /// Never cut short: the end of a long name may be all that tells it from another.
    pub(crate) fn entrant(name: impl AsRef<str>) -> Phrase {
        match name.as_ref() {
            "" => say!("blank"),
            name => Phrase(Node::Text(Role::Entrant, in_full(name))),
        }
    }

    /// Also for a number that counts nothing, and so has no plural and no thousands, such as that of a line.
    pub(crate) fn value(value: impl ToString) -> Phrase {
        Phrase::or_blank(Role::Value, value.to_string())
    }

    pub(crate) fn name(name: impl AsRef<str>) -> Phrase {
        Phrase::or_blank(Role::Name, name)
    }

    /// In full, since the end of a path matters most.
    pub(crate) fn file(name: impl AsRef<str>) -> Phrase {
        Phrase(Node::Text(Role::File, crate::wording::printable(name.as_ref()).into_owned()))
    }

    pub(crate) fn column(header: impl AsRef<str>) -> Phrase {
        Phrase::text(Role::Column, header)
    }

    pub(crate) fn sheet(name: impl AsRef<str>) -> Phrase {
        Phrase::text(Role::Sheet, name)
    }

    pub(crate) fn cell(text: impl AsRef<str>) -> Phrase {
        Phrase::or_blank(Role::Cell, text)
    }

    /// A cell that holds a name, and so is quoted in full.
    pub(crate) fn whole_cell(name: impl AsRef<str>) -> Phrase {
        match name.as_ref() {
            "" => say!("blank"),
            name => Phrase(Node::Text(Role::Cell, in_full(name))),
        }
    }

    pub(crate) fn code(text: impl AsRef<str>) -> Phrase {
        Phrase::text(Role::Code, text)
    }

    pub(crate) fn case(case: &'static str) -> Phrase {
        Phrase(Node::Case(case))
    }

    /// For a message with the variants `[yes]` and `[no]`.
    pub(crate) fn flag(holds: bool) -> Phrase {
        Phrase::case(if holds { "yes" } else { "no" })
    }

    /// `1st`, `12th`, `23rd`.
    pub(crate) fn nth(position: usize) -> Phrase {
        Phrase::nth_as(position, position.into())
    }

    /// The same, with `shown` in the place of the digits.
    pub(crate) fn nth_as(position: usize, shown: Phrase) -> Phrase {
        // An ordinal goes by its last two digits at most, so a million places are worded in 300 ways.
        say!("nth", position = if position < 200 { position } else { 200 + position % 100 }, number = shown.set_apart())
    }

    /// So that a count is written, but chooses no variant.
    fn set_apart(self) -> Phrase {
        Phrase(Node::List(Joint::Comma, vec![self]))
    }

    /// `a, b and c`; past `most` items, `a, b and 7 more`. Only the items that are shown are made.
    pub(crate) fn and(items: impl IntoIterator<IntoIter: ExactSizeIterator<Item = Phrase>>, most: usize) -> Phrase {
        let items = items.into_iter();
        Phrase::some_of(items.len(), items.take(most))
    }

    /// The first few of `count` things, and how many more there are.
    pub(crate) fn some_of(count: usize, first: impl IntoIterator<Item = Phrase>) -> Phrase {
        let mut items = Vec::from_iter(first);
        items.extend((count > items.len()).then(|| say!("list-more", count = count - items.len())));
        Phrase(Node::List(Joint::And, items))
    }

    /// `a, b or c`.
    pub(crate) fn or(items: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::joined(Joint::Or, items)
    }

    /// `a, b, c`.
    pub(crate) fn commas(items: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::joined(Joint::Comma, items)
    }

    /// Whole sentences, one after another.
    pub(crate) fn sentences(items: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::joined(Joint::Sentences, items)
    }

    fn joined(joint: Joint, items: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase(Node::List(joint, items.into_iter().filter(|item| !item.is_empty()).collect()))
    }

    pub(crate) fn with_origin(self, origin: Origin) -> Phrase {
        Phrase(Node::Own(origin, Box::new(self)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        match &self.0 {
            Node::List(_, items) => items.is_empty(),
            Node::Text(_, text) => text.is_empty(),
            _ => false,
        }
    }

    pub(super) fn names_file(&self, file: &str) -> bool {
        match &self.0 {
            Node::Message(_, arguments) => arguments.iter().any(|(_, argument)| argument.names_file(file)),
            Node::List(_, items) => items.iter().any(|item| item.names_file(file)),
            Node::Text(role, text) => *role == Role::File && text == file,
            _ => false,
        }
    }

    /// As a front end gets it: `{"id": …, "arguments": {…}}`, or one key that says what it is.
    pub(super) fn to_json(&self) -> Value {
        match &self.0 {
            Node::Message(id, arguments) => {
                let arguments = Value::from_iter(arguments.iter().map(|(name, argument)| (*name, argument.to_json())));
                json!({ "id": id, "arguments": arguments })
            }
            Node::Count(count) => json!({ "count": count }),
            Node::Case(case) => json!({ "case": case }),
            Node::Text(role, text) => json!({ "role": role, "text": text }),
            Node::List(_, items) => json!({ "list": Value::from_iter(items.iter().map(Phrase::to_json)) }),
            Node::Own(_, phrase) => phrase.to_json(),
        }
    }
}
