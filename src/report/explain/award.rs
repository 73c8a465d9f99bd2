//! The reason for an award: the one thing that decided it, and then what happened to the entrant at each tier.

use super::draft::DraftReason;
use super::keys::{Key, Nature, told_keys};
use super::names::name;
use super::row::RowWords;
use super::standing::{Difference, by_decision};
use super::{choices, quota};
use crate::engine::plan::{AwardPlan, CapPlan};
use crate::engine::record::{Award, Capped, Record, Tie, TierFill, Verdict};
use crate::expr::{BoundExpr, Element};
use crate::ids::{GroupId, Id, Position, TierId};
use crate::message::Phrase;
use crate::rules::spec::Ties;
use crate::value::{Ratio, Style, Value};

pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a AwardPlan, award: &'a Award) {
    let (record, (position, group)) = (reason.record, reason.locate(&plan.ranking, &award.ranking));
    reason.out_of = Some(award.fields[group]);
    let is_ranked = award.ranking.groups[group].ranked().contains(&position);
    reason.tables.extend(award.choices.as_ref().map(|all| choices::table(record, plan, award, all, reason.row)));
    if explain_exception(reason, plan, !is_ranked) {
        return;
    }
    if let Some(all) = award.choices.as_ref().filter(|all| !all.put_forward[position]) {
        reason.decided = choices::fate(record, plan, award, all, reason.row).sentence(say!("choice-this"));
        return;
    }
    let keys = &told_keys(record, &plan.ranking)[..];
    let (own, words) = (award.state(position).tier(), reason.words());
    let tiers = reason.tiers_to_tell(own.map_or(plan.whens.len(), |own| own.index() + 1)).map(TierId::new);
    let cases = Vec::from_iter(tiers.map(|tier| {
        let (fill, verdict) = (&award.fills(group)[tier], award.verdict(plan, &record.frame, tier, position));
        Case { words, plan, keys, award, group, tier, fill, position, verdict }
    }));
    reason.tiers.extend(cases.iter().map(|case| (case.name(), case.verdict, case.details())));
    let earlier = award.choices.as_ref().and_then(|all| choices::earlier(words, plan, keys, award, all));
    match (earlier, deciding(&cases)) {
        (Some(earlier), _) => reason.decided = earlier,
        (None, Some(case)) => {
            reason.rule = case.condition().filter(|_| case.verdict == Verdict::ConditionFailed);
            reason.decided = case.decided(&cases);
        }
        (None, None) => {}
    }
    if own.is_none() {
        reason.say_otherwise();
    }
}

/// The tier that the entrant will ask about. For most that is the one just missed, which is the lowest that was open to
/// it; but a tie or a condition that won it its own tier says more.
fn deciding<'c, 'a, 'k>(cases: &'c [Case<'a, 'k>]) -> Option<&'c Case<'a, 'k>> {
    let own = cases.last().filter(|case| case.verdict == Verdict::Awarded);
    let missed = || cases.iter().rev().filter(|case| own.is_none_or(|own| own.name() != case.name()));
    let in_reach = missed().find(|case| case.verdict != Verdict::ConditionFailed && case.fill.places != Some(0));
    match own {
        Some(own) if own.own_tie().is_some() => Some(own),
        // As with grades by bounds, where the next bound is what was missed.
        Some(own) if own.fill.places.is_none() && own.condition().is_some() => {
            missed().next().filter(|case| case.fill.places.is_none() && case.has_bound()).or(Some(own))
        }
        Some(own) => in_reach.or(Some(own)),
        None => in_reach.or(missed().next()),
    }
}

/// Tells of an entrant who is known not to have competed for the tiers. Says whether it did.
pub fn explain_exception<'a>(reason: &mut DraftReason<'a>, plan: &'a AwardPlan, is_unranked: bool) -> bool {
    let (record, words) = (reason.record, reason.words());
    let fixed =
        plan.fixed.as_ref().filter(|fixed| record.knows(fixed) && record.frame.value(&fixed.term, words.row).is_some());
    if let Some(fixed) = fixed {
        let why = matches!(fixed.outline.element, Element::If).then(|| words.branch(&fixed.outline).0);
        reason.decided = Phrase::sentences([say!("award-fixed")].into_iter().chain(why));
    } else if !reason.value.is_empty() {
        return false;
    } else if is_unranked {
        let why = words.why_unranked(&plan.ranking);
        reason.decided = Phrase::sentences([say!("award-unranked")].into_iter().chain(why));
    } else if let Some(eligible) = words.failed(&plan.eligible) {
        reason.rule = Some(eligible);
        reason.decided = Phrase::sentences([say!("award-not-eligible"), words.fact(&eligible.outline)]);
    } else {
        return false;
    }
    true
}

/// A tier as a noun. One with no name only spares an entrant what comes after it.
pub fn title(record: &Record, plan: &AwardPlan, tier: &str) -> Phrase {
    if tier.is_empty() {
        say!("award-clear-of", tier = spared(record, plan))
    } else {
        record.tier_noun(plan.column, tier)
    }
}

/// What comes after the tier with no name.
fn spared(record: &Record, plan: &AwardPlan) -> Phrase {
    let later = plan.rule.tiers.iter().map(|tier| &*tier.name).skip_while(|name| !name.is_empty());
    let otherwise = plan.rule.otherwise.map(|value| &*plan.rule.values.names()[value]);
    let next = later.chain(otherwise).find(|name| !name.is_empty());
    next.map_or_else(|| say!("award-the-rest"), |next| record.tier_noun(plan.column, next))
}

/// One entrant at one tier.
struct Case<'a, 'k> {
    words: RowWords<'a>,
    plan: &'a AwardPlan,
    keys: &'k [Key<'k>],
    award: &'a Award,
    group: GroupId,
    tier: TierId,
    fill: &'a TierFill,
    position: Position,
    verdict: Verdict,
}

impl<'a> Case<'a, '_> {
    fn name(&self) -> &'a str {
        &self.plan.rule.tiers[self.tier].name
    }

    fn condition(&self) -> Option<&'a BoundExpr> {
        self.plan.whens[self.tier].as_ref()
    }

    fn has_bound(&self) -> bool {
        self.condition().is_some_and(|when| matches!(when.outline.element, Element::Compare(_)))
    }

    fn own_tie(&self) -> Option<&Tie> {
        self.fill.tie.as_deref().filter(|tie| tie.positions.contains(&self.position))
    }

    fn title(&self) -> Phrase {
        title(self.words.record, self.plan, self.name())
    }

    fn difference(&self, last: Option<Position>) -> Option<Difference<'_>> {
        Difference::find(self.words, self.keys, self.award.ranking.row(last?))
    }

    fn closing_tie(&self) -> Option<&Tie> {
        self.fill.tie.as_deref().filter(|tie| tie.taken == 0)
    }

    /// `cases` has this one too.
    fn decided(&self, cases: &[Case]) -> Phrase {
        let met = || self.condition().map(|when| self.words.fact(&when.outline));
        match (self.verdict, self.condition(), self.own_tie(), self.fill.places) {
            (Verdict::ConditionFailed, Some(when), ..) => self.words.need(self.title(), &when.outline),
            (Verdict::Capped, ..) => self.cap(),
            (_, _, Some(tie), _) => self.tie(tie),
            (Verdict::Awarded, _, _, None) => met().unwrap_or_else(|| say!("award-to-all")),
            (Verdict::Awarded, _, _, Some(places)) => {
                let is_later = cases.iter().any(|case| case.tier != self.tier && case.name() == self.name());
                Phrase::sentences(met().into_iter().chain([self.took(places as usize, is_later)]))
            }
            _ => self.missed(cases),
        }
    }

    /// One of `count` places. Where it `is_later` than another tier of its name, those are not all that the name has.
    fn took(&self, count: usize, is_later: bool) -> Phrase {
        let place = match is_later {
            true => say!("award-open-place", tier = self.title()),
            false => say!("award-one-of-places", tier = self.title(), count = count),
        };
        match self.keys.first().filter(|key| matches!(key.nature, Nature::Figure)) {
            Some(key) => say!("award-took-with", place = place, figure = key.figure_had(self.words)),
            None => say!("award-took", place = place),
        }
    }

    /// Tiers of one name are one to the entrant, who needed only to reach the lowest of those that were open to it.
    fn missed(&self, cases: &[Case]) -> Phrase {
        if let Some(tie) = self.closing_tie() {
            return self.closed(tie);
        }
        let alike = || cases.iter().filter(|case| case.name() == self.name());
        let last =
            alike().filter(|case| case.verdict != Verdict::ConditionFailed).filter_map(|case| case.fill.last_in).max();
        let Some(difference) = self.difference(last.filter(|it| *it < self.position)) else {
            let ahead = last.filter(|it| *it < self.position).map(|last| self.award.ranking.row(last));
            let lost = ahead.and_then(|ahead| by_decision(self.words, &self.plan.ranking, self.keys, ahead, false));
            return Phrase::sentences(lost.into_iter().chain([say!("award-no-place-left", tier = self.title())]));
        };
        // Otherwise somebody further down has it too, so that there is no one cut-off.
        let is_plain = alike().all(|case| case.fill.overrides == 0 && case.verdict != Verdict::ConditionFailed)
            && alike().all(|case| case.fill.last_in.is_none_or(|last| last < self.position));
        let line = say!("award-cut-off", tier = self.title(), is_plain = Phrase::flag(is_plain));
        difference.shortfall(line).unwrap_or_else(|| difference.behind(self.last(is_plain)))
    }

    fn last(&self, is_plain: bool) -> Phrase {
        match self.name() {
            "" => say!("who-last-clear", tier = spared(self.words.record, self.plan)),
            _ => say!("who-last", tier = self.title(), is_plain = Phrase::flag(is_plain)),
        }
    }

    fn details(&self) -> Phrase {
        let mut sentences = Vec::new();
        match (self.condition(), self.verdict) {
            (Some(when), Verdict::ConditionFailed) => return self.words.need(self.title(), &when.outline),
            (Some(when), _) => sentences.push(self.words.fact(&when.outline)),
            (None, _) if self.fill.places.is_none() => sentences.push(say!("award-to-all")),
            (None, _) => {}
        }
        let Some(quota) = self.quota() else { return Phrase::sentences(sentences) };
        sentences.push(quota);
        if self.fill.overrides > 0 {
            sentences.push(say!("award-overrides", count = self.fill.overrides as usize));
        }
        sentences.push(match (self.verdict, self.own_tie(), self.closing_tie(), self.difference(self.fill.last_in)) {
            (Verdict::Capped, ..) => self.cap(),
            (_, Some(tie), ..) => self.tie(tie),
            (Verdict::Awarded, ..) => Phrase::default(),
            (_, _, Some(tie), _) => self.closed(tie),
            (.., Some(difference)) => difference.theirs(say!("who-last-in-tier")),
            _ => Phrase::default(),
        });
        Phrase::sentences(sentences)
    }

    fn quota(&self) -> Option<Phrase> {
        let (field, fill, count) = (self.award.fields[self.group], self.fill, self.fill.places? as usize);
        let (rule, quota) =
            (self.plan.rule.tiers[self.tier].quota.as_ref()?, self.award.quotas.places(self.tier, self.group)?);
        let left = match (rule.cumulative, fill.above as usize, fill.handed_down as usize) {
            (true, above @ 1.., _) => say!("quota-left", above = above, count = count),
            (false, _, handed @ 1..) => say!("quota-handed-down", handed = handed, count = count),
            _ => Phrase::default(),
        };
        Some(Phrase::sentences([quota::told(self.words.record, rule, quota, field, fill.above > 0), left]))
    }

    fn closed(&self, tie: &Tie) -> Phrase {
        Phrase::sentences([say!("award-closed", tier = self.title()), self.tie(tie)])
    }

    /// How the tie that did not fit was settled.
    fn tie(&self, tie: &Tie) -> Phrase {
        let quota = self.award.quotas.places(self.tier, self.group);
        let quota = quota.map_or(Ratio::ZERO, |quota| &quota.exact + Ratio::from(self.fill.handed_down));
        let quota = self.words.record.rough_value(&Style::NUMBER, Some(&Value::from_ratio(quota)));
        let is_given = Phrase::flag(tie.taken > 0);
        let outcome = match self.plan.rule.tiers[self.tier].ties {
            _ if self.award.ranking.is_shared(tie.positions.start) => say!("decision-shared"),
            Ties::Split => say!("award-tie-split"),
            Ties::Nearest => say!("award-tie-nearest", is_given = is_given, quota = quota),
            Ties::Midrank => say!("award-tie-midrank", is_given = is_given, quota = quota),
            Ties::Include | Ties::Exclude | Ties::Stop => say!("award-tie-by-rule", is_given = is_given),
        };
        let level = say!("award-tie", size = tie.size as usize, count = tie.places_left as usize, tier = self.title());
        Phrase::sentences([level, outcome])
    }

    fn cap(&self) -> Phrase {
        let Some(Capped { cap, by_tie, .. }) = self.award.capped_at(self.fill, self.tier, self.position) else {
            return Phrase::default();
        };
        let (CapPlan { by, size }, words) = (&self.plan.caps[cap as usize], self.words);
        let (kind, group, limit) = (name(words.record, &by.outline), words.term(&by.term), words.term(&size.term));
        let passed = say!("award-capped", tier = self.title(), kind = kind, group = group, limit = limit);
        Phrase::sentences([passed].into_iter().chain(by_tie.then(|| say!("award-capped-by-tie"))))
    }
}
