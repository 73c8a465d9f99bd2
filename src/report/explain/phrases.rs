//! An expression in words, as it is in any row: `the 6th lowest points for the team`.

use super::sentence::{Sentence, words};
use crate::engine::record::Record;
use crate::expr::{Comparison, Element, Grouping, Outline, Signature};
use crate::ids::{Id, Row};
use crate::value::{Kind, Operator, Value};
use crate::wording::{brief, counted, listed, nth};

/// A phrase with more parts than this explains nothing, and goes by a plain noun.
const MOST_PARTS: usize = 12;

/// What a key, a side of a comparison or a group's value is called.
pub fn name(record: &Record, outline: &Outline) -> String {
    if fits(outline, &mut { MOST_PARTS }) { phrase(record, outline) } else { "the result".to_owned() }
}

/// A list counts as three at most, since a long one is told by its ends.
fn fits(outline: &Outline, room: &mut usize) -> bool {
    let parts = if is_long_list(outline) { &[] } else { &outline.parts[..] };
    room.checked_sub(1).inspect(|left| *room = *left).is_some()
        && (outline.is_constant || parts.iter().all(|part| fits(part, room)))
}

fn is_long_list(outline: &Outline) -> bool {
    let is_plain = |part: &Outline| part.parts.is_empty() || part.is_constant;
    matches!(outline.element, Element::Call(..)) && outline.parts.len() > 4 && outline.parts.iter().all(is_plain)
}

fn phrase(record: &Record, outline: &Outline) -> String {
    let (parts, say) = (&outline.parts[..], |part: &Outline| phrase(record, part));
    let all = |joint| listed(parts.iter().map(say), MOST_PARTS, joint);
    match &outline.element {
        Element::Written(text) => brief(text),
        Element::Blank => "none".to_owned(),
        Element::Column(term) => record.spoken(&term.label),
        _ if outline.is_constant => record.rough(&outline.style, constant(record, outline).as_ref()),
        Element::Chain(operators) => {
            let part = |part: &Outline| match &part.element {
                Element::Chain(inner) if !part.is_constant && (is_sum(inner) || !is_sum(operators)) => {
                    format!("({})", say(part)).into()
                }
                _ => say(part).into(),
            };
            chain(operators, parts, MOST_PARTS, part).to_string()
        }
        Element::Equals => format!("{} is {}", say(&parts[0]), listed(parts[1..].iter().map(say), MOST_PARTS, "or")),
        Element::Compare(comparison) => {
            format!("{} is {} {}", say(&parts[0]), relation(*comparison, &parts[0].style.kind), say(&parts[1]))
        }
        Element::If => {
            let branch = |branch: &[Outline]| match branch {
                [condition, value] => format!("{} where {}", say(value), say(condition)),
                last => format!("otherwise {}", say(&last[0])),
            };
            Vec::from_iter(parts.chunks(2).map(branch)).join(", ")
        }
        Element::And => all("and"),
        Element::Or => all("or"),
        Element::IsBlank => format!("there is no {}", say(&parts[0])),
        Element::Not => match (&parts[0].element, &parts[0].parts[..]) {
            (Element::IsBlank, [inner]) => format!("{} is given", say(inner)),
            (Element::Equals, [left, right]) => format!("{} is not {}", say(left), say(right)),
            (Element::Column(_), _) => format!("not {}", say(&parts[0])),
            _ => format!("it is not so that {}", say(&parts[0])),
        },
        Element::Call(function, grouping) => {
            let values = &parts[function.before_list()..];
            let list = || match values {
                [first, .., last] if is_long_list(outline) && is_run(values) => {
                    format!("{} to {}", say(first), say(last)).into()
                }
                _ => listed(values.iter().map(say), 4, "and").into(),
            };
            let group = grouping.as_ref().map(|grouping| match &grouping.columns[..] {
                [] => " overall".to_owned(),
                all => format!(" for the {}", listed(all.iter().map(|term| record.spoken(&term.label)), 4, "and")),
            });
            call(record, function, grouping, parts, &mut |part| say(part).into(), list())
                .and(group.filter(|_| !outline.calls("countback")).unwrap_or_default())
                .to_string()
        }
    }
}

/// Whether they are columns that stand side by side, as those of a range do.
fn is_run(values: &[Outline]) -> bool {
    let place = |value: &Outline| Some(value.term()?.column?.as_input()?.index());
    values.windows(2).all(|pair| place(&pair[0]).is_some_and(|at| Some(at + 1) == place(&pair[1])))
}

fn constant(record: &Record, outline: &Outline) -> Option<Value> {
    outline.value(&record.frame, Row::default())
}

/// A whole number that is the same in every row.
pub fn whole(record: &Record, outline: &Outline) -> Option<usize> {
    usize::try_from(outline.is_constant.then(|| constant(record, outline))??.as_whole()?).ok()
}

pub fn is_sum(operators: &[Operator]) -> bool {
    matches!(operators[0], Operator::Add | Operator::Subtract)
}

/// `a plus b`, or `30% of a`.
pub fn chain(
    operators: &[Operator],
    parts: &[Outline],
    most: usize,
    mut say: impl FnMut(&Outline) -> Sentence,
) -> Sentence {
    let mut text = say(&parts[0]);
    for (operator, pair) in operators.iter().zip(parts.windows(2)).take(most) {
        let joint = match (operator, &pair[0].element) {
            (Operator::Add, _) => " plus ",
            (Operator::Subtract, _) => " minus ",
            (Operator::Multiply, Element::Written(share)) if share.ends_with('%') => " of ",
            (Operator::Multiply, _) => " times ",
            (Operator::Divide, _) => " divided by ",
        };
        text = words![text, joint, say(&pair[1])];
    }
    if operators.len() > most { text.and(", and so on,") } else { text }
}

/// It follows "is".
pub fn relation(comparison: Comparison, kind: &Kind) -> &'static str {
    let (by_size, by_order) = match comparison {
        Comparison::Less => ("under", "before"),
        Comparison::AtMost => ("at most", "no later than"),
        Comparison::Equal => ("the same as", "the same as"),
        Comparison::AtLeast => ("at least", "no earlier than"),
        Comparison::Greater => ("over", "after"),
    };
    if matches!(kind, Kind::Date | Kind::Text | Kind::List(_)) { by_order } else { by_size }
}

/// Fills the gaps in a function's words.
pub fn call(
    record: &Record,
    function: &Signature,
    grouping: &Option<Grouping>,
    parts: &[Outline],
    say: &mut dyn FnMut(&Outline) -> Sentence,
    list: Sentence,
) -> Sentence {
    let whole = |part: &Outline| whole(record, part);
    let mut text = Sentence::default();
    if let ("count", Some(_), [counted]) = (function.name(), grouping, parts) {
        let lead = if counted.term().is_none() && counted.style.kind == Kind::Flag { " where " } else { " with " };
        return words![
            "the number of entries",
            if counted.is_constant { Sentence::default() } else { words![lead, list] }
        ];
    }
    for (at, piece) in function.in_words.split(['{', '}']).enumerate() {
        text = text.and(match (piece, piece.parse::<usize>()) {
            _ if at % 2 == 0 => piece.into(),
            (_, Ok(argument)) => say(&parts[argument]),
            ("0th", _) => whole(&parts[0]).map_or_else(|| words!["number ", say(&parts[0])], |k| nth(k).into()),
            ("of", _) => if grouping.is_some() { "" } else { "of " }.into(),
            ("places", _) => match parts.get(1).map_or(Some(0), whole) {
                Some(0) => " to a whole number".into(),
                Some(places) => format!(" to {}", counted(places, "decimal place")).into(),
                None => Sentence::default(),
            },
            _ => list.clone(),
        });
    }
    text
}
