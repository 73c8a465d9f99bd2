//! What is so in a row: the facts that settle a condition, and why a value is missing. Each can follow "as".

use super::phrases::{name, relation};
use super::row::RowWords;
use super::sentence::{Sentence, words};
use crate::engine::plan::{RankingPlan, Step};
use crate::expr::{Comparison, Element, Outline, Term};
use crate::ids::ColumnRef;
use crate::value::Kind;
use crate::wording::thousands;

/// How many columns deep the cause of a blank is looked for, and how many facts are told together.
const DEPTH: usize = 6;
const FACTS: usize = 3;

impl<'a> RowWords<'a> {
    /// Why a condition holds, or why it does not.
    pub fn fact(self, condition: &Outline) -> Sentence {
        self.fact_within(condition, DEPTH)
    }

    pub fn why_blank(self, outline: &Outline) -> Sentence {
        self.blank_within(outline, DEPTH)
    }

    /// `None` where that is not shown.
    pub fn why_unranked(self, plan: &RankingPlan) -> Option<Sentence> {
        self.unranked_within(plan, DEPTH)
    }

    /// The conditions that led an `if` to its branch, and that branch.
    pub fn branch(self, outline: &Outline) -> (Sentence, Option<&Outline>) {
        self.branch_within(outline, DEPTH)
    }

    /// `needs total to be at least 90, and this is 3.5 short`, of a condition that fails.
    pub fn need(self, condition: &Outline) -> Sentence {
        let is_filled = |part: &Outline| self.value(part).is_some();
        match (&condition.element, &condition.parts[..]) {
            (Element::And, parts) => {
                parts.iter().find(|part| !self.holds(part)).map(|it| self.need(it)).unwrap_or_default()
            }
            (Element::Compare(comparison), [own, bound]) if !own.is_constant && is_filled(own) && is_filled(bound) => {
                let gap = self.gap(&own.style.kind, self.value(own), self.value(bound));
                let miss = match (comparison, gap.filter(|_| bound.style.kind.is_amount())) {
                    (Comparison::AtLeast, Some(gap)) => words![self.shown(own), " is ", gap, " short"],
                    (Comparison::AtMost, Some(gap)) => words![self.shown(own), " is ", gap, " over"],
                    _ => words!["it is ", self.shown(own)],
                };
                let (subject, relation) = (name(self.record, own), relation(*comparison, &own.style.kind));
                words!["needs ", subject, " to be ", relation, " ", self.named(bound), ", and ", miss]
            }
            _ => words!["is ruled out, as ", self.fact(condition)],
        }
    }

    fn fact_within(self, condition: &Outline, depth: usize) -> Sentence {
        let (holds, record) = (self.holds(condition), self.record);
        let blank = condition.parts.iter().find(|part| !part.is_constant && self.value(part).is_none());
        match (&condition.element, &condition.parts[..]) {
            (Element::Not, [inner]) => self.fact_within(inner, depth),
            (Element::And | Element::Or, parts) => {
                // One part settles an `and` that fails, or an `or` that holds.
                let needs_all = holds == matches!(condition.element, Element::And);
                let settling = parts.iter().filter(|part| self.holds(part) == holds);
                self.facts(settling.take(if needs_all { usize::MAX } else { 1 }).collect(), depth)
            }
            (Element::IsBlank | Element::Equals | Element::Compare(_), _) if blank.is_some() => {
                self.blank_within(blank.unwrap_or(condition), depth)
            }
            (Element::Equals, [own, other]) if !holds && self.value(other).is_some() => {
                words![name(record, own), " is ", self.shown(own), ", not ", self.named(other)]
            }
            (Element::IsBlank | Element::Equals, [own, ..]) => words![name(record, own), " is ", self.shown(own)],
            (Element::Compare(Comparison::AtLeast), [own, bound]) if !holds && self.is_count(own) => {
                let things = if own.term().is_some() { name(record, own) } else { "results".to_owned() };
                too_few(&things, self.shown(own), self.shown(bound))
            }
            (Element::Compare(comparison), [own, bound]) => {
                let (not, comparison) = match comparison {
                    Comparison::AtLeast if !holds => ("", Comparison::Less),
                    Comparison::AtMost if !holds => ("", Comparison::Greater),
                    _ => (if holds { "" } else { "not " }, *comparison),
                };
                words![self.named(own), " is ", not, relation(comparison, &own.style.kind), " ", self.named(bound)]
            }
            (Element::Column(Term { column: Some(ColumnRef::Input(_)), .. }), _) => {
                words![
                    if holds { "this entry is marked “" } else { "this entry is not marked “" },
                    name(record, condition),
                    "”"
                ]
            }
            _ => words!["“", name(record, condition), if holds { "” applies" } else { "” does not apply" }],
        }
    }

    fn facts(self, conditions: Vec<&Outline>, depth: usize) -> Sentence {
        let mut facts = Vec::from_iter(conditions.iter().take(FACTS).map(|it| self.fact_within(it, depth)));
        facts.dedup_by_key(|fact| fact.to_string());
        facts.extend((conditions.len() > FACTS).then(|| "so on".into()));
        Sentence::list(facts.into_iter(), FACTS + 1)
    }

    fn formula(self, outline: &Outline) -> Option<&'a Outline> {
        match &self.record.plan.steps[outline.term()?.column?.as_new()?] {
            Some(Step::Formula(expr)) if self.record.knows(expr) => Some(&expr.outline),
            _ => None,
        }
    }

    fn is_count(self, outline: &Outline) -> bool {
        self.formula(outline).unwrap_or(outline).calls("count")
    }

    fn branch_within(self, outline: &Outline, depth: usize) -> (Sentence, Option<&Outline>) {
        let (pairs, last) = outline.parts.as_chunks::<2>();
        match pairs.iter().find(|[condition, _]| self.holds(condition)) {
            Some([condition, value]) => (self.fact_within(condition, depth), Some(value)),
            None if pairs.len() > 2
                && pairs.iter().all(|[it, _]| it.parts.iter().all(|side| self.value(side).is_some())) =>
            {
                ("none of the other cases applies".into(), last.first())
            }
            None => (self.facts(pairs.iter().map(|[condition, _]| condition).collect(), depth), last.first()),
        }
    }

    fn unranked_within(self, plan: &RankingPlan, depth: usize) -> Option<Sentence> {
        let (record, mut needed) = (self.record, plan.by.iter().take(1).map(|key| &key.expr).chain(&plan.each));
        let blank = needed.find(|expr| record.knows(expr) && record.frame.value(&expr.term, self.row).is_none());
        let only = self.failed(&plan.only).map(|only| self.fact_within(&only.outline, depth));
        only.or_else(|| Some(self.blank_within(&blank?.outline, depth)))
    }

    fn blank_within(self, outline: &Outline, depth: usize) -> Sentence {
        let deeper = || self.cause_of_blank(outline, depth.checked_sub(1)?);
        match outline.term() {
            // Such as DNF.
            Some(term) if !self.record.text(term, self.row).is_empty() => {
                words![name(self.record, outline), " is ", self.term(term)]
            }
            Some(_) => deeper().unwrap_or_else(|| words!["there is no ", name(self.record, outline)]),
            None => {
                self.cause_of_blank(outline, depth + 1).unwrap_or_else(|| "the rules give no value in this case".into())
            }
        }
    }

    /// `depth` counts the columns that it may yet look into.
    fn cause_of_blank(self, outline: &Outline, depth: usize) -> Option<Sentence> {
        let is_blank = |part: &&Outline| !part.is_constant && self.value(part).is_none();
        let of_part =
            |part: &Outline| self.blank_within(part, depth.saturating_sub(usize::from(outline.term().is_none())));
        match &outline.element {
            Element::Column(term) => match self.formula(outline) {
                Some(formula) => Some(self.blank_within(formula, depth)),
                None => self.unranked_within(self.record.ranking_plan(term.column?.as_new()?)?, depth),
            },
            Element::If => match self.branch_within(outline, depth.saturating_sub(1)) {
                (_, Some(branch)) if !branch.is_constant => Some(of_part(branch)),
                (facts, _) => Some(facts),
            },
            Element::Call(function, grouping) if function.takes_within() => {
                let values = &outline.parts[function.before_list()..];
                let count = match grouping {
                    Some(_) => outline.gathered(&self.record.frame)?.beside(self.row).1.len(),
                    None => values.iter().filter(|value| self.value(value).is_some()).count(),
                };
                let k = outline.parts[..function.before_list()].first().and_then(|k| self.value(k)?.as_whole());
                match (count, k, values) {
                    (0, _, [only]) if only.style.kind != Kind::Blank => Some(of_part(only)),
                    (0, ..) => Some("there are no results".into()),
                    (_, Some(k @ 0..), _) => {
                        let least =
                            if outline.calls("mean_trimmed") { k.saturating_mul(2).saturating_add(1) } else { k };
                        (count < least as usize)
                            .then(|| too_few("results", thousands(count).into(), least.to_string().into()))
                    }
                    _ => values.iter().find(is_blank).map(of_part),
                }
            }
            Element::Call(..) if outline.calls("opponent") => {
                Some(words!["the opponent has no ", name(self.record, &outline.parts[0])])
            }
            _ => outline.parts.iter().find(is_blank).map(of_part),
        }
    }
}

fn too_few(things: &str, count: Sentence, least: Sentence) -> Sentence {
    words!["there are too few ", things, ": ", count, ", where it takes ", least]
}
