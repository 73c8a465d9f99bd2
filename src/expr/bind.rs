//! Checks an expression against the kinds of its columns, once, before any row is looked at.

use super::Function;
use super::ast::{Ast, Call, Form, Name, ParsedExpr};
use super::coerce::{Literal, Typed};
use super::frame::{BoundExpr, Frame, Read, Slot, Step};
use super::node::Node;
use crate::error::{Fault, Span};
use crate::value::arithmetic::Operator;
use crate::value::text::trim;
use crate::value::{Kind, Ratio, Style, Value};

/// A column of the table, or one that the rules define, by its position among those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Source {
    Input(usize),
    New(usize),
}

/// A column as an expression sees it.
#[derive(Clone)]
pub struct Operand {
    pub source: Source,
    pub name: String,
    pub slot: Slot,
    pub style: Style,
    pub traits: Traits,
}

/// What is known of a value besides its kind. A formula hands it on to those that use it.
#[derive(Clone, Default)]
pub struct Traits {
    /// The input column whose cells it is.
    pub input: Option<usize>,
    /// Text in which every cell says yes or no.
    pub only_flags: bool,
    /// For text that can only be one of some literals: those. They are read as whatever they stand beside.
    pub(super) literals: Option<Vec<Literal>>,
}

impl Operand {
    pub fn as_read(&self) -> Read {
        Read { label: self.name.clone(), slot: self.slot, style: self.style.clone(), source: Some(self.source) }
    }
}

impl Traits {
    /// The literals that the value can be, each with its place.
    pub fn literals(&self) -> impl Iterator<Item = (&str, Span)> {
        self.literals.iter().flatten().map(|literal| (literal.text.as_str(), literal.span))
    }

    pub fn of_input(input: usize, only_flags: bool) -> Traits {
        Traits { input: Some(input), only_flags, literals: None }
    }
}

/// What names mean.
pub trait Scope {
    fn frame(&mut self) -> &mut Frame;
    fn column(&mut self, name: &Name) -> Result<Operand, Fault>;
    fn range(&mut self, first: &Name, last: &Name) -> Result<Vec<Operand>, Fault>;
    /// A column as it is grouped by.
    fn group(&mut self, name: &Name) -> Result<Operand, Fault>;
    /// An input column as text, with no word taken for a blank.
    fn as_typed(&mut self, input: usize) -> Slot;
    /// Whether the rules say that this word means "no result".
    fn is_blank_word(&self, text: &str) -> bool;
}

/// Binds one expression.
pub struct Binder<'a> {
    pub(super) scope: &'a mut dyn Scope,
    pub(super) steps: Vec<(Slot, Step)>,
    pub(super) reads: Vec<Read>,
    sources: Vec<Source>,
}

impl<'a> Binder<'a> {
    pub fn new(scope: &'a mut dyn Scope) -> Binder<'a> {
        Binder { scope, steps: Vec::new(), reads: Vec::new(), sources: Vec::new() }
    }

    pub fn formula(mut self, expr: &ParsedExpr) -> Result<(BoundExpr, Traits), Fault> {
        let typed = self.bind(&expr.ast)?;
        let traits = typed.traits.clone();
        Ok((self.finish(expr, typed), traits))
    }

    pub fn condition(mut self, expr: &ParsedExpr) -> Result<BoundExpr, Fault> {
        let node = self.flag(&expr.ast)?;
        Ok(self.finish(expr, Typed::new(node, Kind::Flag, expr.ast.span)))
    }

    pub fn number(mut self, expr: &ParsedExpr) -> Result<BoundExpr, Fault> {
        let node = self.bind(&expr.ast)?.into_kind(&Kind::Number, self.scope)?;
        Ok(self.finish(expr, Typed::new(node, Kind::Number, expr.ast.span)))
    }

    /// A column to group rows by.
    pub fn group(mut self, name: &Name) -> Result<BoundExpr, Fault> {
        let operand = self.scope.group(name)?;
        let ast = Ast { form: Form::Name(name.clone()), span: name.span };
        let expr = ParsedExpr { ast, text: operand.name.clone() };
        let typed = self.operand(operand, name.span).comparable();
        Ok(self.finish(&expr, typed))
    }

    pub(super) fn finish(mut self, expr: &ParsedExpr, typed: Typed) -> BoundExpr {
        let bare = self.sources.first().copied().filter(|_| matches!(expr.ast.form, Form::Name(_)));
        let mut seen = std::collections::HashSet::new();
        self.reads.retain(|read| seen.insert(read.label.clone()));
        self.sources.sort_unstable();
        self.sources.dedup();
        let Binder { steps, reads, sources, .. } = self;
        let gathering = match &expr.ast.form {
            // A mean's steps end with its sum, its count and their quotient.
            Form::Call(Call { within: Some(_), function: Function::Mean, .. }) => steps.len().checked_sub(3),
            Form::Call(Call { within: Some(_), function, .. }) if *function != Function::Count => {
                steps.len().checked_sub(1)
            }
            _ => None,
        };
        BoundExpr {
            text: expr.text.clone(),
            span: expr.ast.span,
            style: typed.style,
            reads,
            sources,
            bare,
            steps,
            gathering,
            node: typed.node,
        }
    }

    pub(super) fn operand(&mut self, operand: Operand, span: Span) -> Typed {
        self.sources.push(operand.source);
        self.reads.push(operand.as_read());
        Typed { node: Node::Column(operand.slot), style: operand.style, traits: operand.traits, span }
    }

    pub(super) fn groups(&mut self, names: &[Name]) -> Result<Vec<(Node, Kind)>, Fault> {
        let group = |name: &Name| {
            let operand = self.scope.group(name)?;
            let typed = self.operand(operand, name.span).comparable();
            Ok((typed.node, typed.style.kind))
        };
        names.iter().map(group).collect()
    }

    pub(super) fn step(&mut self, step: Step) -> Slot {
        let slot = self.scope.frame().reserve();
        self.steps.push((slot, step));
        slot
    }

    /// A node that can be used many times and is worked out once.
    pub(super) fn shared(&mut self, node: Node) -> Node {
        if matches!(node, Node::Constant(_) | Node::Column(_)) {
            node
        } else {
            Node::Column(self.step(Step::Shared(node)))
        }
    }

    pub(super) fn flag(&mut self, ast: &Ast) -> Result<Node, Fault> {
        self.bind(ast)?.into_kind(&Kind::Flag, self.scope)
    }

    /// Binds arguments, with each range spelled out.
    pub(super) fn list(&mut self, arguments: &[Ast]) -> Result<Vec<Typed>, Fault> {
        let mut values = Vec::new();
        for argument in arguments {
            match &argument.form {
                Form::Range(first, last) => {
                    let operands = self.scope.range(first, last)?;
                    values.extend(operands.into_iter().map(|operand| self.operand(operand, argument.span)));
                }
                _ => values.push(self.bind(argument)?),
            }
        }
        Ok(values)
    }

    pub(super) fn bind(&mut self, ast: &Ast) -> Result<Typed, Fault> {
        let span = ast.span;
        let mut flags = |parts: &[Ast]| parts.iter().map(|part| self.flag(part)).collect::<Result<Vec<_>, _>>();
        let (node, kind) = match &ast.form {
            Form::All(parts) => (Node::All(flags(parts)?), Kind::Flag),
            Form::Any(parts) => (Node::Any(flags(parts)?), Kind::Flag),
            Form::Number { value, .. } => (Node::Constant(Some(value.clone())), Kind::Number),
            Form::Flag(flag) => (Node::Constant(Some(Value::whole(i64::from(*flag)))), Kind::Flag),
            Form::Text(text) if !trim(text).is_empty() => return Ok(Typed::literal(text, span, self.scope)),
            Form::Blank | Form::Text(_) => (Node::Constant(None), Kind::Blank),
            // The parser lets a range stand only in a list.
            Form::Name(name) | Form::Range(name, _) => {
                return self.scope.column(name).map(|operand| self.operand(operand, span));
            }
            Form::Negate(inner) => {
                let inner = self.bind(inner)?.into_amount()?;
                (Node::Negate(inner.node.into()), inner.style.kind)
            }
            Form::Chain(first, rest) => self.chain(first, rest)?,
            Form::Not(inner) => (Node::Not(self.flag(inner)?.into()), Kind::Flag),
            Form::Equals(left, values) => (self.equals(left, values)?, Kind::Flag),
            Form::Compare(comparison, a, b) => (self.compare(*comparison, a, b)?, Kind::Flag),
            Form::IsBlank(inner) => (Node::IsBlank(self.bind(inner)?.node.into()), Kind::Flag),
            Form::Call(call @ Call { function: Function::Round(rounding), .. }) => {
                let inner = self.bind(&call.arguments[0])?.into_amount()?;
                let places = call.arguments.get(1).and_then(Ast::whole_number).unwrap_or(0) as i32;
                let mut rounded = Typed::new(Node::Round(inner.node.into(), *rounding, places), inner.style.kind, span);
                rounded.style.places = Some(places.max(0) as u32);
                return Ok(rounded);
            }
            Form::Call(call) => return self.call(call, span),
        };
        Ok(Typed::new(node, kind, span))
    }

    fn chain(&mut self, first: &Ast, rest: &[(Operator, Ast)]) -> Result<(Node, Kind), Fault> {
        let head = self.bind(first)?.into_quantity()?;
        let (mut kind, mut terms) = (head.style.kind, Vec::new());
        for (operator, ast) in rest {
            let term = self.bind(ast)?.into_quantity()?;
            kind = result_of(&kind, *operator, &term.style.kind)
                .map_err(|fault| fault.at_span(first.span.to(ast.span)))?;
            // Dividing by 2 or by 100 is multiplying by a decimal, which needs no ratios.
            let reciprocal = match (operator, &term.node) {
                (Operator::Divide, Node::Constant(Some(value))) if !value.is_zero() => {
                    Some(Value::from_ratio(Ratio::ONE / value.ratio()))
                }
                _ => None,
            };
            terms.push(match reciprocal {
                Some(decimal @ Value::Scaled(..)) => (Operator::Multiply, Node::Constant(Some(decimal))),
                _ => (*operator, term.node),
            });
        }
        Ok((Node::Chain(head.node.into(), terms), kind))
    }
}

fn result_of(a: &Kind, operator: Operator, b: &Kind) -> Result<Kind, Fault> {
    use Kind::*;
    use Operator::*;
    Ok(match (a, operator, b) {
        (Blank, _, _) | (_, _, Blank) => Blank,
        (Number, _, Number) | (Number | Time, Divide, Time) => Number,
        (Number | Time, Add | Subtract, Number | Time) | (Date, Subtract, Date) => Time,
        (Time, Multiply | Divide, Number) | (Number, Multiply, Time) => Time,
        (Date, Add | Subtract, Time) | (Time, Add, Date) => Date,
        _ => {
            let (a, b) = (a.noun(), b.noun());
            let (message, help) = match operator {
                Add => (
                    format!("{b} cannot be added to {a}"),
                    "a date takes a time: date + 7 * '24:00:00' is a week later",
                ),
                Subtract => {
                    (format!("{b} cannot be taken from {a}"), "from a date take a date, or a time such as '24:00:00'")
                }
                Multiply | Divide => (
                    format!("{a} cannot be multiplied or divided by {b}"),
                    "time / '0:01' is the time as a number of seconds",
                ),
            };
            return Err(Fault::rules(Span::default(), message).with_help(help));
        }
    })
}
