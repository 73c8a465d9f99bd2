//! An expression as it was written.

use super::entry::Entry;
use super::functions::NEGATE;
use super::signature::{Body, Param, Signature};
use crate::message::Span;
use crate::order::Direction;
use crate::value::Operator;
use crate::value::Value;
use crate::value::text::{name_key, trim};
use std::cmp::Ordering;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct ParsedExpr {
    pub ast: Ast,
    /// On one line, for explanations.
    pub text: String,
}

/// An expression to sort by.
#[derive(Clone, Debug)]
pub struct ParsedKey {
    pub expr: ParsedExpr,
    pub direction: Direction,
}

#[derive(Clone, Debug)]
pub struct Ast {
    pub form: Form,
    pub span: Span,
    /// The value of a setting that it stands for.
    pub entry: Option<Arc<Entry>>,
}

/// Runs of operators are lists and not nested pairs, so a sum of 10,000 terms is no deeper than one of two.
#[derive(Clone, Debug)]
pub enum Form {
    Number {
        value: Value,
        percent: bool,
    },
    Text(String),
    Flag(bool),
    Blank,
    /// `n` in a quota.
    Field,
    Name(Name),
    /// An open range ends in [`Name::open_end`]. So does a role of several columns, which is the first name.
    Range(Name, Name),

    Chain(Box<Ast>, Vec<(Operator, Ast)>),

    /// `a = b`, or `a in (b, c)`.
    Equals(Box<Ast>, Vec<Ast>),
    Compare(Comparison, Box<Ast>, Box<Ast>),

    /// Also `or`, `and`, `not`, `is blank` and a minus sign.
    Call(Call),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: &'static Signature,
    pub arguments: Vec<Ast>,
    /// The columns after `within`; none for `within all`.
    pub within: Option<Vec<Name>>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

impl Comparison {
    #[inline]
    pub fn holds(self, ordering: Ordering) -> bool {
        match self {
            Comparison::Less => ordering.is_lt(),
            Comparison::AtMost => ordering.is_le(),
            Comparison::Equal => ordering.is_eq(),
            Comparison::AtLeast => ordering.is_ge(),
            Comparison::Greater => ordering.is_gt(),
        }
    }
}

/// The name of a column in the rules.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub key: String,
    pub span: Span,
}

impl Name {
    pub fn new(text: &str, span: Span) -> Name {
        Name { text: trim(text).to_owned(), key: name_key(text), span }
    }

    /// Stands for the last column in `first..`. Its key is that of a header which is spelled just so.
    pub fn open_end(first: &Name) -> Name {
        Name { text: String::new(), key: format!("{}..", first.key), span: first.span }
    }

    pub fn is_open_end(&self) -> bool {
        self.text.is_empty()
    }
}

/// A place where the rules name a column, or the first and last of several.
#[derive(Clone, Copy, Debug)]
pub enum Mention<'a> {
    Value(&'a Name),
    Group(&'a Name),
    Range(&'a Name, &'a Name),
}

impl Form {
    /// An operator that is a call.
    pub(super) fn operation(function: &'static Signature, arguments: Vec<Ast>) -> Form {
        Form::Call(Call { function, arguments, within: None, text: String::new() })
    }
}

impl Ast {
    pub fn new(form: Form, span: Span) -> Ast {
        Ast { form, span, entry: None }
    }

    pub fn children(&self) -> Vec<&Ast> {
        match &self.form {
            Form::Number { .. }
            | Form::Text(_)
            | Form::Flag(_)
            | Form::Blank
            | Form::Field
            | Form::Name(_)
            | Form::Range(..) => Vec::new(),

            Form::Chain(first, rest) => std::iter::once(&**first).chain(rest.iter().map(|(_, term)| term)).collect(),
            Form::Equals(first, rest) => std::iter::once(&**first).chain(rest).collect(),
            Form::Compare(_, a, b) => vec![a, b],
            Form::Call(Call { arguments: all, .. }) => all.iter().collect(),
        }
    }

    pub fn children_mut(&mut self) -> Vec<&mut Ast> {
        match &mut self.form {
            Form::Chain(first, rest) => {
                std::iter::once(&mut **first).chain(rest.iter_mut().map(|(_, term)| term)).collect()
            }
            Form::Equals(first, rest) => std::iter::once(&mut **first).chain(rest).collect(),
            Form::Compare(_, a, b) => vec![a, b],
            Form::Call(Call { arguments: all, .. }) => all.iter_mut().collect(),
            _ => Vec::new(),
        }
    }

    /// This tree's nodes, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = &Ast> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|ast| pending.extend(ast.children().into_iter().rev())))
    }

    pub fn mentions(&self) -> impl Iterator<Item = Mention<'_>> {
        self.walk().flat_map(|ast| match &ast.form {
            Form::Name(name) => vec![Mention::Value(name)],
            Form::Range(first, last) => vec![Mention::Range(first, last)],
            Form::Call(Call { within: Some(names), .. }) => names.iter().map(Mention::Group).collect(),
            _ => Vec::new(),
        })
    }

    /// The columns whose cells may be its value, or a part of its text.
    pub fn handed_on(&self) -> Vec<Mention<'_>> {
        let arguments = match &self.form {
            Form::Name(_) | Form::Range(..) => return self.mentions().collect(),
            Form::Call(Call { function, arguments, .. }) => match function.name() {
                "if" => {
                    let (branches, last) = arguments.as_chunks::<2>();
                    branches.iter().map(|[_, value]| value).chain(last).collect()
                }
                "first" | "list" | "coalesce" | "opponent" | "piece" | "without" | "&" => Vec::from_iter(arguments),
                "choose" => arguments.iter().skip(1).collect(),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        arguments.into_iter().flat_map(Ast::handed_on).collect()
    }

    /// The value of a literal whole number.
    pub fn whole_number(&self) -> Option<i64> {
        match &self.form {
            Form::Number { value, percent: false } => value.as_whole(),
            _ => self.negated()?.whole_number().map(|number| -number),
        }
    }

    pub fn uses_field(&self) -> bool {
        self.walk().any(|ast| matches!(ast.form, Form::Field))
    }

    /// `x`, if this is `opponent(x)`.
    pub fn as_opponent(&self) -> Option<&Ast> {
        let Form::Call(call) = &self.form else { return None };
        call.arguments.first().filter(|_| matches!(call.function.body, Body::Opponent))
    }

    /// `x`, if this is `head_to_head(x)`.
    pub fn as_head_to_head(&self) -> Option<&Ast> {
        let Form::Call(call) = &self.form else { return None };
        call.arguments.first().filter(|_| matches!(call.function.body, Body::HeadToHead))
    }

    pub fn uses_head_to_head(&self) -> bool {
        self.walk().any(|ast| ast.as_head_to_head().is_some())
    }

    /// Whether this is a call of a group function.
    pub fn has_within(&self) -> bool {
        matches!(&self.form, Form::Call(call) if call.within.is_some())
    }

    /// `x`, if this is `-x`.
    pub(super) fn negated(&self) -> Option<&Ast> {
        let Form::Call(call) = &self.form else { return None };
        call.arguments.first().filter(|_| std::ptr::eq(call.function, &NEGATE))
    }

    pub fn as_countback(&self) -> Option<&Call> {
        let Form::Call(call) = &self.form else { return None };
        matches!(call.function.body, Body::Countback).then_some(call)
    }
}

impl Call {
    /// Whether it is like `mean(a)`, which is just `a`. `count(a)` is a fair way to write 1 or 0.
    pub fn gathers_one_value(&self) -> bool {
        let is_one_value =
            |(param, last): (Param, &Ast)| param != Param::Counted && !matches!(last.form, Form::Range(..));
        let is_shortest = self.arguments.len() == *self.function.arity().start();
        self.function.takes_within()
            && self.within.is_none()
            && is_shortest
            && self.params().last().is_some_and(is_one_value)
    }

    /// Each argument with its parameter.
    pub fn params(&self) -> impl Iterator<Item = (Param, &Ast)> {
        self.arguments
            .iter()
            .enumerate()
            .map(|(at, argument)| (self.function.param(at, self.arguments.len()), argument))
    }
}
