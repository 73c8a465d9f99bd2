//! One group: its overrides, and then the places of each tier in turn.

use super::clear::closed_prefix;
use super::facts::Facts;
use super::tier::TierWalk;
use crate::engine::decide::caps::CapCounts;
use crate::engine::record::{Award, Events, Problem, Remark, Standing, State, TierFill};
use crate::ids::{GroupId, Id, IdRange, Position};
use crate::message::Code;
use crate::rules::spec::Override;

/// The facts, and space that is used again from group to group.
pub struct Filler<'a> {
    facts: &'a Facts<'a>,
    caps: CapCounts<'a>,
    tied: Vec<Position>,
    /// On trial, a tie that would stop the run is taken whole, since a later entrant may yet make it moot.
    pub is_trial: bool,
}

impl<'a> Filler<'a> {
    pub fn new(facts: &'a Facts) -> Filler<'a> {
        Filler { facts, caps: CapCounts::new(&facts.caps), tied: Vec::new(), is_trial: false }
    }

    pub fn fill(&mut self, id: GroupId, award: &mut Award, events: &mut Events) {
        let (facts, group) = (self.facts, self.facts.ranking.groups[id]);
        self.start(id, award);
        self.place_overrides(id, award, events);
        let (mut open, mut above, mut left_empty) = (group.ranked(), 0, 0);
        for (tier, rule) in facts.plan.rule.tiers.iter_enumerated() {
            let (overrides, at) = (award.fills(id)[tier].overrides, || facts.tier_at(tier, group.start));
            let quota = award.quotas.places(tier, id);
            let handed_down =
                if quota.is_some() && !rule.is_cumulative() && rule.when.is_none() { left_empty } else { 0 };
            let places = quota.map(|quota| match rule.is_cumulative() {
                true => quota.rounded.saturating_sub(above.into()),
                false => quota.rounded + u64::from(handed_down),
            });
            if let Some(places) = places.filter(|places| u64::from(overrides) > *places) {
                events.remark(Code::Override, || Remark::OverridesPastPlaces { at: at(), overrides, places });
            }
            open.start = open.start.plus(closed_prefix(&award.states.raw[open.indexes()]));
            let walk = TierWalk {
                facts,
                tier,
                quota,
                fill: TierFill { places, handed_down, above, overrides, awarded: overrides, ..TierFill::default() },
                states: &mut award.states,
                capped: &mut award.capped,
                caps: &mut self.caps,
                tied: &mut self.tied,
                is_trial: self.is_trial,
                events,
            };
            // A tie that is left to a person leaves the rest of the group undecided.
            let Ok(fill) = walk.run(open.clone()) else { return };
            if rule.never_over.is_some_and(|most| u64::from(fill.awarded) > most) {
                let holders = group.entrants().iter().filter(|position| award.state(*position) == State::Holds(tier));
                events
                    .problem(|| Problem::TooManyHolders { at: at(), holders: facts.sample(&Vec::from_iter(holders)) });
            }
            above += fill.awarded;
            left_empty = fill.tie.as_ref().map_or(0, |tie| tie.places_left.saturating_sub(tie.taken));
            award.fills_mut(id)[tier] = fill;
        }
    }

    /// Makes the ranked, eligible entrants open and all others barred, whatever they were. Under `one_per`, only those
    /// that have been put forward are open.
    fn start(&mut self, id: GroupId, award: &mut Award) {
        let (ranking, group) = (self.facts.ranking, self.facts.ranking.groups[id]);
        self.caps.release(0);
        award.fills_mut(id).iter_mut().for_each(|fill| *fill = TierFill::default());
        if !award.capped.is_empty() {
            award.capped[group.entrants()].fill(None);
        }
        award.states[group.ranked()].fill(State::Open.packed());
        award.states[group.ranked_end..group.end].fill(State::Barred.packed());
        if let Some(choices) = &award.choices {
            for (state, is_put) in award.states[group.ranked()].iter_mut().zip(&choices.put_forward[group.ranked()]) {
                *state = if *is_put { *state } else { State::Barred.packed() };
            }
        } else if let Some(eligible) = self.facts.eligible {
            for position in group.ranked().iter().filter(|position| !eligible.is_true(ranking.row(*position))) {
                award.states[position] = State::Barred.packed();
            }
        }
    }

    fn place_overrides(&mut self, id: GroupId, award: &mut Award, events: &mut Events) {
        let Facts { plan, ranking, overrides: Some(overrides), .. } = self.facts else { return };
        for (position, row) in ranking.groups[id].entrants().iter().map(|position| (position, ranking.row(position))) {
            let state = match overrides[row] {
                None => continue,
                Some(Override::Otherwise) => State::SetToOtherwise,
                Some(Override::Tier(tier)) => State::Holds(tier),
            };
            award.states[position] = state.packed();
            // The unranked rows of a ranked team are no second entrant.
            let Some(tier) = state.tier().filter(|_| ranking.standing(row) != Standing::Remainder) else { continue };
            award.fills_mut(id)[tier].overrides += 1;
            if plan.rule.tiers[tier].quota.is_some() {
                self.caps.hold(position);
                if let Some(cap) = self.caps.passed(position) {
                    events.remark(Code::Override, || Remark::OverridePastCap { award: plan.column, cap, row });
                }
            }
        }
    }
}
