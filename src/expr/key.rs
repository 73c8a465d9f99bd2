//! An expression to sort by, and its values.

use super::Function;
use super::ast::{Call, Form, ParsedKey};
use super::bind::Binder;
use super::countback::{Countback, Series};
use super::frame::{BoundExpr, Frame};
use super::node::Node;
use crate::error::Fault;
use crate::order::{Direction, Key};
use crate::value::{Column, Words};
use std::sync::Arc;

pub struct BoundKey {
    pub expression: BoundExpr,
    pub direction: Direction,
    countback: Option<Countback>,
}

pub struct KeyValues {
    /// Equal for rows that this key ties, and blank where it is.
    pub column: Arc<Column>,
    pub key: Key,
    series: Option<Series>,
}

impl Binder<'_> {
    pub fn key(mut self, key: &ParsedKey) -> Result<BoundKey, Fault> {
        let (typed, countback) = match &key.expr.ast.form {
            Form::Call(call @ Call { function: Function::Countback, .. }) => {
                let (values, kind) = self.gathered(call)?;
                let within = call.within.as_ref().map(|names| self.groups(names)).transpose()?;
                (
                    super::coerce::Typed::new(Node::Constant(None), kind, key.expr.ast.span),
                    Some(Countback { values, within }),
                )
            }
            _ => (self.bind(&key.expr.ast)?.comparable(), None),
        };
        Ok(BoundKey { expression: self.finish(&key.expr, typed), direction: key.direction, countback })
    }
}

impl BoundKey {
    pub fn evaluate(&self, frame: &mut Frame) -> Result<KeyValues, Fault> {
        let expression = &self.expression;
        let Some(countback) = &self.countback else {
            let column = expression.evaluate(frame)?;
            let key = Key::ordered(&column, &expression.style.kind, self.direction, &frame.words);
            return Ok(KeyValues { column, key, series: None });
        };
        let standings = expression.prepare(frame).and_then(|()| countback.evaluate(frame, self.direction));
        let (column, series) = standings.map_err(|failure| expression.fault(failure))?;
        let column = Arc::new(column);
        Ok(KeyValues { key: Key::numbers(&column, Direction::Ascending), column, series: Some(series) })
    }

    pub fn is_countback(&self) -> bool {
        self.countback.is_some()
    }

    /// Whether the difference between two rows' values is itself a value.
    pub fn is_amount(&self) -> bool {
        self.countback.is_none() && self.expression.style.kind.is_amount()
    }

    pub fn show(&self, values: &KeyValues, row: usize, words: &Words) -> String {
        let style = &self.expression.style;
        match &values.series {
            Some(series) => series.of(row).map(|value| style.show(Some(&value), words)).collect::<Vec<_>>().join(" "),
            None => style.show(values.column.get(row).as_ref(), words),
        }
    }
}
