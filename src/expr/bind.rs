//! Checks an expression against the kinds of its columns, once, before any row is looked at. This file walks the
//! tree; `call.rs`, `chain.rs` and `compare.rs` each put one node together from parts that are bound already.

use super::ast::{Ast, Call, Form, Mention, Name, ParsedExpr, ParsedKey};
use super::bound::{BoundExpr, BoundKey};
use super::coerce::Typed;
use super::draft::Draft;
use super::node::Node;
use super::scope::{Scope, Traits};
use super::signature::{Param, Returns};
use super::{call, chain, compare};
use crate::message::Fault;
use crate::value::text::trim;
use crate::value::{Kind, Value};

/// Binds one expression.
pub struct Binder<'a>(Draft<'a>);

impl<'a> Binder<'a> {
    pub fn new(scope: &'a mut dyn Scope) -> Binder<'a> {
        Binder(Draft::new(scope))
    }

    pub fn formula(mut self, expr: &ParsedExpr) -> Result<(BoundExpr, Traits), Fault> {
        let typed = self.bind(&expr.ast)?;
        let traits = typed.traits.clone();
        let expr = self.0.finish(expr, typed);
        let is_gap = expr.is_gap;
        Ok((expr, Traits { is_gap, ..traits }))
    }

    /// An expression that must be of this kind.
    pub fn of_kind(mut self, expr: &ParsedExpr, kind: Kind) -> Result<BoundExpr, Fault> {
        let typed = self.bind(&expr.ast)?.into_kind(&kind, self.0.scope)?;
        Ok(self.0.finish(expr, typed))
    }

    /// A column to group rows by.
    pub fn group(mut self, name: &Name) -> BoundExpr {
        let typed = self.0.read(Mention::Group(name), name.span).remove(0).comparable();
        let ast = Ast { form: Form::Name(name.clone()), span: name.span };
        let text = self.0.reads[0].label.clone();
        self.0.finish(&ParsedExpr { ast, text }, typed)
    }

    pub fn key(mut self, ParsedKey { expr, direction }: &ParsedKey) -> Result<BoundKey, Fault> {
        let Some(call) = expr.ast.as_countback() else {
            let typed = self.bind(&expr.ast)?.comparable();
            return Ok(BoundKey::new(self.0.finish(expr, typed), *direction));
        };
        let mut arguments = self.arguments(call)?;
        let source = arguments.last().and_then(|(_, value)| value.traits.source);
        let kind = call::coerce(&mut self.0, &mut arguments)?;
        let within = call.within.as_ref().map(|names| self.0.within(names));
        if within.is_some() {
            self.0.note_gathered(call, source);
        }
        let values = arguments.into_iter().map(|(_, value)| value.node).collect();
        let typed = self.0.outline(&expr.ast, 0, Typed::new(Node::Constant(None), kind, expr.ast.span));
        let expr = self.0.finish(expr, typed);
        Ok(BoundKey { expr, direction: *direction, countback: Some((values, within)) })
    }

    /// With each range spelled out.
    fn arguments(&mut self, call: &Call) -> Result<Vec<(Param, Typed)>, Fault> {
        let mut arguments = Vec::new();
        for (param, argument) in call.params() {
            let known = self.0.columns.len();
            let mut values = match &argument.form {
                Form::Range(first, last) => self.0.read(Mention::Range(first, last), argument.span),
                // Elsewhere text of spaces alone is a blank.
                Form::Text(text)
                    if call.function.returns == Returns::Text && param == Param::Written && !text.is_empty() =>
                {
                    let typed = Typed::literal(text, argument.span, self.0.scope);
                    vec![self.0.outline(argument, self.0.outlines.len(), typed)]
                }
                _ => vec![self.bind(argument)?],
            };
            let columns = &self.0.columns[known..];
            let is_one_each = values.len() == columns.len() || columns.iter().all(|column| *column == columns[0]);
            for (at, value) in values.iter_mut().enumerate() {
                value.traits.source = columns.get(at).copied().filter(|_| is_one_each);
            }
            arguments.extend(values.into_iter().map(|value| (param, value)));
        }
        Ok(arguments)
    }

    fn bind(&mut self, ast: &Ast) -> Result<Typed, Fault> {
        let known = self.0.outlines.len();
        let typed = self.bind_form(ast)?;
        Ok(if let Form::Name(_) | Form::Range(..) = ast.form { typed } else { self.0.outline(ast, known, typed) })
    }

    fn bind_form(&mut self, ast: &Ast) -> Result<Typed, Fault> {
        let span = ast.span;
        let constant = |value, kind| Ok(Typed::new(Node::Constant(value), kind, span));
        let flag = |node| Typed::new(node, Kind::Flag, span);
        match &ast.form {
            Form::Number { value, .. } => constant(Some(value.clone()), Kind::Number),
            Form::Flag(flag) => constant(Some(Value::whole(i64::from(*flag))), Kind::Flag),
            Form::Text(text) if !trim(text).is_empty() => Ok(Typed::literal(text, span, self.0.scope)),
            Form::Blank | Form::Text(_) => constant(None, Kind::Blank),
            Form::Field => Ok(Typed::new(Node::Column(self.0.scope.field()), Kind::Number, span)),
            // The parser lets a range stand only in a list.
            Form::Name(name) | Form::Range(name, _) => Ok(self.0.read(Mention::Value(name), span).remove(0)),
            Form::Chain(first, rest) => {
                let first = self.bind(first)?;
                chain::chain(first, rest.iter().map(|(operator, term)| Ok((*operator, self.bind(term)?))), span)
            }
            Form::Equals(left, values) => {
                let left = self.bind(left)?;
                let is_empty = |value: &Ast| matches!(&value.form, Form::Text(text) if trim(text).is_empty());
                let values =
                    values.iter().map(|value| self.bind(value).map(|typed| (!is_empty(value)).then_some(typed)));
                let values = values.collect::<Result<_, _>>()?;
                compare::equals(&mut self.0, left, values).map(flag)
            }
            Form::Compare(comparison, a, b) => {
                let (a, b) = (self.bind(a)?, self.bind(b)?);
                compare::in_order(&mut self.0, *comparison, a, b).map(flag)
            }
            Form::Call(call) => {
                let known_reads = self.0.reads.len();
                let arguments = self.arguments(call)?;
                call::call(&mut self.0, call, arguments, known_reads, span)
            }
        }
    }
}
