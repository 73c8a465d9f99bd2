//! Binds a call, by its function's signature.

use super::ast::Call;
use super::bound::Step;
use super::coerce::{Typed, common_kind, no_common_order, only_literals};
use super::draft::Draft;
use super::fold::{Aggregate, Blanks, Fold, Skips};
use super::frame::Term;
use super::node::{Folding, Node, Within};
use super::scalar;
use super::scope::Traits;
use super::signature::{Body, Param, Returns};
use crate::message::{Fault, Span};
use crate::value::arithmetic::Operator;
use crate::value::{Kind, Style};

/// `known_reads` is how many terms had been read before the arguments.
pub fn call(
    draft: &mut Draft,
    call: &Call,
    mut arguments: Vec<(Param, Typed)>,
    known_reads: usize,
    span: Span,
) -> Result<Typed, Fault> {
    let literals = only_literals(arguments.iter().filter(|(param, _)| *param == Param::Alike).map(|(_, value)| value));
    let common = coerce(draft, &mut arguments)?;
    let places = || call.params().find(|(param, _)| *param == Param::Places)?.1.whole_number();
    let style = match call.function.returns {
        Returns::Number => Style::NUMBER,
        Returns::Flag => Style::of(Kind::Flag),
        Returns::Alike => Style::of(common),
        Returns::Rounded => Style { kind: common, places: Some(places().unwrap_or(0).max(0) as u32) },
    };
    let mut node = match call.function.body {
        Body::Scalar(function) => {
            let (nodes, styles) = arguments.into_iter().map(|(_, value)| (value.node, value.style)).unzip();
            Node::Call(function, nodes, styles)
        }
        Body::Fold(aggregate) => {
            let blanks = match aggregate {
                Aggregate::Sum if style.kind == Kind::Time => Blanks::Spoil,
                Aggregate::Sum => noted_blanks(draft, call, span),
                _ => Blanks::Ignored,
            };
            let (within, is_count) = (groups(draft, call), arguments[0].0 == Param::Counted);
            let k = (arguments[0].0 == Param::Count).then(|| arguments.remove(0).1.node);
            let values = Vec::from_iter(arguments.into_iter().map(|(_, value)| value.node));
            // A count's ones and zeros would explain nothing.
            draft.gathers = within.clone().filter(|_| !is_count).map(|within| (values[0].clone(), within));
            place_fold(draft, Folding { fold: Fold { aggregate, blanks }, k, values }, within)
        }
        Body::Mean => mean(draft, call, arguments, span),
        // The parser lets it stand only as a whole key, which `Binder::key` sees to.
        Body::Countback => Node::Constant(None),
    };
    if call.within.is_some() {
        // An explanation shows the group's result, and not this row's share in it.
        node = draft.shared(node);
        draft.reads.truncate(known_reads);
        if let Node::Column(slot) = node {
            draft.reads.push(Term { label: call.text.clone(), slot, style: style.clone(), column: None });
        }
    }
    Ok(Typed { node, style, traits: Traits { literals, ..Traits::default() }, span })
}

/// Makes each argument what its parameter asks for, and gives the common kind of the values among them.
pub fn coerce(draft: &mut Draft, arguments: &mut Vec<(Param, Typed)>) -> Result<Kind, Fault> {
    let has_own_order =
        arguments.iter().any(|(param, value)| param.is_value() && matches!(value.kind(), Kind::Flag | Kind::List(_)));
    let by_itself = |(param, value): (Param, Typed)| {
        let value = match param {
            Param::Condition => value.into_kind(&Kind::Flag, draft.scope)?,
            Param::Date => value.into_kind(&Kind::Date, draft.scope)?,
            Param::Count | Param::Places => value.into_kind(&Kind::Number, draft.scope)?,
            Param::Any | Param::Alike => value,
            Param::Written => draft.as_typed(&value).unwrap_or(value),
            Param::Counted => counted(draft, value)?,
            Param::Amount => value.into_amount()?,
            Param::Ordered if has_own_order && (*value.kind() != Kind::Text || !value.literals().is_empty()) => {
                value.comparable()
            }
            Param::Ordered => value.into_quantity()?,
        };
        Ok((param, value))
    };
    let coerced = arguments.drain(..).map(by_itself).collect::<Result<Vec<_>, Fault>>()?;
    let kind = common_kind(coerced.iter().filter(|(param, _)| param.is_value()).map(|(_, value)| value))?;
    for (param, value) in coerced {
        if param == Param::Ordered && kind == Kind::Text {
            return Err(no_common_order(value.span));
        }
        arguments.push((param, if param.is_value() { value.into_kind(&kind, draft.scope)? } else { value }));
    }
    Ok(kind)
}

/// 1 where a value counts for `count`, and else 0.
fn counted(draft: &mut Draft, value: Typed) -> Result<Typed, Fault> {
    let span = value.span;
    let node = match value.kind() {
        Kind::Flag => value.comparable().node,
        Kind::Text | Kind::List(_) => {
            let counts = if value.traits.only_flags { scalar::flag_text_counts } else { scalar::text_counts };
            Node::call(counts, vec![value.into_kind(&Kind::Text, draft.scope)?.node])
        }
        Kind::Blank | Kind::Number | Kind::Time | Kind::Date => Node::call(scalar::is_filled, vec![value.node]),
    };
    Ok(Typed::new(node, Kind::Number, span))
}

fn groups(draft: &mut Draft, call: &Call) -> Option<Within> {
    call.within.as_ref().map(|names| draft.within(names))
}

fn noted_blanks(draft: &mut Draft, call: &Call, span: Span) -> Blanks {
    let skips = &mut draft.scope.frame().skips;
    skips.push(Skips::new(&call.text, span));
    Blanks::Noted(skips.len() - 1)
}

/// A fold across a row runs with its block. One down a group needs the whole column first, and so is a step.
fn place_fold(draft: &mut Draft, folding: Folding, within: Option<Within>) -> Node {
    match within {
        Some(within) => Node::Column(draft.step(Step::Grouped(folding, within))),
        None => Node::AcrossRow(folding.into()),
    }
}

/// The sum of the values over the number of them.
fn mean(draft: &mut Draft, call: &Call, arguments: Vec<(Param, Typed)>, span: Span) -> Node {
    let values = Vec::from_iter(arguments.into_iter().map(|(_, value)| draft.shared(value.node)));
    let filled = values.iter().map(|value| Node::call(scalar::is_filled, vec![value.clone()])).collect();
    let (within, blanks) = (groups(draft, call), noted_blanks(draft, call, span));
    draft.gathers = within.clone().map(|within| (values[0].clone(), within));
    let mut sum = |values, blanks| {
        place_fold(draft, Folding { fold: Fold { aggregate: Aggregate::Sum, blanks }, k: None, values }, within.clone())
    };
    Node::Chain(sum(values, blanks).into(), vec![(Operator::Divide, sum(filled, Blanks::Ignored))])
}
