//! One row, as the sentences about it need it. `facts.rs`, `working.rs` and `results.rs` add to it.

use super::phrases::name;
use super::sentence::{Sentence, words};
use crate::engine::record::Record;
use crate::expr::{BoundExpr, Element, Outline, Term};
use crate::ids::{ColumnRef, Row};
use crate::value::text::read_flag;
use crate::value::{Kind, Ratio, Style, Value};

#[derive(Clone, Copy)]
pub struct RowWords<'a> {
    pub record: &'a Record,
    pub row: Row,
}

impl RowWords<'_> {
    pub fn value(self, outline: &Outline) -> Option<Value> {
        outline.value(&self.record.frame, self.row)
    }

    pub fn holds(self, condition: &Outline) -> bool {
        let text = condition.style.show(self.value(condition).as_ref(), &self.record.frame.words);
        read_flag(&text) == Some(true)
    }

    /// The condition, if it is known and the row does not meet it.
    pub fn failed(self, condition: &Option<BoundExpr>) -> Option<&BoundExpr> {
        condition.as_ref().filter(|it| self.record.knows(it) && !self.record.frame.is_true(&it.term, self.row))
    }

    /// As the table has it.
    pub fn term(self, term: &Term) -> Sentence {
        match term.column {
            Some(_) => Sentence::value(self.row, term.column, self.record.text(term, self.row)),
            None => Sentence::fill(self.record.rough(&term.style, self.record.frame.value(term, self.row).as_ref())),
        }
    }

    /// Its cells in some columns, as a name. A bare number says what it is, as in `bib 12`.
    pub fn called(self, columns: impl IntoIterator<Item = ColumnRef>) -> Sentence {
        let cell = |column: ColumnRef| {
            let text = Some(self.record.column_text(column, self.row)).filter(|text| !text.is_empty())?;
            let kind = if text.contains(char::is_alphabetic) {
                String::new()
            } else {
                self.record.spoken(self.record.name(column))
            };
            Some(Sentence::from(kind).joined(" ", Sentence::value(self.row, Some(column), text)))
        };
        columns.into_iter().filter_map(cell).fold(Sentence::default(), |name, more| name.joined(" ", more))
    }

    /// Just the value.
    pub fn shown(self, outline: &Outline) -> Sentence {
        match &outline.element {
            Element::Column(term) => self.term(term),
            _ if outline.is_constant => name(self.record, outline).into(),
            _ => Sentence::fill(self.record.rough(&outline.style, self.value(outline).as_ref())),
        }
    }

    /// `age (23)`, or for a constant just `20`.
    pub fn named(self, outline: &Outline) -> Sentence {
        match outline.is_constant {
            true => self.shown(outline),
            false => words![name(self.record, outline), " (", self.shown(outline), ")"],
        }
    }

    /// How far apart two numbers or times are.
    pub fn gap(self, kind: &Kind, a: Option<Value>, b: Option<Value>) -> Option<Sentence> {
        let gap = a.filter(|_| kind.is_amount())?.ratio() - b?.ratio();
        let gap = Value::from_ratio(if gap < Ratio::ZERO { -gap } else { gap });
        Some(Sentence::fill(self.record.rough(&Style::of(kind.clone()), Some(&gap))))
    }
}
