//! Binds `band`, which has two sets of values: its bounds, and what it gives.

use super::coerce::{Typed, common_kind, no_common_order};
use super::draft::Draft;
use super::lookup;
use super::node::Node;
use super::signature::Param;
use crate::message::{Code, Fault, Span};
use crate::value::notation::feature;
use crate::value::text::trim;
use crate::value::{Kind, List, Style, quantity};
use crate::wording::brief;

pub fn band(draft: &mut Draft, arguments: Vec<(Param, Typed)>, span: Span) -> Result<Typed, Fault> {
    let (bounds, values): (Vec<_>, Vec<_>) = arguments.into_iter().partition(|(param, _)| *param == Param::Bound);
    let [bounds, values] = [bounds, values].map(|all| Vec::from_iter(all.into_iter().map(|(_, value)| value)));
    let mut bounds = self::bounds(draft, bounds)?.into_iter();
    let (kind, values) = self::values(draft, values)?;
    let tested = bounds.next();
    let pairs = bounds.zip(values).flat_map(|(bound, value)| [bound, value]);
    let (nodes, styles) = tested.into_iter().chain(pairs).map(|value| (value.node, value.style)).unzip();
    Ok(Typed::new(Node::Call(lookup::band, nodes, styles), kind, span))
}

/// What is tested, and then the bounds, in one kind.
fn bounds(draft: &mut Draft, mut all: Vec<Typed>) -> Result<Vec<Typed>, Fault> {
    if !matches!(all[0].kind(), Kind::List(_)) {
        all = all.into_iter().map(Typed::into_quantity).collect::<Result<_, _>>()?;
    }
    let kind = common_kind(all.iter())?;
    if kind == Kind::Text {
        return Err(no_common_order(all[0].span));
    }
    let all = all.into_iter().map(|value| value.into_kind(&kind, draft.scope)).collect::<Result<Vec<_>, _>>()?;
    let written = all[1..].iter().filter_map(|bound| match &bound.node {
        Node::Constant(value) => Some((value.as_ref()?, bound.span)),
        _ => None,
    });
    match Vec::from_iter(written).windows(2).find(|pair| pair[0].0 >= pair[1].0) {
        Some(pair) => {
            let [low, high] =
                [0, 1].map(|at| Style::of(kind.clone()).show(Some(pair[at].0), &draft.scope.frame().words));
            Err(not_rising(pair[1].1, &low, &high))
        }
        None => Ok(all),
    }
}

fn not_rising(span: Span, earlier: &str, later: &str) -> Fault {
    Fault::rules(
        Code::BadCall,
        span,
        format!("the bounds of `band` must rise, but {} follows {}", brief(later), brief(earlier)),
    )
    .with_help("list the bands from the lowest up, each with the value at which it starts")
}

/// Labels that are written out make a list, so that they sort as they stand. Times and dates stay what they are.
fn values(draft: &mut Draft, mut all: Vec<Typed>) -> Result<(Kind, Vec<Typed>), Fault> {
    let is_written = all.iter().all(|value| !value.literals().is_empty() || *value.kind() == Kind::Blank);
    let literals = || all.iter().flat_map(Typed::literals);
    let is_time_or_date = |text: &str| {
        quantity::read(trim(text), Default::default())
            .is_ok_and(|(_, features)| features & (feature::TIME | feature::DATE) != 0)
    };
    let kind = if !is_written || literals().next().is_none() {
        common_kind(all.iter())?
    } else if literals().all(|literal| is_time_or_date(&literal.text)) {
        all = all.into_iter().map(Typed::into_quantity).collect::<Result<_, _>>()?;
        common_kind(all.iter())?
    } else {
        Kind::List(List::of_labels(literals().map(|literal| trim(&literal.text))).into())
    };
    let all = all.into_iter().map(|value| value.into_kind(&kind, draft.scope)).collect::<Result<_, _>>()?;
    Ok((kind, all))
}
