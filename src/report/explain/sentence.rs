//! Words with gaps. The results page keeps each wording once, and for each row only what fills the gaps.

use std::fmt;

use crate::ids::{ColumnRef, Row};
use crate::wording::{brief, capitalised, thousands};

#[derive(Clone)]
pub enum Piece {
    /// The same for many rows.
    Words(String),
    /// This row's own, such as its distance from a cut-off.
    Fill(String),
    /// What a column holds in some row, which a page can take from its table.
    Cell { row: Row, column: ColumnRef, text: String },
}

#[derive(Clone, Default)]
pub struct Sentence(pub Vec<Piece>);

/// Strings and sentences, one after another.
macro_rules! words {
    ($($part:expr),+ $(,)?) => {
        $crate::report::explain::sentence::Sentence::default()$(.and($part))+
    };
}
pub(super) use words;

impl<T: AsRef<str>> From<T> for Sentence {
    fn from(words: T) -> Sentence {
        Sentence(Vec::from_iter((!words.as_ref().is_empty()).then(|| Piece::Words(words.as_ref().to_owned()))))
    }
}

impl Sentence {
    pub fn fill(text: impl Into<String>) -> Sentence {
        Sentence(vec![Piece::Fill(text.into())])
    }

    /// A value in `row`, which is a cell if it has a `column`.
    pub fn value(row: Row, column: Option<ColumnRef>, text: String) -> Sentence {
        match column {
            _ if text.is_empty() => "none".into(),
            Some(column) if text.len() <= 80 => Sentence(vec![Piece::Cell { row, column, text }]),
            _ => Sentence::fill(brief(&text)),
        }
    }

    /// `a, b and c`; past `most` items, `a, b and 7 more`.
    pub fn list(items: impl ExactSizeIterator<Item = Sentence>, most: usize) -> Sentence {
        let more = (items.len() > most).then(|| format!("{} more", thousands(items.len() - most)).into());
        let mut all = Vec::from_iter(items.take(most).chain(more));
        let last = all.pop().unwrap_or_default();
        all.into_iter().fold(Sentence::default(), |list, item| list.joined(", ", item)).joined(" and ", last)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn and(mut self, more: impl Into<Sentence>) -> Sentence {
        for piece in more.into().0 {
            match (self.0.last_mut(), piece) {
                (Some(Piece::Words(said)), Piece::Words(words)) => said.push_str(&words),
                (_, piece) => self.0.push(piece),
            }
        }
        self
    }

    /// With `joint` between the two, unless one is empty.
    pub fn joined(self, joint: &str, more: impl Into<Sentence>) -> Sentence {
        let more = more.into();
        if self.is_empty() || more.is_empty() { self.and(more) } else { self.and(joint).and(more) }
    }

    pub fn capitalised(mut self) -> Sentence {
        if let Some(Piece::Words(words) | Piece::Fill(words)) = self.0.first_mut() {
            *words = capitalised(words);
        }
        self
    }

    /// Adds a whole sentence, and gives it its capital letter and its full stop.
    pub fn add(&mut self, clause: impl Into<Sentence>) {
        let clause = clause.into();
        if !clause.is_empty() {
            *self = std::mem::take(self).joined(" ", clause.capitalised().and("."));
        }
    }

    /// As plain words, for what a whole group's reasons say alike, so that a page has it once.
    pub fn common(self) -> Sentence {
        self.to_string().into()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(Piece::Words(text) | Piece::Fill(text) | Piece::Cell { text, .. })| f.write_str(text))
    }
}
