//! One row, as the sentences about it need it. `facts.rs`, `working.rs` and `results.rs` add to it.

use super::names::{name, plain_name};
use crate::engine::plan::Step;
use crate::engine::record::Record;
use crate::expr::{BoundExpr, Element, Outline, Term};
use crate::ids::{ColumnRef, Row};
use crate::message::{Origin, Phrase};
use crate::report::naming::whole_cell;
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

    /// What a column holds, which a page can take from its table.
    fn cell(self, column: ColumnRef, text: String) -> Phrase {
        if text.is_empty() { say!("value-none") } else { whole_cell(self.row, column, text) }
    }

    /// The same, with words in place of a formula's `true` and `false`.
    pub fn column(self, column: ColumnRef, text: String) -> Phrase {
        let is_flag =
            |new| matches!(&self.record.plan.steps[new], Some(Step::Formula(it)) if it.term.style.kind == Kind::Flag);
        match column.as_new().filter(|new| is_flag(*new)).and_then(|_| read_flag(&text).filter(|_| !text.is_empty())) {
            Some(holds) => say!("value-flag", holds = Phrase::flag(holds)),
            None => self.cell(column, text),
        }
    }

    /// A value that this row has, and that no cell holds.
    pub fn rough(self, style: &Style, value: Option<Value>) -> Phrase {
        self.record.rough_value(style, value.as_ref()).with_origin(Origin::Row)
    }

    /// As the table has it.
    pub fn term(self, term: &Term) -> Phrase {
        match term.column {
            Some(column) => self.column(column, self.record.text(term, self.row)),
            None => self.rough(&term.style, self.record.frame.value(term, self.row)),
        }
    }

    /// Just the value.
    pub fn shown(self, outline: &Outline) -> Phrase {
        match &outline.element {
            Element::Column(term) => self.term(term),
            _ if outline.is_constant => name(self.record, outline),
            _ => self.rough(&outline.style, self.value(outline)),
        }
    }

    /// `age (23)`; for a constant, or for what has no plain name, just `20`.
    pub fn named(self, outline: &Outline) -> Phrase {
        match Some(outline).filter(|it| !it.is_constant).and_then(|it| plain_name(self.record, it)) {
            Some(name) => with_value(name, self.shown(outline)),
            None => self.shown(outline),
        }
    }

    /// How far apart two numbers or times are.
    pub fn gap(self, kind: &Kind, a: Option<Value>, b: Option<Value>) -> Option<Phrase> {
        let gap = a.filter(|_| kind.is_amount())?.ratio() - b?.ratio();
        Some(self.rough(&Style::of(kind.clone()), Some(Value::from_ratio(if gap < Ratio::ZERO { -gap } else { gap }))))
    }
}

pub fn with_value(name: Phrase, value: Phrase) -> Phrase {
    say!("name-with-value", name = name, value = value)
}
