//! Checks an expression against the kinds of its columns, once, before any row is looked at. This file walks the
//! tree; `call.rs`, `chain.rs` and `compare.rs` each put one node together from parts that are bound already.

use super::ast::{Ast, Call, Form, Mention, Name, ParsedExpr, ParsedKey};
use super::bound::{BoundExpr, BoundKey};
use super::coerce::Typed;
use super::draft::Draft;
use super::node::Node;
use super::scope::{Scope, Traits};
use super::signature::{Body, Param, Returns};
use super::wanted_text::{self, Beside, as_text, may_be_text};
use super::{call, chain, compare, either_way, standard};
use crate::message::Fault;
use crate::value::text::trim;
use crate::value::{Kind, Value};

/// Binds the part that has this place among several.
type BindPart<'a> = &'a dyn Fn(&mut Binder, usize, &Ast) -> Result<Vec<Typed>, Fault>;

/// Binds one expression.
pub struct Binder<'a>(Draft<'a>);

impl<'a> Binder<'a> {
    pub fn new(scope: &'a mut dyn Scope) -> Binder<'a> {
        Binder(Draft::new(scope))
    }

    pub fn formula(self, expr: &ParsedExpr) -> Result<(BoundExpr, Traits), Fault> {
        let is_text = may_be_text(&expr.ast) && wanted_text::is_text(&[&expr.ast], &[], Beside::Alike);
        self.whole(expr, is_text)
    }

    /// A formula whose result is only ever written out.
    pub fn text(self, expr: &ParsedExpr) -> Result<(BoundExpr, Traits), Fault> {
        self.whole(expr, may_be_text(&expr.ast))
    }

    fn whole(mut self, expr: &ParsedExpr, is_text: bool) -> Result<(BoundExpr, Traits), Fault> {
        let typed = if is_text { self.bind(&as_text(&expr.ast)) } else { self.bind(&expr.ast) }?;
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
        let ast = Ast::new(Form::Name(name.clone()), name.span);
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
        let as_written = (arguments[0].0 == Param::Condition).then(|| arguments.remove(0).1.node);
        let turned = |(_, value): (Param, Typed)| match &as_written {
            Some(condition) => either_way::turned(condition, value.node),
            None => value.node,
        };
        let values = arguments.into_iter().map(turned).collect();
        let typed = self.0.outline(&expr.ast, 0, Typed::new(Node::Constant(None), kind, expr.ast.span));
        let expr = self.0.finish(expr, typed);
        Ok(BoundKey { expr, direction: *direction, countback: Some((values, within)), as_written })
    }

    /// With each range spelled out.
    fn arguments(&mut self, call: &Call) -> Result<Vec<(Param, Typed)>, Fault> {
        let params = Vec::from_iter(call.params());
        let parts = Vec::from_iter(params.iter().map(|(param, argument)| (*argument, *param == Param::Alike)));
        let bound = self.side_by_side(&parts, Beside::Alike, &|binder, at, argument| {
            binder.argument(call, params[at].0, argument)
        })?;
        let with_param = |((param, _), values): ((Param, _), Vec<Typed>)| values.into_iter().map(move |it| (param, it));
        Ok(params.into_iter().zip(bound).flat_map(with_param).collect())
    }

    /// One value, or one for each column of a range.
    fn argument(&mut self, call: &Call, param: Param, argument: &Ast) -> Result<Vec<Typed>, Fault> {
        let known = self.0.columns.len();
        // These two would only read the text again, and no cell is written as `1/12`.
        let takes_text = param == Param::Written && !matches!(call.function.name(), "to_number" | "to_time");
        let mut values = match &argument.form {
            Form::Range(first, last) => self.0.read(Mention::Range(first, last), argument.span),
            // Elsewhere text of spaces alone is a blank.
            Form::Text(text) if call.function.returns == Returns::Text && takes_text && !text.is_empty() => {
                let typed = Typed::literal(text, argument, self.0.scope);
                vec![self.0.outline(argument, self.0.outlines.len(), typed)]
            }
            _ if takes_text && may_be_text(argument) => vec![self.bind(&as_text(argument))?],
            _ => vec![self.bind(argument)?],
        };
        let columns = &self.0.columns[known..];
        let is_one_each = values.len() == columns.len() || columns.iter().all(|column| *column == columns[0]);
        for (at, value) in values.iter_mut().enumerate() {
            value.traits.source = columns.get(at).copied().filter(|_| is_one_each);
        }
        Ok(values)
    }

    /// Binds each of the `parts`, among which those that are marked must come to one kind. Settings among those wait
    /// for the rest, which say whether they are text.
    fn side_by_side(
        &mut self,
        parts: &[(&Ast, bool)],
        beside: Beside,
        bind: BindPart,
    ) -> Result<Vec<Vec<Typed>>, Fault> {
        let waits = Vec::from_iter(parts.iter().map(|(ast, is_alike)| *is_alike && may_be_text(ast)));
        let (waiting, ready): (Vec<_>, Vec<_>) = (0..parts.len()).partition(|at| waits[*at]);
        let (known, mut bound) = (self.0.outlines.len(), vec![Vec::new(); parts.len()]);
        let mut outlines = Vec::from_iter(parts.iter().map(|_| Vec::new()));
        for &at in &ready {
            bound[at] = bind(self, at, parts[at].0)?;
            outlines[at] = self.0.outlines.split_off(known);
        }
        let undecided = Vec::from_iter(waiting.iter().map(|at| parts[*at].0));
        let others = Vec::from_iter(ready.iter().filter(|at| parts[**at].1).flat_map(|at| &bound[*at]));
        let is_text = !undecided.is_empty() && wanted_text::is_text(&undecided, &others, beside);
        for (at, ast) in waiting.into_iter().zip(undecided) {
            bound[at] = if is_text { bind(self, at, &as_text(ast)) } else { bind(self, at, ast) }?;
            outlines[at] = self.0.outlines.split_off(known);
        }
        self.0.outlines.extend(outlines.into_iter().flatten());
        Ok(bound)
    }

    /// The sides of a comparison.
    fn sides(&mut self, comparison: &Ast, beside: Beside) -> Result<Vec<Typed>, Fault> {
        let parts = Vec::from_iter(comparison.children().into_iter().map(|side| (side, true)));
        let bound = self.side_by_side(&parts, beside, &|binder, _, side| Ok(vec![binder.bind(side)?]))?;
        Ok(bound.into_iter().flatten().collect())
    }

    fn bind(&mut self, ast: &Ast) -> Result<Typed, Fault> {
        if let Form::Call(call) = &ast.form
            && let Body::Standard = call.function.body
        {
            return self.bind(&standard::spelled_out(call, ast.span));
        }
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
            Form::Text(text) if !trim(text).is_empty() => Ok(Typed::literal(text, ast, self.0.scope)),
            Form::Blank | Form::Text(_) => constant(None, Kind::Blank),
            Form::Field => Ok(Typed::new(Node::Column(self.0.scope.field()), Kind::Number, span)),
            // The parser lets a range stand only in a list.
            Form::Name(name) | Form::Range(name, _) => Ok(self.0.read(Mention::Value(name), span).remove(0)),
            Form::Chain(first, rest) => {
                let first = self.bind(first)?;
                chain::chain(first, rest.iter().map(|(operator, term)| Ok((*operator, self.bind(term)?))), span)
            }
            Form::Equals(_, values) => {
                let mut sides = self.sides(ast, Beside::Alike)?;
                let left = sides.remove(0);
                let is_empty = |value: &Ast| matches!(&value.form, Form::Text(text) if trim(text).is_empty());
                let values = values.iter().zip(sides).map(|(value, typed)| (!is_empty(value)).then_some(typed));
                compare::equals(&mut self.0, left, values.collect()).map(flag)
            }
            Form::Compare(comparison, ..) => {
                let mut sides = self.sides(ast, Beside::InOrder)?;
                compare::in_order(&mut self.0, *comparison, sides.remove(0), sides.remove(0)).map(flag)
            }
            Form::Call(call) => {
                let known_reads = self.0.reads.len();
                let arguments = self.arguments(call)?;
                call::call(&mut self.0, call, arguments, known_reads, span)
            }
        }
    }
}
