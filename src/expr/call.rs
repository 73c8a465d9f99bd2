//! Binds a call, by its function's signature.

use super::ast::Call;
use super::band::band;
use super::coerce::{Typed, common_kind, no_common_order, only_literals};
use super::draft::Draft;
use super::dropped::Discard;
use super::fold::{Aggregate, Blanks, Fold, Skips};
use super::frame::Term;
use super::node::{Folding, Gathering, Node, Within};
use super::scope::Traits;
use super::signature::{Body, Param, Returns};
use super::statistic::{Statistic, Summary};
use super::step::Step;
use super::{scalar, texts};
use crate::ids::ColumnRef;
use crate::message::{Code, Fault, Span};
use crate::value::text::trim;
use crate::value::{Kind, List, Operator, Style};

/// `known_reads` is how many terms had been read before the arguments.
pub fn call(
    draft: &mut Draft,
    call: &Call,
    mut arguments: Vec<(Param, Typed)>,
    known_reads: usize,
    span: Span,
) -> Result<Typed, Fault> {
    if let Body::Band = call.function.body {
        return band(draft, arguments, span);
    }
    match call.function.body {
        Body::Opponent if !draft.scope.has_matches() => return Err(no_matches(call.function.name(), span)),
        Body::HeadToHead => {
            return Err(Fault::rules(
                Code::BadCall,
                span,
                "`head_to_head` stands only in the keys of a ranking, and not within itself",
            )
            .with_help("write by = [\"points desc\", \"head_to_head(earned) desc\"] under a [rank] that has `each`"));
        }
        Body::RowNumber => return Ok(Typed::new(Node::Column(draft.step(Step::RowNumbers)), Kind::Number, span)),
        _ => {}
    }
    let literals = only_literals(arguments.iter().filter(|(param, _)| *param == Param::Alike).map(|(_, value)| value));
    let sources = Vec::from_iter(arguments.iter().map(|(_, value)| value.traits.source));
    let source = sources.last().copied().flatten();
    if let (Param::Ranking, ranking) = &arguments[0] {
        let ties = draft.ties(ranking).ok_or_else(|| {
            Fault::rules(Code::BadCall, ranking.span, "this is not the name of a ranking")
                .with_help("name a [rank] of these rules; for a place that the table has, use choose(place, …)")
        })?;
        arguments.splice(..1, ties.map(|tie| (Param::Whole, tie)));
    }
    // Four who tie at the top have the rank 2.5, and they came 1st.
    if call.function.name() == "ordinal"
        && arguments[0].1.traits.has_mean_ranks
        && let Some([first_place, _]) = draft.ties(&arguments[0].1)
    {
        arguments[0].1 = first_place;
    }
    let common = coerce(draft, &mut arguments)?;
    let places = || call.params().find(|(param, _)| *param == Param::Places)?.1.whole_number();
    let own_places = arguments[0].1.style.places;
    let style = match call.function.returns {
        _ if matches!(call.function.body, Body::Opponent) => Style { kind: common, places: own_places },
        Returns::Number => Style::NUMBER,
        Returns::Time => Style::of(Kind::Time),
        Returns::Flag => Style::of(Kind::Flag),
        Returns::Text => Style::of(Kind::Text),
        Returns::Alike => Style::of(common),
        Returns::Rounded => Style { kind: common, places: Some(places().unwrap_or(0).max(0) as u32) },
    };
    let split =
        |arguments: Vec<(Param, Typed)>| arguments.into_iter().map(|(_, value)| (value.node, value.style)).unzip();
    let text =
        |draft: &mut Draft, function, (nodes, styles)| Node::Column(draft.step(Step::Text(function, nodes, styles)));
    let mut node = match call.function.body {
        Body::Scalar(function) => {
            let (nodes, styles) = split(arguments);
            Node::Call(function, nodes, styles)
        }
        Body::Text(function) => text(draft, function, split(arguments)),
        Body::Listing => match groups(draft, call) {
            Some(within) => {
                let (_, value) = arguments.remove(0);

                Node::Column(draft.step(Step::Listing(value.node, value.style, within)))
            }
            None => text(draft, texts::list, split(arguments)),
        },
        Body::Fold(aggregate) => {
            let blanks = match aggregate {
                Aggregate::Sum if style.kind == Kind::Time => Blanks::Spoil,
                Aggregate::Sum => Blanks::Noted(skips(draft, span)),
                _ => Blanks::Ignored,
            };
            gather(draft, call, Gathering::Fold(Fold { aggregate, blanks }), arguments, sources)
        }
        Body::Opponent => {
            draft.uses_opponent = true;
            Node::Column(draft.step(Step::Opponent(arguments.remove(0).1.node)))
        }
        Body::Mean if call.within.is_none() => mean_across(draft, arguments, span),
        Body::Mean => summary(draft, call, Statistic::Mean, arguments, sources, span),
        Body::Statistic(statistic) => summary(draft, call, statistic, arguments, sources, span),
        // The parser lets a countback stand only as a whole key, which `Binder::key` sees to.
        Body::Countback | Body::Band | Body::HeadToHead | Body::RowNumber | Body::Standard => Node::Constant(None),
    };
    if call.within.is_some() {
        let minds_blanks = matches!(call.function.body, Body::Fold(Aggregate::Sum)) && style.kind == Kind::Time;
        draft.note_gathered(call, source.filter(|_| !minds_blanks));
    }
    if call.within.is_some() || matches!(call.function.body, Body::Opponent) {
        // An explanation shows the group's result, and not this row's share in it.
        node = draft.shared(node);
        draft.reads.truncate(known_reads);
        if let Node::Column(slot) = node {
            draft.reads.push(Term { label: call.text.clone(), slot, style: style.clone(), column: None });
        }
    }
    let literals = literals.filter(|_| style.kind == Kind::Text);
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
            Param::Count | Param::Whole | Param::Places => value.into_kind(&Kind::Number, draft.scope)?,
            Param::Any | Param::Alike | Param::Bound | Param::Ranking => value,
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
    let mut kind = common_kind(coerced.iter().filter(|(param, _)| param.is_value()).map(|(_, value)| value))?;
    // As in coalesce(band(…), 'Unknown').
    if let Kind::List(list) = &kind
        && list.is_labels
    {
        let others = coerced.iter().filter(|(param, _)| *param == Param::Alike).flat_map(|(_, value)| value.literals());
        let labels = list.names().iter().map(String::as_str).chain(others.map(|literal| trim(&literal.text)));
        kind = Kind::List(List::of_labels(labels).into());
    }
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

/// A new entry among the frame's skips.
fn skips(draft: &mut Draft, span: Span) -> usize {
    let skips = &mut draft.scope.frame().skips;
    skips.push(Skips::new(span));
    skips.len() - 1
}

fn summary(
    draft: &mut Draft,
    call: &Call,
    statistic: Statistic,
    arguments: Vec<(Param, Typed)>,
    sources: Vec<Option<ColumnRef>>,
    span: Span,
) -> Node {
    let blanks = (statistic != Statistic::First).then(|| skips(draft, span));
    gather(draft, call, Gathering::Summary(Summary { statistic, blanks }), arguments, sources)
}

/// A function across a row runs with its block. One down a group needs the whole column first, and so is a step.
fn gather(
    draft: &mut Draft,
    call: &Call,
    fold: Gathering,
    mut arguments: Vec<(Param, Typed)>,
    mut sources: Vec<Option<ColumnRef>>,
) -> Node {
    let (within, is_count) = (groups(draft, call), arguments[0].0 == Param::Counted);
    let k = matches!(arguments[0].0, Param::Count | Param::Whole).then(|| arguments.remove(0).1.node);
    let values = Vec::from_iter(arguments.into_iter().map(|(_, value)| value.node));
    if let Some((keeps, k)) = call.function.keeps().zip(k.clone()) {
        draft.discards.push(Discard {
            keeps,
            k,
            values: values.clone(),
            columns: sources.split_off(1),
            within: within.clone(),
        });
    }
    let Some(within) = within else { return Node::AcrossRow(Folding { fold, k, values }.into()) };
    if !is_count && matches!(fold, Gathering::Fold(Fold { aggregate: Aggregate::Sum, .. })) {
        draft.sums.push(within.clone());
    }

    Node::Column(draft.step(Step::Grouped(Folding { fold, k, values }, within)))
}

/// The sum of the values over the number of them.
fn mean_across(draft: &mut Draft, arguments: Vec<(Param, Typed)>, span: Span) -> Node {
    let values = Vec::from_iter(arguments.into_iter().map(|(_, value)| draft.shared(value.node)));
    let filled = values.iter().map(|value| Node::call(scalar::is_filled, vec![value.clone()])).collect();
    let sum = |values, blanks| {
        Node::AcrossRow(
            Folding { fold: Gathering::Fold(Fold { aggregate: Aggregate::Sum, blanks }), k: None, values }.into(),
        )
    };
    let blanks = Blanks::Noted(skips(draft, span));
    Node::Chain(sum(values, blanks).into(), vec![(Operator::Divide, sum(filled, Blanks::Ignored))])
}

pub fn no_matches(function: &str, span: Span) -> Fault {
    Fault::rules(Code::BadCall, span, format!("`{function}` needs a list of matches, each unfolded into its two sides"))
        .with_help(
            "add [unfold], and under it into.team = [\"home\", \"away\"]; the checks of [input] come before that",
        )
}
