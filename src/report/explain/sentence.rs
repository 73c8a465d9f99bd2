//! Words with gaps. The results page keeps each wording once, and for each row only what fills the gaps.

use crate::ids::{ColumnRef, Row};
use std::fmt;

pub enum Piece {
    /// The same for many rows.
    Words(String),
    /// This row's own, such as its distance from a cut-off.
    Fill(String),
    /// What a column holds in some row, which a page can take from its table.
    Cell { row: Row, column: ColumnRef, text: String },
}

#[derive(Default)]
pub struct Sentence(pub Vec<Piece>);

impl Sentence {
    pub fn say(&mut self, words: impl AsRef<str>) -> &mut Sentence {
        match self.0.last_mut() {
            Some(Piece::Words(said)) => said.push_str(words.as_ref()),
            _ => self.0.push(Piece::Words(words.as_ref().to_owned())),
        }
        self
    }

    pub fn fill(&mut self, text: impl Into<String>) -> &mut Sentence {
        self.0.push(Piece::Fill(text.into()));
        self
    }

    /// A value in `row`, which is a cell if it has a `column`.
    pub fn value(&mut self, row: Row, column: Option<ColumnRef>, text: String) -> &mut Sentence {
        match column {
            _ if text.is_empty() => return self.say("blank"),
            Some(column) => self.0.push(Piece::Cell { row, column, text }),
            None => self.0.push(Piece::Fill(text)),
        }
        self
    }

    /// Makes words of a last piece that is a cell which a whole group's reasons name, so that a page has it once.
    pub fn make_common(&mut self) {
        if let Some(Piece::Cell { text, .. }) = self.0.pop_if(|last| matches!(last, Piece::Cell { .. })) {
            self.say(text);
        }
    }

    /// Says `joint` unless this is the start.
    pub fn then(&mut self, joint: &str) -> &mut Sentence {
        if self.0.is_empty() { self } else { self.say(joint) }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(Piece::Words(text) | Piece::Fill(text) | Piece::Cell { text, .. })| f.write_str(text))
    }
}
