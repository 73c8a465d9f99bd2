//! The reason for an award: each tier's quota, and what happened to the entrant there.

use super::choices;
use super::draft::DraftReason;
use super::keys::Difference;
use super::quota;
use super::sentence::Sentence;
use super::values::failed;
use crate::engine::plan::{AwardPlan, CapPlan};
use crate::engine::record::{Award, Capped, Record, Tie, TierFill, Verdict};
use crate::ids::{GroupId, Id, IdRange, Position, Row, TierId};
use crate::rules::spec::Ties;
use crate::value::{Ratio, Value};
use crate::wording::{counted, nth, or_blank, thousands};

pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a AwardPlan, award: &Award) {
    let (record, (position, group)) = (reason.record, reason.locate(&plan.ranking, &award.ranking));
    reason.out_of = Some(award.fields[group]);
    let is_ranked = award.ranking.groups[group].ranked().contains(&position);
    reason.tables.extend(award.choices.as_ref().map(|all| choices::table(record, plan, award, all, reason.row)));
    if explain_exception(reason, plan, !is_ranked) {
        return;
    }
    if let Some(all) = award.choices.as_ref().filter(|all| !all.put_forward[position]) {
        reason.text.say(format!("This choice was {}.", choices::outcome(record, plan, award, all, reason.row)));
        return;
    }
    let own = award.state(position).tier();
    let tiers = reason.tiers_to_tell(own.map_or(plan.whens.len(), |own| own.index() + 1)).map(TierId::new);
    let cases = Vec::from_iter(tiers.map(|tier| {
        let (fill, verdict) = (&award.fills(group)[tier], award.verdict(plan, &record.frame, tier, position));
        Case { record, plan, award, group, tier, fill, row: reason.row, position, verdict }
    }));
    let nearest_miss =
        cases.iter().rposition(|case| case.verdict == Verdict::NoPlaceLeft && case.fill.last_in.is_some());
    for (at, case) in cases.iter().enumerate() {
        reason.tiers.push((&plan.rule.tiers[case.tier].name, case.verdict, case.sentence(nearest_miss == Some(at))));
    }
    if own.is_none() {
        reason.say_otherwise();
    }
}

/// Tells of an entrant who is known not to have competed for the tiers. Says whether it did.
pub fn explain_exception(reason: &mut DraftReason, plan: &AwardPlan, is_unranked: bool) -> bool {
    let (record, row, text) = (reason.record, reason.row, &mut reason.text);
    let fixed =
        plan.fixed.as_ref().filter(|fixed| record.knows(fixed) && record.frame.value(&fixed.term, row).is_some());
    if let Some(fixed) = fixed {
        text.say(format!("Set to {} by an override, whatever the rank", or_blank(&reason.value)))
            .reads(": ", record, fixed, row)
            .say(".");
    } else if !reason.value.is_empty() {
        return false;
    } else if is_unranked {
        text.say("None, as it goes only to those who are ranked.");
    } else if let Some(eligible) = failed(record, &plan.eligible, row) {
        text.say("Not eligible: ").condition(record, eligible, row).say(".");
    } else {
        return false;
    }
    true
}

/// One entrant at one tier.
struct Case<'a> {
    record: &'a Record,
    plan: &'a AwardPlan,
    award: &'a Award,
    group: GroupId,
    tier: TierId,
    fill: &'a TierFill,
    row: Row,
    position: Position,
    verdict: Verdict,
}

impl Case<'_> {
    fn sentence(&self, is_nearest_miss: bool) -> Sentence {
        let mut text = Sentence::default();
        if let Some(when) = &self.plan.whens[self.tier] {
            text.condition(self.record, when, self.row);
        }
        match self.quota() {
            _ if self.verdict == Verdict::ConditionFailed => return text,
            Some(quota) => text.then("; ").say(quota).say("; "),
            None if text.0.is_empty() => text.say("takes everyone who is left"),
            None => return text,
        };
        let own_tie = self.fill.tie.as_deref().filter(|tie| tie.positions.contains(&self.position));
        match (self.verdict, self.award.capped_at(self.fill, self.tier, self.position), own_tie) {
            (Verdict::Capped, Some(capped), _) => self.cap(&mut text, capped),
            (_, _, Some(tie)) => _ = text.say(self.tie(tie)),
            (Verdict::Awarded, ..) => self.place(&mut text),
            _ => self.miss(&mut text, is_nearest_miss),
        }
        text
    }

    /// `5% of 36 = 1.8, rounded down to 1 place`.
    fn quota(&self) -> Option<String> {
        let (field, fill) = (self.award.fields[self.group], self.fill);
        let (rule, quota) =
            (self.plan.rule.tiers[self.tier].quota.as_ref()?, self.award.quotas.places(self.tier, self.group)?);
        let (working, places) = (quota::working(rule, quota, field), counted(fill.places? as usize, "place"));
        let text = match (rule.cumulative, fill.above, fill.handed_down) {
            (true, above @ 1.., _) => {
                format!("the top {working}, less {} in the tiers above, leaves {places}", thousands(above as usize))
            }
            (false, _, handed @ 1..) => format!("{working}, plus {handed} that a tie left empty above, makes {places}"),
            _ => quota::in_places(rule, quota, field),
        };
        Some(if fill.overrides > 0 { format!("{text}; {} went by override", fill.overrides) } else { text })
    }

    /// How the tie that did not fit was settled.
    fn tie(&self, tie: &Tie) -> String {
        let quota = self.award.quotas.places(self.tier, self.group);
        let quota = Value::Ratio(quota.map_or(Ratio::ZERO, |quota| &quota.exact + Ratio::from(self.fill.handed_down)));
        let outcome = match (self.plan.rule.tiers[self.tier].ties, tie.taken > 0) {
            (Ties::Split, _) => "the order of the table decides".to_owned(),
            (Ties::Nearest, true) => format!("all get it, as that ends at least as near to {quota} as none would"),
            (Ties::Nearest, false) => format!("none gets it, as that ends nearer to {quota} than all would"),
            (Ties::Midrank, true) => format!("all get it, as their average position is within {quota}"),
            (Ties::Midrank, false) => format!("none gets it, as their average position is past {quota}"),
            (Ties::Include | Ties::Exclude | Ties::Stop, true) => "the rules give it to them all".to_owned(),
            (Ties::Include | Ties::Exclude | Ties::Stop, false) => "the rules give it to none of them".to_owned(),
        };
        let last = if tie.places_left == 1 { "place".to_owned() } else { counted(tie.places_left as usize, "place") };
        format!("{} tied for the last {last}, and {outcome}", thousands(tie.size as usize))
    }

    fn place(&self, text: &mut Sentence) {
        match self.fill.places {
            None => {}
            Some(1) => _ = text.say("took it"),
            Some(_) => {
                let is_tied = self.award.ranking.tie_at(self.position).size() > 1;
                let place = self.award.place_taken(self.plan, &self.record.frame, self.position);
                text.say(if is_tied { "tied for the " } else { "took the " }).fill(nth(place as usize));
            }
        }
    }

    fn cap(&self, text: &mut Sentence, capped: Capped) {
        let CapPlan { by, size } = &self.plan.caps[capped.cap as usize];
        text.say(format!("passed over, as {} ", by.term.label)).term(self.record, &by.term, self.row);
        text.say(" had reached its limit of ").term(self.record, &size.term, self.row);
        if capped.by_tie {
            text.say("; its last place went to a tied entrant who comes earlier in the table");
        }
    }

    fn miss(&self, text: &mut Sentence, with_gap: bool) {
        let last = self.fill.last_in.map(|last| self.award.ranking.row(last));
        let difference = last.and_then(|last| Difference::find(self.record, &self.plan.ranking, self.row, last));
        match (self.fill.tie.as_deref().filter(|tie| tie.taken == 0), last, difference) {
            (Some(tie), ..) => text.say(format!("closed further up, where {}", self.tie(tie))),
            (None, None, _) => text.say("none was left to give"),
            (None, _, Some(difference)) => text.last_in(self.record, &difference, with_gap),
            (None, _, None) if self.fill.overrides > 0 => text.say("the rest went to entrants who are ranked higher"),
            (None, _, None) => text.say("all went to entrants who are ranked higher"),
        };
    }
}
