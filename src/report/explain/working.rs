//! How a formula came to its value, one short step to a sentence, as a teacher would show it.

use super::phrases::{self, is_sum, name};
use super::row::RowWords;
use super::sentence::{Sentence, words};
use crate::expr::{Element, Outline};
use crate::value::Kind;

/// Past this many steps, a part is given by its value alone.
const STEPS: usize = 8;

struct Working<'a> {
    words: RowWords<'a>,
    text: Sentence,
    steps_left: usize,
}

impl RowWords<'_> {
    pub fn working(self, outline: &Outline) -> Sentence {
        let mut working = Working { words: self, text: Sentence::default(), steps_left: STEPS };
        match self.value(outline) {
            None if outline.style.kind != Kind::Flag => {
                working.text.add(words!["there is none, as ", self.why_blank(outline)])
            }
            _ => working.step(outline),
        }
        working.text
    }
}

impl Working<'_> {
    /// Adds the sentences that end in this part's value.
    fn step(&mut self, outline: &Outline) {
        let (words, record) = (self.words, self.words.record);
        self.steps_left = self.steps_left.saturating_sub(1);
        let clause = match &outline.element {
            _ if outline.is_constant => words!["it is ", words.shown(outline), " for everyone"],
            _ if is_condition(outline) => words.fact(outline),
            Element::Chain(operators) => {
                let chain =
                    phrases::chain(operators, &outline.parts, record.most_values(), |part| match &part.element {
                        Element::Chain(inner)
                            if is_sum(operators) && !is_sum(inner) && !part.is_constant && part.parts.len() == 2 =>
                        {
                            phrases::chain(inner, &part.parts, 1, |factor| self.operand(factor))
                        }
                        _ => self.operand(part),
                    });
                words![chain, " makes ", words.shown(outline)]
            }
            Element::If | Element::Call(..) if banded(outline).is_some_and(|tested| words.value(tested).is_some()) => {
                let tested = self.operand(banded(outline).unwrap_or(outline));
                let is_label = matches!(outline.style.kind, Kind::Text | Kind::List(_));
                words![
                    tested,
                    if is_label { " belongs in " } else { " is in the band that gives " },
                    words.shown(outline)
                ]
            }
            Element::If => match words.branch(outline) {
                (_, Some(branch)) if only_guards(outline) && !branch.parts.is_empty() => return self.step(branch),
                (facts, Some(branch)) if !branch.parts.is_empty() && !branch.is_constant => {
                    self.text.add(facts);
                    return self.step(branch);
                }
                (facts, branch) => words![facts, ", so it is ", words.named(branch.unwrap_or(outline))],
            },
            Element::Call(..) if outline.calls("coalesce") => match &outline.parts[0] {
                first if words.value(first).is_some() => return self.step(first),
                first => words![words.why_blank(first), ", so it is ", self.operand(self.first_filled(outline))],
            },
            Element::Call(function, grouping) => {
                let results = function.takes_within().then(|| words.results(outline)).flatten();
                match (function.keeps(), results) {
                    (Some(keeps), Some(results)) => words.kept(outline, keeps, results),
                    (_, Some(results)) if grouping.is_some() && !outline.calls("count") && !outline.calls("list") => {
                        words![self.call(outline), " is ", words.shown(outline), ", from ", results.counted]
                    }
                    _ => words![self.call(outline), " is ", words.shown(outline)],
                }
            }
            _ => words!["it is the same as ", words.named(outline)],
        };
        self.text.add(clause);
    }

    fn first_filled<'o>(&self, coalesce: &'o Outline) -> &'o Outline {
        coalesce.parts.iter().find(|part| self.words.value(part).is_some()).unwrap_or(&coalesce.parts[0])
    }

    /// How a later step speaks of a part. One that takes some working gets a sentence of its own first.
    fn operand(&mut self, outline: &Outline) -> Sentence {
        let words = self.words;
        match &outline.element {
            _ if outline.is_constant || outline.parts.is_empty() => words.named(outline),
            Element::Call(..) if outline.calls("coalesce") => match (&outline.parts[0], self.first_filled(outline)) {
                (first, filled) if filled.is_constant => {
                    words![words.shown(filled), " (no ", name(words.record, first), ")"]
                }
                (_, filled) => self.operand(filled),
            },
            // Nobody needs to hear that it changed nothing.
            Element::Call(..) if outline.calls("abs") && words.value(outline) == words.value(&outline.parts[0]) => {
                self.operand(&outline.parts[0])
            }
            Element::Call(function, grouping)
                if outline.calls("opponent")
                    || (grouping.is_some() && function.keeps().is_none() && !outline.calls("sum")) =>
            {
                words![self.call(outline), " (", words.shown(outline), ")"]
            }
            _ if self.steps_left == 0 || words.value(outline).is_none() => words.shown(outline),
            _ => {
                self.step(outline);
                words.shown(outline)
            }
        }
    }

    /// `the sum of a (1) and b (2)`, or `the average mark for Maths`.
    fn call(&mut self, outline: &Outline) -> Sentence {
        let (Element::Call(function, grouping), words) = (&outline.element, self.words) else {
            return Sentence::default();
        };
        let (record, values) = (words.record, &outline.parts[function.before_list()..]);
        // These speak of other rows, so this row's values are beside the point.
        if grouping.is_some() || outline.calls("opponent") {
            let list = name(record, &values[0]).into();
            let call =
                phrases::call(record, function, grouping, &outline.parts, &mut |part| name(record, part).into(), list);
            return call.and(grouping.as_ref().map(|grouping| words.group(grouping)).unwrap_or_default());
        }
        let list = match function.in_words.contains("{..}") {
            true => Sentence::list(values.iter().map(|value| self.operand(value)), record.most_values()),
            false => Sentence::default(),
        };
        let mut operand = |part: &Outline| match &part.element {
            // The one value that is rounded is the heart of the formula, and so is told in full.
            Element::Call(_, Some(_)) if function.in_words.contains("{places}") => {
                self.step(part);
                words.shown(part)
            }
            _ => self.operand(part),
        };
        phrases::call(record, function, grouping, &outline.parts, &mut operand, list)
    }
}

fn is_condition(outline: &Outline) -> bool {
    use Element::*;
    matches!(outline.element, Equals | Compare(_) | And | Or | Not | IsBlank) || outline.calls("contains")
}

/// Whether it is like `if(mark is not blank, …)`, whose condition goes without saying once there is a value.
fn only_guards(outline: &Outline) -> bool {
    matches!(&outline.parts[..], [condition, _]
        if matches!(condition.element, Element::Not) && matches!(condition.parts[0].element, Element::IsBlank))
}

/// What `band` tests; or the column that an `if` sorts into written labels, by comparing it with bounds.
fn banded(outline: &Outline) -> Option<&Outline> {
    if outline.calls("band") {
        return outline.parts.first();
    }
    let tested = outline.parts.first()?.parts.first()?;
    let (column, (pairs, last)) = (tested.term()?.column, outline.parts.as_chunks::<2>());
    let is_band = |[condition, label]: &[Outline; 2]| match (&condition.element, &condition.parts[..]) {
        (Element::Compare(_), [own, bound]) => {
            own.term().is_some_and(|term| term.column == column) && bound.is_constant && label.is_constant
        }
        _ => false,
    };
    let is_labels = matches!(outline.element, Element::If) && outline.style.kind == Kind::Text;
    (is_labels && pairs.len() > 1 && pairs.iter().all(is_band) && last.iter().all(|it| it.is_constant))
        .then_some(tested)
}
