//! What is so in a row, in whole sentences: the facts that settle a condition, and why a value is missing.

use super::names::{bound, name, plain_name};
use super::row::RowWords;
use crate::engine::plan::{RankingPlan, Step};
use crate::expr::{Comparison, Element, Outline, Term};
use crate::ids::ColumnRef;
use crate::message::Phrase;
use crate::value::Kind;

/// How many columns deep the cause of a blank is looked for, and how many facts are told together.
const DEPTH: usize = 6;
const FACTS: usize = 3;

/// What it takes of that depth to look into a column that holds a condition, since each may lead to several more.
const CONDITION_DEPTH: usize = 3;

impl<'a> RowWords<'a> {
    /// Why a condition holds, or why it does not.
    pub fn fact(self, condition: &Outline) -> Phrase {
        self.facts([condition], DEPTH)
    }

    pub fn why_blank(self, outline: &Outline) -> Phrase {
        self.blank_within(outline, DEPTH)
    }

    /// `None` where that is not shown.
    pub fn why_unranked(self, plan: &RankingPlan) -> Option<Phrase> {
        self.unranked_within(plan, DEPTH)
    }

    /// The facts that led an `if` to its branch, and that branch.
    pub fn branch(self, outline: &Outline) -> (Phrase, Option<&Outline>) {
        self.branch_within(outline, DEPTH)
    }

    /// What `tier` asks for in a condition that fails, and how far off the entrant is.
    pub fn need(self, tier: Phrase, condition: &Outline) -> Phrase {
        let is_filled = |part: &Outline| self.value(part).is_some();
        match (&condition.element, &condition.parts[..]) {
            (Element::And, parts) => {
                parts.iter().find(|part| !self.holds(part)).map(|it| self.need(tier, it)).unwrap_or_default()
            }
            (Element::Compare(comparison), [own, other]) if !own.is_constant && is_filled(own) && is_filled(other) => {
                let gap = self.gap(&own.style.kind, self.value(own), self.value(other));
                let (miss, gap) = match (comparison, gap.filter(|_| other.style.kind.is_amount())) {
                    (Comparison::AtLeast, Some(gap)) => ("short", gap),
                    (Comparison::AtMost, Some(gap)) => ("over", gap),
                    _ => ("other", Phrase::default()),
                };
                // The entrant wants the figure that it had to reach, and not how the rules find that.
                let limit = if other.term().is_some() { self.named(other) } else { self.shown(other) };
                say!(
                    "award-needs",
                    tier = tier,
                    name = name(self.record, own),
                    bound = bound(*comparison, true, &own.style.kind, limit),
                    value = self.shown(own),
                    miss = Phrase::case(miss),
                    gap = gap,
                )
            }
            _ => Phrase::sentences([say!("award-condition-unmet", tier = tier), self.fact(condition)]),
        }
    }

    fn facts<'o>(self, conditions: impl IntoIterator<Item = &'o Outline>, depth: usize) -> Phrase {
        let mut facts = Vec::new();
        conditions.into_iter().for_each(|condition| self.gather(condition, depth, &mut facts));
        if facts.len() > FACTS {
            facts[FACTS] = say!("fact-more");
        }
        Phrase::sentences(facts)
    }

    /// Adds the new facts that settle a condition, up to one more than can be told.
    fn gather(self, condition: &Outline, depth: usize, facts: &mut Vec<Phrase>) {
        if facts.len() > FACTS {
            return;
        }
        match (&condition.element, self.behind_helper(condition).filter(|_| depth >= CONDITION_DEPTH)) {
            (Element::Not, _) => self.gather(&condition.parts[0], depth, facts),
            (Element::And | Element::Or, _) => {
                // One part settles an `and` that fails, or an `or` that holds.
                let holds = self.holds(condition);
                let count = if holds == matches!(condition.element, Element::And) { usize::MAX } else { 1 };
                let settling = condition.parts.iter().filter(|part| self.holds(part) == holds);
                settling.take(count).for_each(|part| self.gather(part, depth, facts));
            }
            (_, Some(formula)) => self.gather(formula, depth - CONDITION_DEPTH, facts),
            _ => {
                let fact = self.single_fact(condition, depth);
                if !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
        }
    }

    /// The condition that a column stands for, unless a heading says it better.
    fn behind_helper(self, column: &Outline) -> Option<&'a Outline> {
        let formula = self.formula(column).filter(|formula| is_condition(formula))?;
        self.record.heading(&column.term()?.label).is_none().then_some(formula)
    }

    fn single_fact(self, condition: &Outline, depth: usize) -> Phrase {
        let (holds, record) = (self.holds(condition), self.record);
        let blank = condition.parts.iter().find(|part| !part.is_constant && self.value(part).is_none());
        match (&condition.element, &condition.parts[..]) {
            (Element::IsBlank | Element::Equals | Element::Compare(_), _) if blank.is_some() => {
                self.blank_within(blank.unwrap_or(condition), depth)
            }
            (Element::Equals, [own, other]) if !holds && self.value(other).is_some() => {
                say!("fact-is-not", name = name(record, own), value = self.shown(own), other = self.named(other))
            }
            (Element::IsBlank | Element::Equals, [own, ..]) => {
                say!("fact-is", name = name(record, own), value = self.shown(own))
            }
            (Element::Compare(Comparison::AtLeast), [own, least]) if !holds && self.is_count(own) => {
                let things = if own.term().is_some() { name(record, own) } else { say!("name-results") };
                too_few(things, self.shown(own), self.shown(least))
            }
            (Element::Compare(comparison), [own, other]) => {
                let bound = bound(*comparison, holds, &own.style.kind, self.named(other));
                if own.is_constant {
                    return say!("fact-is", name = self.shown(own), value = bound);
                }
                say!("fact-compares", name = name(record, own), value = self.shown(own), bound = bound)
            }
            (Element::Call(..), [text, part]) if condition.calls("contains") => {
                say!("fact-contains", holds = Phrase::flag(holds), text = self.named(text), part = self.named(part))
            }
            (Element::Column(Term { column: Some(ColumnRef::Input(_)), .. }), _) => {
                say!("fact-marked", holds = Phrase::flag(holds), name = name(record, condition))
            }
            _ => match plain_name(record, condition).filter(|_| !condition.is_constant) {
                Some(name) => say!("fact-applies", holds = Phrase::flag(holds), name = name),
                None => say!("fact-condition", holds = Phrase::flag(holds)),
            },
        }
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

    fn branch_within(self, outline: &Outline, depth: usize) -> (Phrase, Option<&Outline>) {
        let (pairs, last) = outline.parts.as_chunks::<2>();
        match pairs.iter().find(|[condition, _]| self.holds(condition)) {
            Some([condition, value]) => (self.facts([condition], depth), Some(value)),
            None if pairs.len() > 2
                && pairs.iter().all(|[it, _]| it.parts.iter().all(|side| self.value(side).is_some())) =>
            {
                (say!("fact-no-case"), last.first())
            }
            None => (self.facts(pairs.iter().map(|[condition, _]| condition), depth), last.first()),
        }
    }

    fn unranked_within(self, plan: &RankingPlan, depth: usize) -> Option<Phrase> {
        let (record, mut needed) = (self.record, plan.by.iter().take(1).map(|key| &key.expr).chain(&plan.each));
        let blank = needed.find(|expr| record.knows(expr) && record.frame.value(&expr.term, self.row).is_none());
        let only = self.failed(&plan.only).map(|only| self.facts([&*only.outline], depth));
        only.or_else(|| Some(self.blank_within(&blank?.outline, depth)))
    }

    fn blank_within(self, outline: &Outline, depth: usize) -> Phrase {
        let deeper = || self.cause_of_blank(outline, depth.checked_sub(1)?);
        match outline.term() {
            // Such as DNF.
            Some(term) if !self.record.text(term, self.row).is_empty() => {
                say!("fact-is", name = name(self.record, outline), value = self.term(term))
            }
            Some(_) => deeper().unwrap_or_else(|| say!("fact-missing", name = name(self.record, outline))),
            None => self.cause_of_blank(outline, depth + 1).unwrap_or_else(|| say!("fact-no-value")),
        }
    }

    /// `depth` counts the columns that it may yet look into.
    fn cause_of_blank(self, outline: &Outline, depth: usize) -> Option<Phrase> {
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
                    (0, ..) => Some(say!("fact-no-results")),
                    (_, Some(k @ 0..), _) => {
                        let least =
                            if outline.calls("mean_trimmed") { k.saturating_mul(2).saturating_add(1) } else { k };
                        (count < least as usize)
                            .then(|| too_few(say!("name-results"), count.into(), Phrase::value(least)))
                    }
                    _ => values.iter().find(is_blank).map(of_part),
                }
            }
            Element::Call(..) if outline.calls("opponent") => {
                Some(say!("fact-opponent-missing", name = name(self.record, &outline.parts[0])))
            }
            _ => outline.parts.iter().find(is_blank).map(of_part),
        }
    }
}

pub fn is_condition(outline: &Outline) -> bool {
    use Element::*;
    matches!(outline.element, Equals | Compare(_) | And | Or | Not | IsBlank) || outline.calls("contains")
}

fn too_few(things: Phrase, count: Phrase, least: Phrase) -> Phrase {
    say!("fact-too-few", things = things, count = count, least = least)
}
