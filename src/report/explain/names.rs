//! What an expression is called, in any row: a noun phrase such as `the 6th lowest points for the team`.
//!
//! Only a short one has a name. To spell out a longer one would be to recite a formula, which explains nothing.

use crate::engine::record::Record;
use crate::expr::{Comparison, Element, Gap, Grouping, Outline, Signature, Term};
use crate::ids::{ColumnRef, Id, Row};
use crate::message::Phrase;
use crate::value::{Kind, Operator, Value};

/// How many functions deep a name may go, and how many values it lists.
const DEPTH: usize = 2;
const MOST_VALUES: usize = 4;

pub fn name(record: &Record, outline: &Outline) -> Phrase {
    plain_name(record, outline).unwrap_or_else(|| say!("name-worked-out"))
}

pub fn plain_name(record: &Record, outline: &Outline) -> Option<Phrase> {
    name_within(record, outline, DEPTH)
}

fn name_within(record: &Record, outline: &Outline, depth: usize) -> Option<Phrase> {
    let parts = &outline.parts[..];
    Some(match &outline.element {
        Element::Written(text) if outline.style.kind != Kind::Flag => Phrase::value(text),
        Element::Blank => say!("value-none"),
        Element::Column(term) => column(record, term),
        _ if outline.is_constant => record.rough_value(&outline.style, constant(record, outline).as_ref()),
        Element::Call(..) if outline.calls("coalesce") && parts.len() <= MOST_VALUES => {
            let names = parts.iter().filter(|part| !part.is_constant).map(|part| name_within(record, part, depth));
            Phrase::or(names.collect::<Option<Vec<_>>>()?)
        }
        // `number & ''` only makes text of it.
        Element::Call(..) if outline.calls("&") && parts.len() == 2 && is_nothing(record, &parts[1]) => {
            name_within(record, &parts[0], depth)?
        }
        _ if depth == 0 => return None,
        Element::Chain(operators) => match parts {
            [left, right] => {
                operation(operators[0], left, name_within(record, left, 0)?, name_within(record, right, 0)?)
            }
            _ if operators.iter().all(|it| *it == Operator::Add) => {
                say!("function-sum", values = list(record, parts, 0)?)
            }
            _ => return None,
        },
        Element::If if parts.len() == 2 && !parts[1].is_constant => {
            say!("name-qualifying", name = name_within(record, &parts[1], 0)?)
        }
        Element::Call(_, Some(grouping)) if outline.calls("count") => {
            let count = count_of(record, &parts[0]).unwrap_or_else(|| say!("name-count-qualifying"));
            for_group(count, any_group(record, grouping))
        }
        Element::Call(function, grouping) => {
            let mut is_plain = true;
            let what = call(record, function, outline, &mut |parts| {
                let names = list(record, parts, depth - 1);
                is_plain &= names.is_some();
                names.unwrap_or_default()
            });
            match grouping.as_ref().filter(|_| !outline.calls("countback")) {
                _ if !is_plain => return None,
                Some(grouping) => for_group(what, any_group(record, grouping)),
                None => what,
            }
        }
        _ => return None,
    })
}

/// A ranking within groups that no view has a heading for, such as `gender_place`, goes by what it is.
fn column(record: &Record, term: &Term) -> Phrase {
    let ranking = term.column.and_then(ColumnRef::as_new).and_then(|column| record.ranking_plan(column));
    match ranking.filter(|plan| record.has_groups(plan) && record.heading(&term.label).is_none()) {
        Some(plan) if plan.within.iter().all(|by| by.term.column.is_some() && record.knows(by)) => {
            let groups = record.within(plan).into_iter().map(|by| record.noun(&by.term.label));
            say!("name-place-within", groups = Phrase::and(groups, MOST_VALUES))
        }
        _ => record.noun(&term.label),
    }
}

/// `a, b and c`, or `p1 to p6`.
fn list(record: &Record, values: &[Outline], depth: usize) -> Option<Phrase> {
    let name = |value| name_within(record, value, depth);
    match values {
        [only] => name(only),
        [first, .., last] if values.len() > MOST_VALUES && is_run(values) => {
            Some(say!("name-range", first = name(first)?, last = name(last)?))
        }
        _ => {
            let first = values.iter().take(MOST_VALUES).map(|value| name_within(record, value, 0));
            Some(Phrase::some_of(values.len(), first.collect::<Option<Vec<_>>>()?))
        }
    }
}

/// Whether they are columns that stand side by side, as those of a range do.
fn is_run(values: &[Outline]) -> bool {
    let place = |value: &Outline| Some(value.term()?.column?.as_input()?.index());
    values.windows(2).all(|pair| place(&pair[0]).is_some_and(|at| Some(at + 1) == place(&pair[1])))
}

/// `the number of entries with score at least 60`. `None` where what is counted is the rules' own working.
pub fn count_of(record: &Record, counted: &Outline) -> Option<Phrase> {
    let given = |outline: &Outline| {
        let term = outline.term()?;
        let is_result = |new| record.ranking_plan(new).is_some() || record.award_plan(new).is_some();
        term.column?.as_new().is_none_or(is_result).then(|| record.noun(&term.label))
    };
    let (own, bound) = match (&counted.element, &counted.parts[..]) {
        _ if counted.is_constant => return Some(say!("name-count-all")),
        (Element::Equals, [own, other]) if other.is_constant => {
            return Some(say!("name-count-equal", name = given(own)?, value = name(record, other)));
        }
        (Element::Compare(comparison), [own, other]) if other.is_constant => {
            (own, bound(*comparison, true, &own.style.kind, name(record, other)))
        }
        _ => return Some(say!("name-count-with", name = given(counted)?)),
    };
    Some(say!("name-count-within", name = given(own)?, bound = bound))
}

pub fn for_group(what: Phrase, group: Phrase) -> Phrase {
    say!("name-for-group", what = what, group = group)
}

/// Less the optional roles that the table lacks.
pub fn grouped_by<'a>(record: &Record, grouping: &'a Grouping) -> Vec<&'a Term> {
    grouping.columns.iter().filter(|term| !record.vacant.has(term.column)).collect()
}

fn any_group(record: &Record, grouping: &Grouping) -> Phrase {
    match &grouped_by(record, grouping)[..] {
        [] => say!("group-all"),
        all => say!("group-any", columns = Phrase::and(all.iter().map(|term| record.noun(&term.label)), MOST_VALUES)),
    }
}

fn constant(record: &Record, outline: &Outline) -> Option<Value> {
    outline.value(&record.frame, Row::default())
}

fn is_nothing(record: &Record, outline: &Outline) -> bool {
    outline.is_constant && constant(record, outline).is_none()
}

/// A whole number that is the same in every row.
pub fn whole(record: &Record, outline: &Outline) -> Option<usize> {
    usize::try_from(outline.is_constant.then(|| constant(record, outline))??.as_whole()?).ok()
}

pub fn is_sum(operators: &[Operator]) -> bool {
    matches!(operators[0], Operator::Add | Operator::Subtract)
}

/// `a plus b`, or `30% of a`. `before` is what stands just before the operator.
pub fn operation(operator: Operator, before: &Outline, left: Phrase, right: Phrase) -> Phrase {
    let operator = match (operator, &before.element) {
        (Operator::Add, _) => "plus",
        (Operator::Subtract, _) => "minus",
        (Operator::Multiply, Element::Written(share)) if share.ends_with('%') => "share",
        (Operator::Multiply, _) => "times",
        (Operator::Divide, _) => "divided",
    };
    say!("name-operation", operator = Phrase::case(operator), left = left, right = right)
}

/// What some value is, where a comparison with `value` `holds` or fails: `at least 60`, or `not before 1 May`.
pub fn bound(comparison: Comparison, holds: bool, kind: &Kind, value: Phrase) -> Phrase {
    let relation = Phrase::case(match (comparison, holds) {
        (Comparison::Less, true) | (Comparison::AtLeast, false) => "less",
        (Comparison::Greater, true) | (Comparison::AtMost, false) => "more",
        (Comparison::Less, false) => "not-less",
        (Comparison::Greater, false) => "not-more",
        (Comparison::AtMost, true) => "at-most",
        (Comparison::AtLeast, true) => "at-least",
        (Comparison::Equal, true) => "same",
        (Comparison::Equal, false) => "different",
    });
    if matches!(kind, Kind::Date | Kind::Text | Kind::List(_)) {
        say!("bound-by-order", relation = relation, value = value)
    } else {
        say!("bound-by-size", relation = relation, value = value)
    }
}

/// Fills the gaps in a function's words. `words` gives those for one argument, or for its whole list.
pub fn call(
    record: &Record,
    function: &Signature,
    outline: &Outline,
    words: &mut dyn FnMut(&[Outline]) -> Phrase,
) -> Phrase {
    let parts = &outline.parts[..];
    (function.in_words)(&mut |gap| match gap {
        Gap::Argument(at) => words(&parts[at..=at]),
        Gap::AnyValue if parts.len() <= MOST_VALUES => {
            Phrase::or(parts[function.before_list()..].chunks(1).map(&mut *words))
        }
        Gap::Values | Gap::AnyValue => words(&parts[function.before_list()..]),
        Gap::Nth => whole(record, &parts[0]).map_or_else(|| say!("name-nth", number = words(&parts[..1])), Phrase::nth),
        Gap::IsAcross => Phrase::flag(matches!(outline.element, Element::Call(_, None))),
        Gap::Decimals => {
            parts.get(1).map_or(Some(0), |places| whole(record, places)).map_or(Phrase::case("unknown"), Phrase::from)
        }
    })
}
