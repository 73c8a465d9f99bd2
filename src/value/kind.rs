//! What a value stands for.

use super::text;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Holds no value at all, so it fits wherever any kind does.
    Blank,
    Number,
    Time,
    Date,
    Flag,
    Text,
    List(Arc<List>),
}

impl Kind {
    /// The kind as a message names it.
    pub fn noun(&self) -> &'static str {
        match self {
            Kind::Blank => "a blank",
            Kind::Number => "a number",
            Kind::Time => "a time",
            Kind::Date => "a date",
            Kind::Flag => "a flag",
            Kind::Text => "text",
            Kind::List(_) => "a value from a list",
        }
    }

    /// The variant of a message that speaks of this kind.
    pub fn variant(&self) -> &'static str {
        match self {
            Kind::Number => "number",
            Kind::Time => "time",
            Kind::Date => "date",
            Kind::Flag => "flag",
            Kind::List(_) => "list",
            Kind::Blank | Kind::Text => "other",
        }
    }

    /// Numbers and times, which can be added up.
    pub fn is_amount(&self) -> bool {
        matches!(self, Kind::Number | Kind::Time)
    }
}

/// The allowed values of a column, from first to last.
#[derive(Clone, Debug, Default)]
pub struct List {
    names: Vec<String>,
    positions: HashMap<String, usize>,
    /// Whether it is the labels of a `band`, which other labels may join. A declared list refuses them as misspelt.
    pub is_labels: bool,
    /// Whether the rules look for particular values of it, and do not just sort by it. Only a message asks.
    pub is_tested: bool,
}

impl PartialEq for List {
    fn eq(&self, other: &List) -> bool {
        (&self.names, self.is_labels) == (&other.names, other.is_labels)
    }
}

impl List {
    pub fn of_labels<'a>(labels: impl Iterator<Item = &'a str>) -> List {
        let mut list = List { is_labels: true, ..List::default() };
        labels.for_each(|label| _ = list.add(label));
        list
    }

    /// The position of `name`, which is added at the end if it is new.
    pub fn add(&mut self, name: &str) -> usize {
        *self.positions.entry(text::fold(name).into_owned()).or_insert_with(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        })
    }

    /// Lets `name` find the value at `position` too, unless it already finds one. It is never shown.
    pub fn add_other_name(&mut self, name: &str, position: usize) {
        self.positions.entry(text::fold(name).into_owned()).or_insert(position);
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(&*text::fold(name)).copied()
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }
}
