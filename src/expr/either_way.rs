//! `countback(attempts) asc if wins = 'lowest'`: a key that runs the other way in the rows that fail a condition.
//!
//! The condition becomes the call's first argument, so that all that looks through an expression finds it.

use super::ast::{Ast, Form, ParsedExpr};
use super::functions::COUNTBACK_IF;
use super::node::Node;
use super::scalar;
use crate::message::{Code, Fault};

impl ParsedExpr {
    /// For a key whose direction holds only where `condition` does.
    pub(super) fn either_way(mut self, condition: Ast) -> Result<ParsedExpr, Fault> {
        let (is_countback, span) = (self.ast.as_countback().is_some(), self.ast.span.to(condition.span));
        let (Form::Call(call), true) = (&mut self.ast.form, is_countback) else {
            return Err(Fault::rules(
                Code::Syntax,
                condition.span,
                "only a countback takes a condition after its direction",
            )
            .with_help("for another key, write \"if(lowest_wins, -result, result) desc\""));
        };
        call.function = &COUNTBACK_IF;
        call.arguments.insert(0, condition);
        self.ast.span = span;
        Ok(self)
    }
}

/// `value`, with the other sign where `condition` fails.
pub fn turned(condition: &Node, value: Node) -> Node {
    Node::call(scalar::first_true, vec![condition.clone(), value.clone(), Node::call(scalar::negate, vec![value])])
}
