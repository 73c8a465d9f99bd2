//! Fills the tiers of a group in order.

mod messages;
mod ties;

use super::award::{Facts, Outcome};
use super::caps::Caps;
use super::plan::AwardPlan;
use super::quotas::Places;
use super::ranking::{Ranking, standing};
use super::record::{BARRED, Capped, Code, Cutoff, OPEN, code_of, tier_of};
use super::{Messages, Run};
use crate::order::TIED;
use crate::rules::spec::Tier;
use std::ops::Range;

pub(super) struct Filler<'a> {
    run: &'a Run,
    plan: &'a AwardPlan,
    ranking: &'a Ranking,
    facts: &'a Facts,
    caps: Caps,
    pub outcome: Outcome,
    messages: &'a mut Messages,
    group: usize,
    tier: usize,
    /// The candidates among the entrants who tie with one another, by position.
    tied: Vec<u32>,
}

/// A tie was left to a person, so the rest of the group cannot be decided.
struct Stopped;

impl<'a> Filler<'a> {
    pub fn new(
        run: &'a Run,
        plan: &'a AwardPlan,
        ranking: &'a Ranking,
        facts: &'a Facts,
        caps: Caps,
        outcome: Outcome,
        messages: &'a mut Messages,
    ) -> Self {
        Filler { run, plan, ranking, facts, caps, outcome, messages, group: 0, tier: 0, tied: Vec::new() }
    }

    fn rule(&self) -> &'a Tier {
        &self.plan.rule.tiers[self.tier]
    }

    pub fn fill_group(&mut self, group: usize, field: u64) {
        let (plan, first_cutoff) = (self.plan, self.outcome.cutoffs.len());
        self.group = group;
        self.outcome.cutoffs.resize_with(first_cutoff + plan.rule.tiers.len(), Cutoff::default);
        self.caps.release(0);
        self.bar_and_fix(first_cutoff);
        let mut open = self.ranking.groups[group].ranked();
        let (mut above, mut left_empty) = (0, 0);
        for (at, tier) in plan.rule.tiers.iter().enumerate() {
            self.tier = at;
            let (quota, cumulative) = (plan.quotas.places(at, field), tier.is_cumulative());
            let handed_down = if quota.is_some() && !cumulative && tier.when.is_none() { left_empty } else { 0 };
            let places = quota.map(|quota| {
                if cumulative {
                    quota.rounded.saturating_sub(above.into())
                } else {
                    quota.rounded + u64::from(handed_down)
                }
            });
            let fixed = self.outcome.cutoffs[first_cutoff + at].fixed;
            let mut cutoff = Cutoff { places, handed_down, above, fixed, awarded: fixed, ..Cutoff::default() };
            if places.is_some_and(|places| u64::from(fixed) > places) {
                self.note_overrides_past_places(&cutoff);
            }
            let is_settled = |codes: &&[Code]| !codes.contains(&OPEN);
            open.start +=
                self.outcome.codes[open.clone()].chunks(64).take_while(is_settled).map(<[Code]>::len).sum::<usize>();
            open.start += self.outcome.codes[open.clone()].iter().take_while(|code| **code != OPEN).count();
            if self.fill_tier(open.clone(), quota, &mut cutoff).is_err() {
                return;
            }
            if tier.never_over.is_some_and(|most| u64::from(cutoff.awarded) > most) {
                self.refuse_too_many();
            }
            above += cutoff.awarded;
            left_empty = cutoff.tie.as_ref().map_or(0, |tie| tie.places_left.saturating_sub(tie.taken));
            self.outcome.cutoffs[first_cutoff + at] = cutoff;
        }
    }

    fn bar_and_fix(&mut self, first_cutoff: usize) {
        let (ranking, group) = (self.ranking, self.ranking.groups[self.group]);
        self.outcome.codes[group.ranked().end..group.all().end].fill(BARRED);
        if let Some(eligible) = &self.facts.eligible {
            group
                .ranked()
                .filter(|position| !eligible.is_true(ranking.row(*position)))
                .for_each(|position| self.outcome.codes[position] = BARRED);
        }
        let Some(fixed) = &self.facts.fixed else { return };
        for (position, row) in
            group.entrants().map(|position| (position, ranking.row(position))).filter(|(_, row)| fixed.is_true(*row))
        {
            let code = fixed.code(row) as Code;
            self.outcome.codes[position] = code;
            // The unranked rows of a ranked team are no second entrant.
            if let Some(tier) = tier_of(code).filter(|_| ranking.standing(row) != standing::REMAINDER) {
                self.outcome.cutoffs[first_cutoff + tier].fixed += 1;
                if self.plan.rule.tiers[tier].quota.is_some() {
                    self.caps.hold(row);
                    if let Some(cap) = self.caps.passed(row) {
                        self.note_override_past_cap(cap, position);
                    }
                }
            }
        }
    }

    fn fill_tier(&mut self, open: Range<usize>, quota: Option<&Places>, cutoff: &mut Cutoff) -> Result<(), Stopped> {
        let (ranking, when) = (self.ranking, self.facts.whens[self.tier].as_deref());
        let meets = |position: usize| when.is_none_or(|when| when.is_true(ranking.row(position)));
        let left = |cutoff: &Cutoff| {
            cutoff.places.map_or(usize::MAX, |places| places.saturating_sub(cutoff.awarded.into()) as usize)
        };
        let (has_caps, code) = (quota.is_some() && !self.caps.is_empty(), code_of(self.tier));
        let mut position = open.start;
        if !has_caps {
            // Every candidate ahead of the tie in which the places run out gets the tier, with nothing to weigh.
            let codes = &mut self.outcome.codes[open.clone()];
            let marks = &ranking.marks[open.clone()];
            let (len, taken) = match when {
                Some(_) => take_clear(codes, marks, code, left(cutoff), |at| meets(open.start + at)),
                None => take_clear(codes, marks, code, left(cutoff), |_| true),
            };
            position += len;
            cutoff.awarded += taken as u32;
            let is_fixed = |at: usize| self.facts.is_fixed(ranking.row(at));
            let last = (open.start..position).rev().find(|at| self.outcome.codes[*at] == code && !is_fixed(*at));
            cutoff.last_in = last.map(|at| at as u32);
        }
        while position < open.end {
            let tie_end = (position + 1..open.end).find(|at| ranking.marks[*at] != TIED).unwrap_or(open.end);
            let places_left = if cutoff.tie.is_some() { 0 } else { left(cutoff) };
            self.tied.clear();
            for at in (position..tie_end).filter(|at| self.outcome.codes[*at] == OPEN && meets(*at)) {
                match self.caps.full(ranking.row(at)).filter(|_| has_caps) {
                    Some(cap) if places_left > 0 => {
                        _ = self.outcome.capped[at].get_or_insert(Capped {
                            tier: self.tier as u16,
                            cap: cap as u32,
                            by_tie: false,
                        })
                    }
                    Some(_) => {}
                    None if places_left > 0 => self.tied.push(at as u32),
                    None => {
                        cutoff.first_out = Some(at as u32);
                        return Ok(());
                    }
                }
            }
            if has_caps && self.tied.len() > 1 {
                self.settle_caps(places_left)?;
            }
            let taken = match quota {
                Some(quota) if self.tied.len() > places_left => self.settle_tie(quota, places_left, cutoff)?,
                _ => self.tied.len(),
            };
            for at in &self.tied[..taken] {
                self.outcome.codes[*at as usize] = code;
                cutoff.last_in = Some(*at);
                if has_caps {
                    self.caps.hold(ranking.row(*at as usize));
                }
            }
            cutoff.awarded += taken as u32;
            if let Some(first_out) = self.tied.get(taken) {
                cutoff.first_out = Some(*first_out);
                return Ok(());
            }
            position = tie_end;
        }
        Ok(())
    }
}

/// Gives `code` to the candidates ahead of the tie in which `places` run out. Says where that tie starts, and
/// how many were taken.
#[inline(always)]
fn take_clear(
    codes: &mut [Code],
    marks: &[u8],
    code: Code,
    places: usize,
    meets: impl Fn(usize) -> bool,
) -> (usize, usize) {
    let count = |codes: &[Code], from: usize| {
        codes.iter().enumerate().map(|(at, held)| u32::from(*held == OPEN && meets(from + at))).sum::<u32>() as usize
    };
    // No range of as many rows as there are places left can hold too many candidates.
    let (mut end, mut left) = (0, places);
    while left > 0 && end < codes.len() {
        let range = end..codes.len().min(end.saturating_add(left));
        (end, left) = (range.end, left - count(&codes[range.clone()], range.start));
    }
    let len = if end == codes.len() { end } else { marks[..=end].iter().rposition(|mark| *mark != TIED).unwrap_or(0) };
    let taken = places - left - count(&codes[len..end], len);
    for (at, held) in codes[..len].iter_mut().enumerate() {
        *held = if *held == OPEN && meets(at) { code } else { *held };
    }
    (len, taken)
}
