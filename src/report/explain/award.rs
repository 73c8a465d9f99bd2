//! The reason for an award: the one thing that decided it, and then what happened to the entrant at each tier.

use super::draft::DraftReason;
use super::keys::Difference;
use super::row::RowWords;
use super::sentence::{Sentence, words};
use super::{choices, quota};
use crate::engine::plan::{AwardPlan, CapPlan};
use crate::engine::record::{Award, Capped, Record, Tie, TierFill, Verdict};
use crate::expr::{BoundExpr, Element};
use crate::ids::{GroupId, Id, Position, TierId};
use crate::rules::spec::Ties;
use crate::value::{Ratio, Style, Value};
use crate::wording::{counted, thousands};

pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a AwardPlan, award: &'a Award) {
    let (record, (position, group)) = (reason.record, reason.locate(&plan.ranking, &award.ranking));
    reason.out_of = Some(award.fields[group]);
    let is_ranked = award.ranking.groups[group].ranked().contains(&position);
    reason.tables.extend(award.choices.as_ref().map(|all| choices::table(record, plan, award, all, reason.row)));
    if explain_exception(reason, plan, !is_ranked) {
        return;
    }
    if let Some(all) = award.choices.as_ref().filter(|all| !all.put_forward[position]) {
        return reason
            .decided
            .add(format!("this choice was {}", choices::outcome(record, plan, award, all, reason.row)));
    }
    let (own, words) = (award.state(position).tier(), reason.words());
    let tiers = reason.tiers_to_tell(own.map_or(plan.whens.len(), |own| own.index() + 1)).map(TierId::new);
    let cases = Vec::from_iter(tiers.map(|tier| {
        let (fill, verdict) = (&award.fills(group)[tier], award.verdict(plan, &record.frame, tier, position));
        Case { words, plan, award, group, tier, fill, position, verdict }
    }));
    reason.tiers.extend(cases.iter().map(|case| (case.name(), case.verdict, case.details())));
    let earlier = award.choices.as_ref().and_then(|all| choices::earlier(words, plan, award, all));
    match (earlier, deciding(&cases)) {
        (Some(earlier), _) => reason.decided.add(earlier),
        (None, Some(case)) => {
            reason.rule = case.condition().filter(|_| case.verdict == Verdict::ConditionFailed);
            reason.decided.add(case.decided(&cases));
        }
        (None, None) => {}
    }
    if own.is_none() {
        reason.say_otherwise();
    }
}

/// The tier that the entrant will ask about. For most that is the one just missed, which is the lowest that was open to
/// it; but a tie or a condition that won it its own tier says more.
fn deciding<'c, 'a>(cases: &'c [Case<'a>]) -> Option<&'c Case<'a>> {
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
        reason
            .decided
            .add(words!["the organisers set this, whatever the rank"].joined(", as ", why.unwrap_or_default()));
    } else if !reason.value.is_empty() {
        return false;
    } else if is_unranked {
        reason.decided.add("it goes only to those who are ranked");
    } else if let Some(eligible) = words.failed(&plan.eligible) {
        reason.rule = Some(eligible);
        reason.decided.add(words!["not eligible, as ", words.fact(&eligible.outline)]);
    } else {
        return false;
    }
    true
}

/// A tier as the subject of a sentence. One with no name only spares an entrant what comes after it.
pub fn title(record: &Record, plan: &AwardPlan, tier: &str) -> String {
    if tier.is_empty() { "staying clear of it".to_owned() } else { record.tier_title(plan.column, tier) }
}

/// One entrant at one tier.
struct Case<'a> {
    words: RowWords<'a>,
    plan: &'a AwardPlan,
    award: &'a Award,
    group: GroupId,
    tier: TierId,
    fill: &'a TierFill,
    position: Position,
    verdict: Verdict,
}

impl<'a> Case<'a> {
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

    fn difference(&self, last: Option<Position>) -> Option<Difference<'a>> {
        Difference::find(self.words, &self.plan.ranking, self.award.ranking.row(last?))
    }

    /// `cases` has this one too.
    fn decided(&self, cases: &[Case]) -> Sentence {
        let title = title(self.words.record, self.plan, self.name());
        let met = self.condition().map(|when| self.words.fact(&when.outline)).unwrap_or_default();
        match (self.verdict, self.condition(), self.own_tie()) {
            (Verdict::ConditionFailed, Some(when), _) => words![title, " ", self.words.need(&when.outline)],
            (Verdict::Capped, ..) => words!["passed over for ", title, ", as ", self.cap()],
            (_, _, Some(tie)) => words![self.tie(tie, &format!(" for {title}"))],
            (Verdict::Awarded, ..) => match self.fill.places {
                None if met.is_empty() => "it goes to everyone who has nothing higher".into(),
                None => met,
                Some(_) if cases.iter().any(|case| case.tier != self.tier && case.name() == self.name()) => {
                    met.joined(", and ", "this entrant took, by rank, a place that was still open")
                }
                Some(1) => met.joined(", and ", "this entrant took the one place that goes by rank"),
                Some(places) => met.joined(
                    ", and ",
                    format!("this entrant took one of {} places that go by rank", thousands(places as usize)),
                ),
            },
            _ => self.missed(&title, cases),
        }
    }

    /// Tiers of one name are one to the entrant, who needed only to reach the lowest of those that were open to it.
    fn missed(&self, title: &str, cases: &[Case]) -> Sentence {
        let alike = || cases.iter().filter(|case| case.name() == self.name());
        let last =
            alike().filter(|case| case.verdict != Verdict::ConditionFailed).filter_map(|case| case.fill.last_in).max();
        let is_plain = !self.name().is_empty()
            && alike().all(|case| case.fill.overrides == 0 && case.verdict != Verdict::ConditionFailed)
            && alike().all(|case| case.fill.last_in.is_none_or(|last| last < self.position));
        match (
            self.fill.tie.as_deref().filter(|tie| tie.taken == 0),
            self.difference(last.filter(|it| *it < self.position)),
        ) {
            (Some(tie), _) => words![title, " closed further up, where ", self.tie(tie, "")],
            (None, Some(difference)) => match difference.shortfall() {
                Some(shortfall) if is_plain || self.name().is_empty() => words![title, " needed ", shortfall],
                _ if self.name().is_empty() => difference.behind("the last to stay clear of it"),
                _ if is_plain => difference.behind(&format!("the last to get {title}")),
                _ => difference.behind(&format!("the last to get {title} by rank, for a place open to this entrant,")),
            },
            (None, None) => words![title, " had no place left"],
        }
    }

    fn details(&self) -> Sentence {
        let mut text = Sentence::default();
        match (self.condition(), self.verdict) {
            (Some(when), Verdict::ConditionFailed) => {
                text.add(words!["it ", self.words.need(&when.outline)]);
                return text;
            }
            (Some(when), _) => text.add(self.words.fact(&when.outline)),
            (None, _) if self.fill.places.is_none() => text.add("it goes to everyone who is left"),
            (None, _) => {}
        }
        let Some(quota) = self.quota() else { return text };
        text.add(quota);
        if self.fill.overrides > 0 {
            text.add(format!("{} went by the organisers' decision", counted(self.fill.overrides as usize, "place")));
        }
        let closing_tie = self.fill.tie.as_deref().filter(|tie| tie.taken == 0);
        text.add(match (self.verdict, self.own_tie(), closing_tie, self.difference(self.fill.last_in)) {
            (Verdict::Capped, ..) => words!["this entrant was passed over, as ", self.cap()],
            (_, Some(tie), ..) => self.tie(tie, "").into(),
            (Verdict::Awarded, ..) => Sentence::default(),
            (_, _, Some(tie), _) => words!["it closed further up, where ", self.tie(tie, "")],
            (.., Some(difference)) => words!["the last to get it by rank had ", difference.theirs()],
            _ => Sentence::default(),
        });
        text
    }

    fn quota(&self) -> Option<String> {
        let (field, fill) = (self.award.fields[self.group], self.fill);
        let (rule, quota) =
            (self.plan.rule.tiers[self.tier].quota.as_ref()?, self.award.quotas.places(self.tier, self.group)?);
        let places = counted(fill.places? as usize, "place");
        let clause = quota::clause(self.words.record, rule, quota, field, fill.above > 0);
        Some(match (rule.cumulative, fill.above, fill.handed_down) {
            (true, above @ 1.., _) => {
                format!("{clause}; with {} placed already, that leaves {places}", thousands(above as usize))
            }
            (false, _, handed @ 1..) => {
                format!("{clause}; with {handed} that a tie left empty above, that makes {places}")
            }
            _ => clause,
        })
    }

    /// How the tie that did not fit was settled.
    fn tie(&self, tie: &Tie, of_what: &str) -> String {
        let quota = self.award.quotas.places(self.tier, self.group);
        let quota = quota.map_or(Ratio::ZERO, |quota| &quota.exact + Ratio::from(self.fill.handed_down));
        let quota = self.words.record.rough(&Style::NUMBER, Some(&Value::from_ratio(quota)));
        let outcome = match (self.plan.rule.tiers[self.tier].ties, tie.taken > 0) {
            (Ties::Split, _) => "the order of the entries decided".to_owned(),
            (Ties::Nearest, true) => {
                format!("all get it, as that comes at least as near to the aim of {quota} as none would")
            }
            (Ties::Nearest, false) => {
                format!("none gets it, as that comes nearer to the aim of {quota} than all would")
            }
            (Ties::Midrank, true) => format!("all get it, as their average position is within {quota}"),
            (Ties::Midrank, false) => format!("none gets it, as their average position is past {quota}"),
            (Ties::Include | Ties::Exclude | Ties::Stop, true) => "the rules give it to them all".to_owned(),
            (Ties::Include | Ties::Exclude | Ties::Stop, false) => "the rules give it to none of them".to_owned(),
        };
        let last = if tie.places_left == 1 { "place".to_owned() } else { counted(tie.places_left as usize, "place") };
        format!("{} entrants were level at the last {last}{of_what}, and {outcome}", thousands(tie.size as usize))
    }

    fn cap(&self) -> Sentence {
        let Some(Capped { cap, by_tie, .. }) = self.award.capped_at(self.fill, self.tier, self.position) else {
            return Sentence::default();
        };
        let (CapPlan { by, size }, words) = (&self.plan.caps[cap as usize], self.words);
        let tie =
            if by_tie { "; its last place went to a level entrant who comes earlier among the entries" } else { "" };
        let name = words.record.spoken(&by.term.label);
        words![name, " ", words.term(&by.term), " had reached its limit of ", words.term(&size.term), tie]
    }
}
