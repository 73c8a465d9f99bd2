//! What is known of a column besides its cells.

use std::sync::Arc;

use super::matched::Among;
use super::reading::Reading;
use crate::ids::NewColumn;
use crate::message::Span;
use crate::value::notation::Notation;
use crate::value::text::name_key;
use crate::value::{Column, Style};

#[derive(Clone, Debug)]
pub struct Heading {
    /// As the file spells it.
    pub name: String,
    /// What the rules call it, as a `name_key`.
    pub key: String,
    /// Its place among the cells of a row.
    pub field: usize,
    /// For a column that came as values. Its cells in the text are empty.
    pub typed: Option<TypedColumn>,
    /// Where that is known without a look at the cells.
    pub notation: Option<Notation>,
    pub role: Role,
    /// Which column it is of the table as that was read.
    pub original: Option<usize>,
    /// The type that the rules give it.
    pub declared: Option<Reading>,
    /// One for all rows, or one for each part of an unfolded column.
    pub defaults: Vec<Option<Arc<DefaultCell>>>,
    /// For an unfolded column, the header that filled each part.
    pub unfolded_from: Vec<String>,
    /// Whether a workbook hides it, or any column that was stacked or unfolded into it.
    pub is_hidden: bool,
    /// Whether `publish` leaves it out.
    pub is_private: bool,
    /// What a role of several columns made of it.
    pub many: Option<Among>,
    /// Whether it is the blank column of an optional role that no table fills.
    pub is_missing: bool,
}

#[derive(Clone, Debug)]
pub struct TypedColumn {
    pub values: Arc<Column>,
    /// Of a number, a time, a date or a flag.
    pub style: Style,
}

impl Heading {
    pub fn new(name: &str, field: usize) -> Heading {
        Heading {
            name: name.to_owned(),
            key: name_key(name),
            field,
            typed: None,
            notation: None,
            role: Role::Own,
            original: None,
            declared: None,
            defaults: Vec::new(),
            unfolded_from: Vec::new(),
            is_hidden: false,
            is_private: false,
            many: None,
            is_missing: false,
        }
    }

    /// The key of the role of several columns that it is one of.
    pub fn taken_for(&self) -> Option<&str> {
        self.many.as_ref().filter(|mark| mark.is_taken()).map(|mark| mark.role.as_str())
    }

    /// For when another table's column fills its role. It is then known by its header, unless that is the role's name.
    pub fn give_up_role(&mut self) {
        self.key = Some(name_key(&self.name)).filter(|own| *own != self.key).unwrap_or_default();
    }

    /// What to write for it in the rules: its header, unless it fills a role or was given another name.
    pub fn name_in_rules(&self) -> &str {
        if self.key.is_empty() || self.key == name_key(&self.name) { &self.name } else { &self.key }
    }

    pub fn is_joined(&self) -> bool {
        matches!(self.role, Role::Joined(_))
    }

    pub fn has_default(&self) -> bool {
        self.defaults.iter().any(Option::is_some)
    }
}

/// How a column came to be in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Own,
    /// The first of several files lacks it, or all do.
    Later,
    /// Unfolding has used it up. It is kept only because it is part of the id.
    Gone,
    /// This join brought it in. Its `field` is then which column of that table it is.
    Joined(NewColumn),
}

/// What `input.default` says that an empty cell counts as.
#[derive(Debug)]
pub struct DefaultCell {
    pub text: String,
    pub span: Span,
}
