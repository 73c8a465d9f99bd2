//! The reason for an award that something hidden had a part in. It claims no cause, only what a reader could check:
//! the rule, and how the entrant stands to those who are listed. Tiers with one name cannot be told apart, and go as one.

use super::award::explain_exception;
use super::draft::{DraftReason, NOT_SHOWN};
use super::keys::Difference;
use super::quota;
use super::sentence::Sentence;
use super::values::failed;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{ListedAward, Record, Verdict};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, GroupId, Id, Position, Row, TierId};

/// `listed` is `None` where the groups are hidden too.
pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a AwardPlan, listed: Option<&ListedAward>) {
    let (record, row) = (reason.record, reason.row);
    let place = listed.map(|listed| (listed, reason.locate(&plan.ranking, &listed.ranking)));
    reason.out_of = place.map(|(listed, (_, group))| listed.fields[group]);
    let rank = plan.rule.ranking.filter(|ranking| record.shows(ColumnRef::New(*ranking)));
    let is_unranked = rank.is_some_and(|rank| record.value(rank, row).is_none())
        || place.is_some_and(|(listed, (position, group))| position >= listed.ranking.groups[group].ranked_end);
    if explain_exception(reason, plan, is_unranked) {
        return;
    }
    let own = plan.rule.values.position(&reason.value).filter(|own| *own < plan.tiers_named.len());
    let place = place.filter(|_| !is_unranked).map(|(listed, (position, group))| (listed, position, group));
    let values = reason.tiers_to_tell(own.map_or(plan.tiers_named.len(), |own| own + 1));
    let cases =
        Vec::from_iter(values.map(|value| Case { record, plan, value, tiers: &plan.tiers_named[value], row, place }));
    let nearest_miss = cases.iter().rev().find(|case| Some(case.value) != own && case.last_holder_ahead().is_some());
    for case in &cases {
        let (verdict, text) = match Some(case.value) == own {
            true => (Verdict::Awarded, case.held()),
            false => case.missed(nearest_miss.is_some_and(|miss| miss.value == case.value)),
        };
        reason.tiers.push((&plan.rule.values.names()[case.value], verdict, text));
    }
    if own.is_none() {
        reason.say_otherwise();
    }
}

/// One entrant at the tiers of one name.
struct Case<'a> {
    record: &'a Record,
    plan: &'a AwardPlan,
    value: usize,
    tiers: &'a [TierId],
    row: Row,
    /// For a ranked entrant whose group is shown.
    place: Option<(&'a ListedAward, Position, GroupId)>,
}

impl Case<'_> {
    fn goes_by_rank(&self) -> bool {
        self.tiers.iter().any(|tier| self.plan.rule.tiers[*tier].quota.is_some())
    }

    fn failed_condition(&self) -> Option<&BoundExpr> {
        let mut conditions = self.tiers.iter().map(|tier| failed(self.record, &self.plan.whens[*tier], self.row));
        conditions.next()?.filter(|_| conditions.all(|failed| failed.is_some()))
    }

    /// The lowest holder, if even that one ranks above the entrant.
    fn last_holder_ahead(&self) -> Option<Row> {
        let (listed, position, group) =
            self.place.filter(|_| self.goes_by_rank() && self.failed_condition().is_none())?;
        let last = listed.holders.get(&(group, self.value))?.last?;
        (last < listed.ranking.tie_at(position).start).then(|| listed.ranking.row(last))
    }

    /// The condition, if it is known and met, and the quota.
    fn rule(&self) -> Sentence {
        let (mut text, record) = (Sentence::default(), self.record);
        let [tier] = *self.tiers else { return text };
        if let Some(when) = self.plan.whens[tier]
            .as_ref()
            .filter(|when| record.knows(when) && record.frame.is_true(&when.term, self.row))
        {
            text.condition(record, when, self.row);
        }
        if let Some((rule, (listed, _, group))) = self.plan.rule.tiers[tier].quota.as_ref().zip(self.place)
            && let Some(places) = listed.quotas.places(tier, group)
        {
            let with_above = if rule.cumulative && tier.index() > 0 { " with the tiers above" } else { "" };
            text.then("; ").say(quota::in_places(rule, places, listed.fields[group]) + with_above);
        }
        text
    }

    fn held(&self) -> Sentence {
        let mut text = self.rule();
        let is_in_order = self.place.is_some_and(|(listed, position, group)| {
            let without = listed.holders.get(&(group, self.value)).and_then(|holders| holders.first_without);
            let has_order = self.record.shows(ColumnRef::New(self.plan.ranking.column))
                || !self.record.known_keys(&self.plan.ranking).is_empty();
            has_order && without.is_none_or(|without| without >= listed.ranking.tie_at(position).end)
        });
        let takes_all = matches!(*self.tiers, [tier] if self.plan.whens[tier].is_none());
        match self.goes_by_rank() {
            _ if self.failed_condition().is_some() => text.then("; ").say(NOT_SHOWN),
            true if is_in_order => text.then("; ").say("ranked above all who are listed without it"),
            false if takes_all => text.say("takes everyone who is left"),
            false if !text.0.is_empty() => return text,
            true | false => text.then("; ").say(NOT_SHOWN),
        };
        text
    }

    fn missed(&self, with_gap: bool) -> (Verdict, Sentence) {
        if let Some(when) = self.failed_condition() {
            let mut text = Sentence::default();
            text.condition(self.record, when, self.row);
            return (Verdict::ConditionFailed, text);
        }
        let mut text = self.rule();
        text.then("; ");
        match self.last_holder_ahead().map(|last| Difference::find(self.record, &self.plan.ranking, self.row, last)) {
            Some(Some(difference)) => text.say("of those listed, ").last_in(self.record, &difference, with_gap),
            Some(None) => text.say("all who are listed with it are ranked higher"),
            None => text.say(NOT_SHOWN),
        };
        (Verdict::NotShown, text)
    }
}
