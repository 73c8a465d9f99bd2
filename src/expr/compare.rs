//! Binds comparisons.

use super::ast::{Ast, Comparison, Form};
use super::bind::Binder;
use super::coerce::{Typed, common_kind, no_common_order};
use super::node::Node;
use crate::error::Fault;
use crate::value::Kind;
use crate::value::text::trim;

impl Binder<'_> {
    pub(super) fn equals(&mut self, left: &Ast, values: &[Ast]) -> Result<Node, Fault> {
        let mut left = self.bind(left)?;
        if values.len() > 1 {
            left.node = self.shared(left.node);
        }
        let mut tests = Vec::new();
        for value in values {
            if matches!(&value.form, Form::Text(text) if trim(text).is_empty()) {
                // As in a spreadsheet, `x = ''` asks whether the cell is empty.
                let cell = left
                    .traits
                    .input
                    .map_or_else(|| left.node.clone(), |input| Node::Column(self.scope.as_typed(input)));
                tests.push(Node::IsBlank(cell.into()));
                continue;
            }
            let value = self.bind(value)?;
            let (a, b) = (self.for_literal(&left, &value), self.for_literal(&value, &left));
            tests.push(self.pair(Comparison::Equal, a, b)?);
        }
        Ok(if tests.len() == 1 { tests.remove(0) } else { Node::Any(tests) })
    }

    /// The cells as typed, if `value` is an input column and `other` a literal that no value of it can equal.
    fn for_literal(&mut self, value: &Typed, other: &Typed) -> Typed {
        let kind = value.kind();
        let as_typed = other.literals().iter().any(|literal| match kind {
            _ if self.scope.is_blank_word(&literal.text) => true,
            Kind::Text | Kind::List(_) => false,
            Kind::Blank => true,
            Kind::Flag => literal.read_as(kind).is_err(),
            _ => !literal.is_quantity(),
        });
        match value.traits.input {
            Some(input) if as_typed => Typed::new(Node::Column(self.scope.as_typed(input)), Kind::Text, value.span),
            _ => value.clone(),
        }
    }

    pub(super) fn compare(&mut self, comparison: Comparison, a: &Ast, b: &Ast) -> Result<Node, Fault> {
        let (a, b) = (self.bind(a)?, self.bind(b)?);
        let has_list = [&a, &b].iter().any(|side| matches!(side.kind(), Kind::List(_)));
        if has_list && common_kind([&a, &b].into_iter())? == Kind::Text {
            return Err(no_common_order(a.span.to(b.span)));
        }
        self.pair(comparison, a, b)
    }

    fn pair(&mut self, comparison: Comparison, a: Typed, b: Typed) -> Result<Node, Fault> {
        let kind = common_kind([&a, &b].into_iter())?;
        let is_day = |side: &Typed| {
            !side.literals().is_empty() && side.literals().iter().all(|literal| !literal.text.contains(':'))
        };
        let by_day = kind == Kind::Date && (is_day(&a) || is_day(&b));
        let mut side = |typed: Typed| {
            let (span, needs_midnight) = (typed.span, by_day && !is_day(&typed));
            let node = Typed::new(typed.into_kind(&kind, self.scope)?, kind.clone(), span).comparable().node;
            Ok::<_, Fault>(if needs_midnight { Node::Midnight(node.into()) } else { node })
        };
        let both = Box::new([side(a)?, side(b)?]);
        Ok(if kind == Kind::Text { Node::CompareText(comparison, both) } else { Node::Compare(comparison, both) })
    }
}
