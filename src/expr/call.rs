//! Binds function calls.

use super::Function;
use super::ast::{Ast, Call};
use super::bind::Binder;
use super::coerce::{Typed, common_kind, no_common_order, only_literals};
use super::fold::{Blanks, Fold};
use super::frame::{Read, Skips, Step};
use super::node::Node;
use crate::error::{Fault, Span};
use crate::value::arithmetic::Operator;
use crate::value::{Kind, Style};

impl Binder<'_> {
    pub(super) fn call(&mut self, call: &Call, span: Span) -> Result<Typed, Fault> {
        let arguments = &call.arguments;
        let (node, kind) = match call.function {
            Function::If | Function::Coalesce => return self.choice(call, span),
            Function::Abs => {
                let inner = self.bind(&arguments[0])?.into_amount()?;
                (Node::Magnitude(inner.node.into()), inner.style.kind)
            }
            Function::Years => {
                let mut date = |ast| self.bind(ast)?.into_kind(&Kind::Date, self.scope);
                (Node::Years(Box::new([date(&arguments[0])?, date(&arguments[1])?])), Kind::Number)
            }
            Function::Contains => (Node::Contains(self.written(arguments)?), Kind::Flag),
            Function::Draw => (Node::Draw(self.written(arguments)?), Kind::Number),
            _ => self.fold(call)?,
        };
        Ok(Typed::new(node, kind, span))
    }

    /// Two values to be taken as text, input cells as they were typed.
    fn written(&mut self, arguments: &[Ast]) -> Result<Box<[(Node, Style); 2]>, Fault> {
        let mut text = |ast| {
            let typed = self.bind(ast)?;
            Ok::<_, Fault>(match typed.traits.input {
                Some(input) => (Node::Column(self.scope.as_typed(input)), Style::of(Kind::Text)),
                None => (typed.node, typed.style),
            })
        };
        Ok(Box::new([text(&arguments[0])?, text(&arguments[1])?]))
    }

    fn choice(&mut self, call: &Call, span: Span) -> Result<Typed, Fault> {
        let (mut conditions, mut values) = (Vec::new(), Vec::new());
        for (at, argument) in call.arguments.iter().enumerate() {
            match call.is_condition(at) {
                true => conditions.push(self.flag(argument)?),
                false => values.extend(self.list(std::slice::from_ref(argument))?),
            }
        }
        let (kind, literals) = (common_kind(values.iter())?, only_literals(&values));
        let mut values = self.all_into(values, &kind)?;
        let node = if call.function == Function::If {
            let otherwise = if values.len() > conditions.len() { values.pop() } else { None };
            Node::If(conditions.into_iter().zip(values).collect(), otherwise.unwrap_or(Node::Constant(None)).into())
        } else {
            Node::Coalesce(values)
        };
        let mut typed = Typed::new(node, kind, span);
        typed.traits.literals = literals;
        Ok(typed)
    }

    fn all_into(&mut self, values: Vec<Typed>, kind: &Kind) -> Result<Vec<Node>, Fault> {
        values.into_iter().map(|value| value.into_kind(kind, self.scope)).collect()
    }

    /// The values of a function that gathers several, in their common kind.
    pub(super) fn gathered(&mut self, call: &Call) -> Result<(Vec<Node>, Kind), Fault> {
        use Function::*;
        let values = self.list(&call.arguments[usize::from(call.function.takes_k())..])?.into_iter();
        if call.function == Count {
            return Ok((values.map(|value| self.counts(value)).collect::<Result<_, _>>()?, Kind::Number));
        }
        let adds = matches!(call.function, Sum | Mean | SumHighest | SumLowest);
        let has_own_order = values.as_slice().iter().any(|value| matches!(value.kind(), Kind::Flag | Kind::List(_)));
        let check = |value: Typed| match value {
            _ if adds => value.into_amount(),
            _ if has_own_order && (*value.kind() != Kind::Text || !value.literals().is_empty()) => {
                Ok(value.comparable())
            }
            _ => value.into_quantity(),
        };
        let values = values.map(check).collect::<Result<Vec<_>, _>>()?;
        let kind = common_kind(values.iter())?;
        if kind == Kind::Text {
            return Err(no_common_order(values[0].span));
        }
        Ok((self.all_into(values, &kind)?, kind))
    }

    /// 1 where a value counts for `count`, and else 0.
    fn counts(&mut self, value: Typed) -> Result<Node, Fault> {
        Ok(match value.kind() {
            Kind::Flag => value.comparable().node,
            Kind::Text | Kind::List(_) => Node::Counts {
                only_flags: value.traits.only_flags,
                text: value.into_kind(&Kind::Text, self.scope)?.into(),
            },
            _ => Node::Not(Node::IsBlank(value.node.into()).into()),
        })
    }

    fn fold(&mut self, call: &Call) -> Result<(Node, Kind), Fault> {
        let known_reads = self.reads.len();
        let k = call
            .function
            .takes_k()
            .then(|| self.bind(&call.arguments[0])?.into_kind(&Kind::Number, self.scope))
            .transpose()?;
        let (mut values, kind) = self.gathered(call)?;
        let within = call.within.as_ref().map(|names| self.groups(names)).transpose()?;
        let blanks = match call.function {
            Function::Sum if kind == Kind::Time => Blanks::Spoil,
            Function::Sum | Function::Mean => {
                let skips = &mut self.scope.frame().skips;
                skips.push(Skips::new(&call.text));
                Blanks::Noted(skips.len() - 1)
            }
            _ => Blanks::Ignored,
        };
        if call.function == Function::Mean {
            values = values.into_iter().map(|value| self.shared(value)).collect();
        }
        let mut run = |fold: Fold| match &within {
            Some(by) => Node::Column(self.step(Step::Grouped(fold, by.clone()))),
            None => Node::Fold(fold.into()),
        };
        let sum = |values, blanks| Fold { function: Function::Sum, k: None, values, blanks };
        let mut node = match call.function {
            Function::Count => run(sum(values, blanks)),
            Function::Mean => {
                let present =
                    values.iter().map(|value| Node::Not(Node::IsBlank(value.clone().into()).into())).collect();
                Node::Chain(
                    run(sum(values, blanks)).into(),
                    vec![(Operator::Divide, run(sum(present, Blanks::Ignored)))],
                )
            }
            function => run(Fold { function, k, values, blanks }),
        };
        if within.is_some() {
            // An explanation shows the group's result, and not this row's share in it.
            node = self.shared(node);
            self.reads.truncate(known_reads);
            if let Node::Column(slot) = node {
                self.reads.push(Read { label: call.text.clone(), slot, style: Style::of(kind.clone()), source: None });
            }
        }
        Ok((node, kind))
    }
}
