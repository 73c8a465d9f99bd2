//! The reason for an award that something hidden had a part in. It claims no cause, only what a reader could check:
//! the rule, and how the entrant stands to those who are listed. Tiers with one name cannot be told apart, and go as one.

use super::award::{explain_exception, title};
use super::draft::DraftReason;
use super::keys::{Key, told_keys};
use super::quota;
use super::row::RowWords;
use super::standing::Difference;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{ListedAward, Verdict};
use crate::expr::BoundExpr;
use crate::ids::{ColumnRef, GroupId, Id, Position, Row, TierId};
use crate::message::Phrase;

/// `listed` is `None` where the groups are hidden too.
pub fn explain<'a>(reason: &mut DraftReason<'a>, plan: &'a AwardPlan, listed: Option<&ListedAward>) {
    let (record, words) = (reason.record, reason.words());
    let place = listed.map(|listed| (listed, reason.locate(&plan.ranking, &listed.ranking)));
    reason.out_of = place.map(|(listed, (_, group))| listed.fields[group]);
    let rank = plan.rule.ranking.filter(|ranking| record.shows(ColumnRef::New(*ranking)));
    let is_unranked = rank.is_some_and(|rank| record.value(rank, words.row).is_none())
        || place.is_some_and(|(listed, (position, group))| position >= listed.ranking.groups[group].ranked_end);
    if explain_exception(reason, plan, is_unranked) {
        return;
    }
    let own = plan.rule.values.position(&reason.value).filter(|own| *own < plan.tiers_named.len());
    let place = place.filter(|_| !is_unranked).map(|(listed, (position, group))| (listed, position, group));
    let values = reason.tiers_to_tell(own.map_or(plan.tiers_named.len(), |own| own + 1));
    let keys = &told_keys(record, &plan.ranking)[..];
    let cases =
        Vec::from_iter(values.map(|value| Case { words, plan, keys, value, tiers: &plan.tiers_named[value], place }));
    let (missed, held) = cases.split_at(cases.len() - usize::from(own.is_some()));
    for case in missed {
        let verdict = if case.failed_condition().is_some() { Verdict::ConditionFailed } else { Verdict::NotShown };
        reason.tiers.push((case.name(), verdict, case.details(case.missed(false))));
    }
    reason.tiers.extend(held.iter().map(|case| (case.name(), Verdict::Awarded, case.details(case.held()))));
    // What kept the entrant from a higher tier is beside the point if it is not known why it missed the next one up.
    let nearest =
        missed.iter().rev().find(|case| case.failed_condition().is_none()).or(missed.last().filter(|_| own.is_none()));
    let decided = nearest.and_then(|case| case.missed(true)).or_else(|| held.first()?.held());
    reason.decided = decided.unwrap_or_else(|| say!("reason-not-shown"));
    if own.is_none() {
        reason.say_otherwise();
    }
}

/// One entrant at the tiers of one name.
struct Case<'a, 'l> {
    words: RowWords<'a>,
    plan: &'a AwardPlan,
    keys: &'l [Key<'l>],
    value: usize,
    tiers: &'a [TierId],
    /// For a ranked entrant whose group is shown.
    place: Option<(&'l ListedAward, Position, GroupId)>,
}

impl<'a> Case<'a, '_> {
    fn name(&self) -> &'a str {
        &self.plan.rule.values.names()[self.value]
    }

    fn title(&self) -> Phrase {
        title(self.words.record, self.plan, self.name())
    }

    fn goes_by_rank(&self) -> bool {
        self.tiers.iter().any(|tier| self.plan.rule.tiers[*tier].quota.is_some())
    }

    fn failed_condition(&self) -> Option<&BoundExpr> {
        let mut conditions = self.tiers.iter().map(|tier| self.words.failed(&self.plan.whens[*tier]));
        conditions.next()?.filter(|_| conditions.all(|failed| failed.is_some()))
    }

    fn met_condition(&self) -> Option<Phrase> {
        let ([tier], record) = (self.tiers, self.words.record) else { return None };
        let when = self.plan.whens[*tier].as_ref().filter(|when| record.knows(when))?;
        record.frame.is_true(&when.term, self.words.row).then(|| self.words.fact(&when.outline))
    }

    /// The lowest holder, if even that one ranks above the entrant.
    fn last_holder_ahead(&self) -> Option<Row> {
        let (listed, position, group) = self.place.filter(|_| self.goes_by_rank())?;
        let last = listed.holders.get(&(group, self.value))?.last?;
        (last < listed.ranking.tie_at(position).start).then(|| listed.ranking.row(last))
    }

    /// The rule as far as it is known, and then `standing`.
    fn details(&self, standing: Option<Phrase>) -> Phrase {
        let mut sentences = Vec::new();
        if let (&[tier], Some((listed, _, group)), None) = (self.tiers, self.place, self.failed_condition())
            && let Some((rule, places)) =
                self.plan.rule.tiers[tier].quota.as_ref().zip(listed.quotas.places(tier, group))
        {
            sentences.extend(self.met_condition());
            sentences.push(quota::told(self.words.record, rule, places, listed.fields[group], tier.index() > 0));
        }
        sentences.push(standing.unwrap_or_else(|| say!("reason-not-shown")));
        Phrase::sentences(sentences)
    }

    fn held(&self) -> Option<Phrase> {
        let record = self.words.record;
        let is_in_order = self.place.is_some_and(|(listed, position, group)| {
            let without = listed.holders.get(&(group, self.value)).and_then(|holders| holders.first_without);
            let has_order = record.shows(ColumnRef::New(self.plan.ranking.column))
                || !record.known_keys(&self.plan.ranking).is_empty();
            has_order && without.is_none_or(|without| without >= listed.ranking.tie_at(position).end)
        });
        let takes_all = matches!(*self.tiers, [tier] if self.plan.whens[tier].is_none());
        match self.goes_by_rank() {
            _ if self.failed_condition().is_some() => None,
            true => is_in_order.then(|| say!("award-listed-in-order", tier = self.title())),
            false if takes_all => Some(say!("award-to-all")),
            false => self.met_condition(),
        }
    }

    /// Only the tier that `is_deciding` gets the entrant's own distance from it.
    fn missed(&self, is_deciding: bool) -> Option<Phrase> {
        if let Some(when) = self.failed_condition() {
            return Some(self.words.need(self.title(), &when.outline));
        }
        let last = || say!("who-last-listed", tier = self.title());
        Some(match Difference::find(self.words, self.keys, self.last_holder_ahead()?) {
            Some(difference) if is_deciding => difference.behind(last()),
            Some(difference) => difference.theirs(last()),
            None => say!("award-listed-higher", tier = self.title()),
        })
    }
}
