//! How a formula came to its value, one short step to a sentence, as a teacher would show it.

use super::facts::is_condition;
use super::names::{self, count_of, for_group, is_sum, name, operation, plain_name};
use super::row::{RowWords, with_value};
use crate::expr::{Element, Grouping, Outline};
use crate::message::Phrase;
use crate::value::{Kind, Operator};

/// Past this many steps, a part is given by its value alone.
const STEPS: usize = 8;

struct Working<'a> {
    words: RowWords<'a>,
    sentences: Vec<Phrase>,
    steps_left: usize,
}

impl RowWords<'_> {
    pub fn working(self, outline: &Outline) -> Phrase {
        if self.value(outline).is_none() && outline.style.kind != Kind::Flag {
            return Phrase::sentences([say!("work-none"), self.why_blank(outline)]);
        }
        let mut working = Working { words: self, sentences: Vec::new(), steps_left: STEPS };
        working.step(outline);
        Phrase::sentences(working.sentences)
    }

    /// Whether it is the 0 that stands in for a missing value, as in `coalesce(deducted, 0)`.
    fn is_absent(self, outline: &Outline) -> bool {
        match &outline.parts[..] {
            [inner] if outline.calls("abs") => self.is_absent(inner),
            [first, _] if outline.calls("coalesce") => {
                self.value(first).is_none() && self.value(outline).is_some_and(|value| value.is_zero())
            }
            _ => false,
        }
    }
}

impl Working<'_> {
    /// Adds the sentences that end in this part's value.
    fn step(&mut self, outline: &Outline) {
        let (words, parts) = (self.words, &outline.parts[..]);
        self.steps_left = self.steps_left.saturating_sub(1);
        let sentence = match &outline.element {
            _ if outline.is_constant => say!("work-constant", value = words.shown(outline)),
            _ if is_condition(outline) => words.fact(outline),
            // Nobody needs to hear of a deduction that was not made.
            Element::Chain(operators)
                if operators[..] == [Operator::Subtract]
                    && !parts[0].parts.is_empty()
                    && words.is_absent(&parts[1]) =>
            {
                return self.step(&parts[0]);
            }
            Element::Chain(operators) => {
                say!("work-makes", sum = self.chain(operators, parts), value = words.shown(outline))
            }
            Element::If | Element::Call(..) if banded(outline).is_some_and(|tested| words.value(tested).is_some()) => {
                let tested = self.operand(banded(outline).unwrap_or(outline));
                let is_label = Phrase::flag(matches!(outline.style.kind, Kind::Text | Kind::List(_)));
                say!("work-band", tested = tested, is_label = is_label, value = words.shown(outline))
            }
            Element::If => match words.branch(outline) {
                (_, Some(branch)) if only_guards(outline) && !branch.parts.is_empty() => return self.step(branch),
                (facts, Some(branch)) if !branch.parts.is_empty() && !branch.is_constant => {
                    self.sentences.push(facts);
                    return self.step(branch);
                }
                (facts, branch) => so(facts, words.named(branch.unwrap_or(outline))),
            },
            Element::Call(..) if outline.calls("coalesce") => match &parts[0] {
                first if words.value(first).is_some() => return self.step(first),
                first => so(words.why_blank(first), self.operand(self.first_filled(outline))),
            },
            Element::Call(_, Some(grouping)) if outline.calls("count") => self.count(outline, grouping),
            Element::Call(function, grouping) => {
                let has_list = function.keeps().is_some() || (grouping.is_some() && !outline.calls("list"));
                match (function.keeps(), has_list.then(|| words.results(outline)).flatten()) {
                    (Some(keeps), Some(results)) => words.kept(outline, keeps, results),
                    (_, Some(results)) if results.count > 0 => {
                        let (name, value) = (self.call(outline), words.shown(outline));
                        say!("work-from", name = name, value = value, results = results.counted)
                    }
                    _ => say!("fact-is", name = self.call(outline), value = words.shown(outline)),
                }
            }
            _ => say!("work-same", value = words.named(outline)),
        };
        self.sentences.push(sentence);
    }

    /// `a (1) plus 30% of b (20)`.
    fn chain(&mut self, operators: &[Operator], parts: &[Outline]) -> Phrase {
        let most = self.words.record.most_values();
        let mut operand = |part: &Outline| match &part.element {
            Element::Chain(inner) if is_sum(operators) && !is_sum(inner) && !part.is_constant && inner.len() == 1 => {
                self.chain(inner, &part.parts)
            }
            _ => self.operand(part),
        };
        let first = operand(&parts[0]);
        let steps = operators.iter().zip(parts.windows(2)).take(most);
        let chain = steps.fold(first, |left, (operator, pair)| operation(*operator, &pair[0], left, operand(&pair[1])));
        if operators.len() > most { say!("name-and-so-on", sum = chain) } else { chain }
    }

    /// For a count down a group.
    fn count(&self, outline: &Outline, grouping: &Grouping) -> Phrase {
        let (words, group) = (self.words, self.words.group(grouping));
        if let Some(count) = count_of(words.record, &outline.parts[0]) {
            return say!("fact-is", name = for_group(count, group), value = words.shown(outline));
        }
        let count = words.value(outline).and_then(|count| count.as_whole()).unwrap_or(0) as usize;
        // Each match has two rows, so a group that has both sides would not count matches.
        let is_one_side = words.record.sides().is_some_and(|plan| {
            plan.each.iter().all(|side| grouping.columns.iter().any(|term| term.column == side.term.column))
        });
        if is_one_side {
            say!("work-count-matches", count = count, group = group)
        } else {
            say!("work-count-entries", count = count, group = group)
        }
    }

    fn first_filled<'o>(&self, coalesce: &'o Outline) -> &'o Outline {
        coalesce.parts.iter().find(|part| self.words.value(part).is_some()).unwrap_or(&coalesce.parts[0])
    }

    /// How a later step speaks of a part. One that takes some working gets a sentence of its own first.
    fn operand(&mut self, outline: &Outline) -> Phrase {
        let words = self.words;
        match &outline.element {
            _ if outline.is_constant || outline.parts.is_empty() => words.named(outline),
            Element::Call(..) if outline.calls("coalesce") => match self.first_filled(outline) {
                filled if filled.is_constant => match plain_name(words.record, &outline.parts[0]) {
                    Some(name) => say!("name-stand-in", value = words.shown(filled), name = name),
                    None => words.shown(filled),
                },
                filled => self.operand(filled),
            },
            // Nobody needs to hear that it changed nothing.
            Element::Call(..) if outline.calls("abs") && words.value(outline) == words.value(&outline.parts[0]) => {
                self.operand(&outline.parts[0])
            }
            Element::Call(function, grouping)
                if outline.calls("opponent")
                    || (grouping.is_some() && function.keeps().is_none() && !outline.calls("sum")) =>
            {
                with_value(self.call(outline), words.shown(outline))
            }
            _ if self.steps_left == 0 || words.value(outline).is_none() => words.shown(outline),
            _ => {
                self.step(outline);
                words.shown(outline)
            }
        }
    }

    /// `the sum of a (1) and b (2)`, or `the average mark for Maths`.
    fn call(&mut self, outline: &Outline) -> Phrase {
        let (Element::Call(function, grouping), words) = (&outline.element, self.words) else {
            return Phrase::default();
        };
        let record = words.record;
        // These speak of other rows, so this row's values are beside the point.
        if let Some(grouping) = grouping {
            let what = match outline.calls("count") {
                true => count_of(record, &outline.parts[0]).unwrap_or_else(|| say!("name-count-qualifying")),
                false => names::call(record, function, outline, &mut |parts| {
                    plain_name(record, &parts[0]).unwrap_or_else(|| {
                        if outline.calls("sum") { say!("name-results") } else { say!("name-result") }
                    })
                }),
            };
            return for_group(what, words.group(grouping));
        } else if outline.calls("opponent") {
            return names::call(record, function, outline, &mut |parts| name(record, &parts[0]));
        }
        let mut operand = |part: &Outline| match &part.element {
            // The one value that is rounded is the heart of the formula, and so is told in full.
            Element::Call(_, Some(_)) if function.rounds() => {
                self.step(part);
                words.shown(part)
            }
            _ => self.operand(part),
        };
        names::call(record, function, outline, &mut |parts| {
            Phrase::and(parts.iter().map(&mut operand), record.most_values())
        })
    }
}

fn so(facts: Phrase, value: Phrase) -> Phrase {
    Phrase::sentences([facts, say!("work-so", value = value)])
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
