//! Which kinds may stand beside one another, and how a text literal is read as its neighbour's kind.

use super::ast::Ast;
use super::node::Node;
use super::scalar;
use super::scope::{Literal, Scope, Traits};
use crate::message::{Code, Fault, Span};
use crate::value::notation::{Notation, feature, kind_of};
use crate::value::text::{read_flag, trim};
use crate::value::{Kind, Style, Value, date, quantity};
use crate::wording::{choices, did_you_mean, quoted};
use std::collections::HashMap;

/// A bound piece of an expression.
#[derive(Clone)]
pub struct Typed {
    pub node: Node,
    pub style: Style,
    pub traits: Traits,
    pub span: Span,
}

impl Literal {
    /// The literal as a number, a time or a date.
    fn quantity(&self) -> Result<(Value, Kind), Fault> {
        if let Some(refusal) = self.refusal() {
            return Err(refusal);
        } else if let Some(value) = self.entry.as_ref().and_then(|entry| entry.number()) {
            return Ok((value, Kind::Number));
        }
        match quantity::read(trim(&self.text), Notation::default()) {
            Ok((_, features)) if features & (feature::EITHER_FIRST | feature::SHORT_YEAR) != 0 => {
                let dates = Vec::from_iter(date::readings(trim(&self.text)).iter().map(|date| format!("'{date}'")));
                Err(Fault::rules(Code::WrongKind, self.span, "this date could be read in two ways")
                    .with_help(format!("write it as {}", dates.join(" or "))))
            }
            Ok((value, features)) => Ok((value, kind_of(features))),
            Err(_) => Err(self.unlike("a number, a time or a date")),
        }
    }

    /// Whether it spells a value at all, though perhaps not of the kind that it stands beside.
    pub(super) fn is_quantity(&self) -> bool {
        quantity::read(trim(&self.text), Notation::default()).is_ok()
    }

    /// Why it can be nothing but text, if a run has put it in place of a setting of another kind.
    pub(super) fn refusal(&self) -> Option<Fault> {
        self.entry.as_ref()?.refusal(self.span)
    }

    fn unlike(&self, noun: &str) -> Fault {
        Fault::rules(Code::WrongKind, self.span, format!("{} is not {noun}", quoted(&self.text))).with_help(
            "write a value such as 12.5, '1:30:00', '2026-03-04', true or blank; a column's name takes no quotes",
        )
    }

    pub(super) fn read_as(&self, kind: &Kind) -> Result<Value, Fault> {
        match kind {
            Kind::Blank | Kind::Text => Ok(Value::whole(self.code)),
            Kind::Flag => {
                self.refusal().map_or(Ok(()), Err)?;
                read_flag(&self.text).map(|flag| Value::whole(flag.into())).ok_or_else(|| self.unlike("a flag"))
            }
            Kind::List(list) => list.position(&self.text).map(|at| Value::whole(at as i64)).ok_or_else(|| {
                let guess = did_you_mean(&self.text, list.names());
                Fault::rules(
                    Code::WrongKind,
                    self.span,
                    format!("{} is not one of {}", quoted(&self.text), choices(list.names())),
                )
                .with_spelling(&self.text, list.names())
                .with_help(guess.unwrap_or("use one of those".to_owned()))
            }),
            _ => match self.quantity()? {
                (value, own) if own == *kind || (own.is_amount() && kind.is_amount()) => Ok(value),
                _ => Err(self.unlike(kind.noun())),
            },
        }
    }
}

impl Typed {
    pub fn new(node: Node, kind: Kind, span: Span) -> Typed {
        Typed { node, style: Style::of(kind), traits: Traits::default(), span }
    }

    pub fn literal(text: &str, ast: &Ast, scope: &mut dyn Scope) -> Typed {
        let (code, span) = (scope.frame().words.add(text), ast.span);
        let mut typed = Typed::new(Node::Constant(Some(Value::whole(code))), Kind::Text, span);
        typed.traits.literals = Some(vec![Literal { text: text.to_owned(), code, span, entry: ast.entry.clone() }]);
        typed
    }

    pub fn kind(&self) -> &Kind {
        &self.style.kind
    }

    pub fn literals(&self) -> &[Literal] {
        self.traits.literals.as_deref().unwrap_or_default()
    }

    /// A blank flag counts as false wherever values are compared.
    pub fn comparable(mut self) -> Typed {
        if *self.kind() == Kind::Flag {
            self.node = Node::call(scalar::all, vec![self.node]);
        }
        self
    }

    fn translated(self, kind: &Kind) -> Result<Node, Fault> {
        let values = self.literals().iter().map(|literal| Ok((literal.code, literal.read_as(kind)?)));
        let values: HashMap<i64, Value> = values.collect::<Result<_, Fault>>()?;
        Ok(match self.node {
            Node::Constant(Some(Value::Scaled(code, _))) => Node::Constant(values.get(&code).cloned()),
            node => Node::Translate(node.into(), values),
        })
    }

    pub fn into_kind(self, kind: &Kind, scope: &mut dyn Scope) -> Result<Typed, Fault> {
        let span = self.span;
        let node = match (self.kind(), kind) {
            (own, _) if own == kind => Ok(self.node),
            (Kind::Blank, _) | (Kind::Number, Kind::Time) => Ok(self.node),
            (Kind::Text, _) if self.traits.literals.is_some() => self.translated(kind),
            (Kind::List(own), Kind::List(list)) if list.is_labels && list.names().starts_with(own.names()) => {
                Ok(self.node)
            }
            (Kind::List(list), Kind::Text) => {
                let words = &mut scope.frame().words;
                let codes = (0..).zip(list.names()).map(|(at, name)| (at, Value::whole(words.add(name)))).collect();
                Ok(Node::Translate(self.node.into(), codes))
            }
            _ => Err(self.misplaced(kind)),
        };
        Ok(Typed::new(node?, kind.clone(), span))
    }

    /// A number, a time or a date.
    pub fn into_quantity(self) -> Result<Typed, Fault> {
        match self.kind() {
            Kind::Blank | Kind::Number | Kind::Time | Kind::Date => Ok(self),
            Kind::Text if self.traits.literals.is_some() => {
                let kinds = self
                    .literals()
                    .iter()
                    .map(|literal| Ok(literal.quantity()?.1))
                    .collect::<Result<Vec<_>, Fault>>()?;
                let kind =
                    [Kind::Date, Kind::Time].into_iter().find(|kind| kinds.contains(kind)).unwrap_or(Kind::Number);
                let span = self.span;
                Ok(Typed::new(self.translated(&kind)?, kind, span))
            }
            _ => Err(self.misplaced(&Kind::Number)),
        }
    }

    /// A number or a time.
    pub fn into_amount(self) -> Result<Typed, Fault> {
        self.into_quantity()
            .and_then(|typed| if *typed.kind() == Kind::Date { Err(typed.misplaced(&Kind::Number)) } else { Ok(typed) })
    }

    fn misplaced(&self, wanted: &Kind) -> Fault {
        let help = match (self.kind(), wanted) {
            (Kind::Text | Kind::List(_), Kind::Flag) => {
                "compare it with something, as in status = 'yes' or status is not blank"
            }
            (_, Kind::Flag) => "compare it with something, as in score > 0",
            (Kind::Flag, _) => "turn it into a value with `if`, as in if(passed, 1, 0), or count flags with `count`",
            (Kind::List(_), _) => "turn it into a value with `if`, as in if(award = 'Gold', 3, award = 'Silver', 2, 0)",
            (Kind::Text, _) | (_, Kind::Text) => {
                "write text between single quotes, or give the column another type under [input]"
            }
            (Kind::Number, Kind::Date) => {
                "if the dates are a spreadsheet's day numbers, such as 46085, format them as dates there"
            }
            _ => "give both the same kind: a date is written '2026-03-04' and a time '1:30:00'",
        };
        Fault::rules(
            Code::WrongKind,
            self.span,
            format!("this is {}, where {} is needed", self.kind().noun(), wanted.noun()),
        )
        .with_help(help)
    }
}

/// The kind that values which stand beside one another are brought to.
pub fn common_kind<'a>(values: impl Iterator<Item = &'a Typed> + Clone) -> Result<Kind, Fault> {
    let mut kind = Kind::Blank;
    for value in values.clone().filter(|value| value.traits.literals.is_none()) {
        kind = match (&kind, value.kind()) {
            (Kind::Blank, other) | (other, Kind::Blank) => other.clone(),
            (a, b) if a == b => kind,
            (Kind::Number | Kind::Time, Kind::Number | Kind::Time) => Kind::Time,
            (Kind::Text | Kind::List(_), Kind::Text | Kind::List(_)) => Kind::Text,
            _ => return Err(value.misplaced(&kind)),
        };
    }
    let mut literals = values.flat_map(Typed::literals);
    Ok(match kind {
        Kind::Blank if literals.next().is_some() => Kind::Text,
        Kind::Number if literals.any(|literal| matches!(literal.quantity(), Ok((_, Kind::Time)))) => Kind::Time,
        kind => kind,
    })
}

pub fn no_common_order(span: Span) -> Fault {
    Fault::rules(Code::WrongKind, span, "these have no order in common, since they are not from one list")
        .with_help("give them the same list under [input] types")
}

/// The literals that `values` can be, if they can be nothing else but blank.
pub fn only_literals<'a>(mut values: impl Iterator<Item = &'a Typed> + Clone) -> Option<Vec<Literal>> {
    let mut literals: Vec<Literal> = values.clone().flat_map(Typed::literals).cloned().collect();
    // Of two that are spelt alike, the one to keep is that which may have to be refused.
    literals.sort_by_key(|literal| (literal.code, literal.refusal().is_none()));
    literals.dedup_by_key(|literal| literal.code);
    let nothing_else = values.all(|value| value.traits.literals.is_some() || *value.kind() == Kind::Blank);
    (nothing_else && !literals.is_empty()).then_some(literals)
}
