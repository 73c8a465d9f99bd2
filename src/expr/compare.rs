//! Binds comparisons.

use super::ast::Comparison;
use super::coerce::{Typed, common_kind, no_common_order};
use super::draft::Draft;
use super::entry::Item;
use super::node::Node;
use super::{scalar, texts};
use crate::message::Fault;
use crate::value::Kind;

/// `left = value`, or `left in (values)`. `None` stands for `''`.
pub fn equals(draft: &mut Draft, mut left: Typed, values: Vec<Option<Typed>>) -> Result<Node, Fault> {
    if values.len() > 1 {
        left.node = draft.shared(left.node);
    }
    let test = |value: Option<Typed>| match value {
        // As in a spreadsheet, `x = ''` asks whether the cell is empty.
        None => Ok(Node::call(scalar::is_blank, vec![draft.as_typed(&left).unwrap_or_else(|| left.clone()).node])),
        Some(value) => {
            if let Some(test) = among_flags(&left, &value).or_else(|| among_flags(&value, &left)) {
                return Ok(test);
            }
            let (a, b) = (for_literal(draft, &left, &value), for_literal(draft, &value, &left));
            pair(draft, Comparison::Equal, a, b)
        }
    };
    let mut tests = values.into_iter().map(test).collect::<Result<Vec<_>, _>>()?;
    Ok(if tests.len() == 1 { tests.remove(0) } else { Node::call(scalar::any, tests) })
}

/// The test for a setting such as `"yes"` beside text that only ever says yes or no. `Y` and `true` meet it too.
fn among_flags(cells: &Typed, other: &Typed) -> Option<Node> {
    let ([literal], Node::Constant(_)) = (other.literals(), &other.node) else { return None };
    let entry = literal.entry.as_ref().filter(|_| cells.traits.only_flags && *cells.kind() == Kind::Text)?;
    let test = |function| Node::call(function, vec![cells.node.clone()]);
    match entry.item {
        Item::Flag(true) => Some(test(texts::says_yes)),
        // A blank flag is false, but a blank country is not Norway.
        Item::Flag(false) if entry.is_label() => Some(test(texts::says_no)),
        Item::Flag(false) => Some(Node::call(scalar::not, vec![test(texts::says_yes)])),
        _ => None,
    }
}

/// The cells as typed, if `value` is an input column and `other` a literal that no value of it can equal.
fn for_literal(draft: &mut Draft, value: &Typed, other: &Typed) -> Typed {
    let kind = value.kind();
    let as_typed = other.literals().iter().any(|literal| match kind {
        _ if draft.scope.is_blank_word(&literal.text) => true,
        Kind::Text | Kind::List(_) => false,
        Kind::Blank => true,
        _ if literal.refusal().is_some() => false,
        Kind::Flag => literal.read_as(kind).is_err(),
        Kind::Number | Kind::Time | Kind::Date => !literal.is_quantity(),
    });
    as_typed.then(|| draft.as_typed(value)).flatten().unwrap_or_else(|| value.clone())
}

/// `<` and its kin.
pub fn in_order(draft: &mut Draft, comparison: Comparison, a: Typed, b: Typed) -> Result<Node, Fault> {
    let has_list = [&a, &b].iter().any(|side| matches!(side.kind(), Kind::List(_)));
    if has_list && common_kind([&a, &b].into_iter())? == Kind::Text {
        return Err(no_common_order(a.span.to(b.span)));
    }
    pair(draft, comparison, a, b)
}

fn pair(draft: &mut Draft, comparison: Comparison, a: Typed, b: Typed) -> Result<Node, Fault> {
    let kind = common_kind([&a, &b].into_iter())?;
    let is_day =
        |side: &Typed| !side.literals().is_empty() && side.literals().iter().all(|literal| !literal.text.contains(':'));
    let by_day = kind == Kind::Date && (is_day(&a) || is_day(&b));
    let mut side = |typed: Typed| {
        let needs_midnight = by_day && !is_day(&typed);
        let node = typed.into_kind(&kind, draft.scope)?.comparable().node;
        Ok::<_, Fault>(if needs_midnight { Node::call(scalar::midnight, vec![node]) } else { node })
    };
    let both = Box::new([side(a)?, side(b)?]);
    Ok(if kind == Kind::Text { Node::CompareText(comparison, both) } else { Node::Compare(comparison, both) })
}
