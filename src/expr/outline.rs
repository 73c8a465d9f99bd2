//! An expression as its author sees it, with a way to the value of each part in any one row. Reasons are made from it.
//! The tree that runs would not do: it has lost names, and has steps that nobody wrote.

use std::sync::{Arc, PoisonError};

use super::ast::{Ast, Comparison, Form};
use super::fold::Aggregate;
use super::frame::{Frame, Gathered, Term};
use super::node::{Node, Within, groups};
use super::signature::{Body, Signature};
use super::statistic::Statistic;
use crate::ids::{Id, Row};
use crate::value::{Column, Operator, Ratio, Sets, Style, Value};

pub struct Outline {
    pub element: Element,
    /// With each range spelled out.
    pub parts: Vec<Outline>,
    pub style: Style,
    /// Whether it names no column.
    pub is_constant: bool,
    /// Whether it depends on the order of the table's rows, as `row` does, and `first` and `list` down a group.
    pub goes_by_row_order: bool,
    node: Node,
}

pub enum Element {
    /// A number, a text or a flag, as a person would write it.
    Written(String),
    Blank,
    Column(Term),
    /// The operators between its parts.
    Chain(Vec<Operator>),
    Equals,
    Compare(Comparison),
    If,
    And,
    Or,
    Not,
    IsBlank,
    Call(&'static Signature, Option<Grouping>),
}

/// What follows `within`.
pub struct Grouping {
    pub columns: Vec<Term>,
    pub(super) within: Within,
}

impl Grouping {
    pub fn groups(&self, frame: &Frame) -> Option<Arc<Sets>> {
        groups(&self.within, frame).ok()
    }
}

impl Element {
    /// `grouping` is that of a call.
    pub(super) fn of(ast: &Ast, grouping: Option<Grouping>) -> Element {
        match &ast.form {
            Form::Number { value, percent: false } => Element::Written(value.to_string()),
            Form::Number { value, percent: true } => {
                Element::Written(format!("{}%", Value::from_ratio(value.ratio() * Ratio::from(100u8))))
            }
            Form::Text(text) if !text.is_empty() => Element::Written(text.clone()),
            Form::Flag(flag) => Element::Written(if *flag { "yes" } else { "no" }.to_owned()),
            // A name has its outline from being read, and no reason quotes a quota.
            Form::Text(_) | Form::Blank | Form::Field | Form::Name(_) | Form::Range(..) => Element::Blank,
            Form::Chain(_, rest) => Element::Chain(rest.iter().map(|(operator, _)| *operator).collect()),
            Form::Equals(..) => Element::Equals,
            Form::Compare(comparison, ..) => Element::Compare(*comparison),
            Form::Call(call) => match call.function.name() {
                "if" => Element::If,
                "and" => Element::And,
                "or" => Element::Or,
                "not" => Element::Not,
                "is blank" => Element::IsBlank,
                _ => Element::Call(call.function, grouping),
            },
        }
    }
}

impl Outline {
    pub(super) fn new(element: Element, parts: Vec<Outline>, style: Style, node: Node) -> Outline {
        let is_row_number = matches!(element, Element::Call(function, _) if matches!(function.body, Body::RowNumber));
        let is_constant = !is_row_number
            && !matches!(element, Element::Column(_) | Element::Call(_, Some(_)))
            && parts.iter().all(|part| part.is_constant);
        let goes_by_row_order = is_row_number
            || parts.iter().any(|part| part.goes_by_row_order)
            || matches!(element, Element::Call(function, Some(_)) if matches!(function.name(), "first" | "list"));
        Outline { element, parts, style, is_constant, goes_by_row_order, node }
    }

    pub(super) fn of_term(term: &Term) -> Outline {
        Outline::new(Element::Column(term.clone()), Vec::new(), term.style.clone(), Node::Column(term.slot))
    }

    pub fn term(&self) -> Option<&Term> {
        if let Element::Column(term) = &self.element { Some(term) } else { None }
    }

    pub fn calls(&self, name: &str) -> bool {
        matches!(self.element, Element::Call(function, _) if function.name() == name)
    }

    /// The whole expression must have run. A branch that a row did not take may fail in it, and is then blank.
    pub fn value(&self, frame: &Frame, row: Row) -> Option<Value> {
        match &self.node {
            Node::Column(slot) => frame.column(*slot).get(row),
            node => node.evaluate(frame, &(row.index()..row.index() + 1)).ok()?.get(0),
        }
    }

    /// Its value in every row; `None` if it fails in some, as a branch that they did not take may.
    pub fn values(&self, frame: &Frame) -> Option<Arc<Column>> {
        self.node.compute(frame).ok()
    }

    /// Whether it is a sum, a mean or the like, which a missing value changes unseen.
    pub fn passes_over_blanks(&self) -> bool {
        let Element::Call(function, _) = self.element else { return false };
        match function.body {
            Body::Fold(Aggregate::Sum) | Body::Mean => true,
            Body::Statistic(statistic) => statistic != Statistic::First,
            _ => false,
        }
    }

    /// The rows in which it is zero.
    pub fn zero_rows(&self, frame: &Frame) -> Vec<Row> {
        let is_zero = |value: Option<Value>| value.is_some_and(|value| value.is_zero());
        if frame.rows == 0 || (self.is_constant && !is_zero(self.value(frame, Row::new(0)))) {
            return Vec::new();
        }
        match self.node.compute(frame) {
            Ok(values) => Row::all(frame.rows).filter(|row| is_zero(values.get(*row))).collect(),
            Err(_) => Row::all(frame.rows).filter(|row| is_zero(self.value(frame, *row))).collect(),
        }
    }

    /// For a call of a group function. It is worked out for all groups at once, since every row will ask.
    pub fn gathered(&self, frame: &Frame) -> Option<Arc<Gathered>> {
        let (Element::Call(function, Some(grouping)), Node::Column(slot)) = (&self.element, &self.node) else {
            return None;
        };
        let known = || frame.gathered.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(gathered) = known().get(slot) {
            return Some(gathered.clone());
        }
        let (groups, values) = (groups(&grouping.within, frame).ok()?, self.parts.last()?.node.compute(frame).ok()?);
        let of_group = |rows: &[Row]| {
            let mut results = Vec::from_iter(rows.iter().filter_map(|row| Some((values.get(*row)?, *row))));
            let dropped =
                function.keeps().map_or(0, |keeps| keeps.drop_first(self.parts[0].value(frame, rows[0]), &mut results));
            (results.into_iter().map(|(_, row)| row).collect(), dropped)
        };
        let gathered = Arc::new(Gathered { groups: groups.iter().map(of_group).collect(), sets: groups.clone() });
        known().insert(*slot, gathered.clone());
        Some(gathered)
    }
}
