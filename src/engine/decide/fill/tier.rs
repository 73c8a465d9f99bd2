//! One tier of one group: the walk down the ranking, a tie at a time.

use super::clear::take_clear;
use super::facts::Facts;
use crate::engine::decide::caps::CapCounts;
use crate::engine::decide::stop::Stopped;
use crate::engine::plan::Places;
use crate::engine::record::{Capped, Events, PackedState, Problem, Remark, State, Tie, TierFill};
use crate::ids::{Id, IdRange, Position, TierId};
use crate::message::Code;
use crate::rules::spec::{Tier, Ties};
use crate::value::Ratio;
use std::ops::Range;
use typed_index_collections::TiSlice;

pub struct TierWalk<'a, 'f> {
    pub facts: &'f Facts<'f>,
    pub tier: TierId,
    pub quota: Option<&'a Places>,
    pub fill: TierFill,
    pub states: &'a mut TiSlice<Position, PackedState>,
    pub capped: &'a mut TiSlice<Position, Option<Capped>>,
    pub caps: &'a mut CapCounts<'f>,
    /// The candidates of the tie that is being weighed.
    pub tied: &'a mut Vec<Position>,
    pub events: &'a mut Events,
    pub is_trial: bool,
}

impl<'f> TierWalk<'_, 'f> {
    fn rule(&self) -> &'f Tier {
        &self.facts.plan.rule.tiers[self.tier]
    }

    /// Once a tie has not fitted there are none, even if it left some empty.
    fn places_left(&self) -> usize {
        let left = self.fill.places.map_or(u64::MAX, |places| places.saturating_sub(self.fill.awarded.into()));
        if self.fill.tie.is_some() { 0 } else { usize::try_from(left).unwrap_or(usize::MAX) }
    }

    /// Nobody ahead of `open` is still open.
    pub fn run(mut self, open: Range<Position>) -> Result<TierFill, Stopped> {
        let (ranking, held) = (self.facts.ranking, State::Holds(self.tier).packed());
        let has_caps = self.quota.is_some() && !self.caps.is_empty();
        let mut start = if has_caps { open.start } else { self.take_clear(open.clone()) };
        while start < open.end && self.fill.first_out.is_none() {
            let end =
                (start.plus(1)..open.end).iter().find(|position| ranking.starts_tie(*position)).unwrap_or(open.end);
            let places_left = self.places_left();
            self.find_candidates(start..end, places_left, has_caps);
            if has_caps && self.tied.len() > 1 {
                self.share_caps(places_left)?;
            }
            let taken = match self.quota {
                _ if places_left == 0 => 0,
                Some(quota) if self.tied.len() > places_left => self.share_places(quota, places_left)?,
                _ => self.tied.len(),
            };
            for position in &self.tied[..taken] {
                self.states[*position] = held;
                self.fill.last_in = Some(*position);
                if has_caps {
                    self.caps.hold(*position);
                }
            }
            self.fill.awarded += taken as u32;
            (self.fill.first_out, start) = (self.tied.get(taken).copied(), end);
        }
        Ok(self.fill)
    }

    /// Gives where the walk starts.
    fn take_clear(&mut self, open: Range<Position>) -> Position {
        let (ranking, held, places) = (self.facts.ranking, State::Holds(self.tier).packed(), self.places_left());
        let (states, marks) = (&mut self.states.raw[open.indexes()], &ranking.marks.raw[open.indexes()]);
        let (len, taken) = match self.facts.whens[self.tier] {
            Some(when) => take_clear(states, marks, held, places, |at| when.is_true(ranking.row(open.start.plus(at)))),
            None => take_clear(states, marks, held, places, |_| true),
        };
        let took = |position: &Position| self.states[*position] == held && self.facts.override_at(*position).is_none();
        self.fill.last_in = (open.start..open.start.plus(len)).iter().rev().find(took);
        self.fill.awarded += taken as u32;
        open.start.plus(len)
    }

    /// With no places left, only the first candidate is of use: it is the first out.
    fn find_candidates(&mut self, tie: Range<Position>, places_left: usize, has_caps: bool) {
        let (ranking, when) = (self.facts.ranking, self.facts.whens[self.tier]);
        self.tied.clear();
        for position in tie.iter().filter(|position| self.states[*position].is_open()) {
            if when.is_some_and(|when| !when.is_true(ranking.row(position))) {
                continue;
            }
            match has_caps.then(|| self.caps.full(position)).flatten() {
                None if places_left == 0 => return self.tied.push(position),
                None => self.tied.push(position),
                // Once the places are gone, it is not the cap that leaves anyone out.
                Some(_) if places_left == 0 => {}
                Some(cap) => {
                    _ = self.capped[position].get_or_insert(Capped { tier: self.tier, cap: cap as u32, by_tie: false })
                }
            }
        }
    }

    /// Deals with tied candidates who cannot all stay within the caps.
    fn share_caps(&mut self, places_left: usize) -> Result<(), Stopped> {
        let (facts, tier, before) = (self.facts, self.tier, self.caps.holders());
        self.tied.iter().for_each(|position| self.caps.hold(*position));
        let contested = self.tied.iter().find_map(|position| Some((self.caps.passed(*position)?, *position)));
        self.caps.release(before);
        let Some((cap, contender)) = contested else { return Ok(()) };
        let rivals = Vec::from_iter(
            self.tied.iter().copied().filter(|position| self.caps.share_a_value(cap, *position, contender)),
        );
        let at = facts.tier_at(tier, rivals[0]);
        if self.rule().ties != Ties::Split && self.is_trial {
            return Ok(());
        } else if self.rule().ties != Ties::Split {
            return Err(self.events.stop(|| Problem::TieAtCap { at, cap, tied: facts.sample(&rivals) }));
        }
        let (mut kept, candidates) = (0, self.tied.len());
        self.tied.retain(|position| {
            if kept < places_left {
                if let Some(cap) = self.caps.full(*position) {
                    self.capped[*position].get_or_insert(Capped { tier, cap: cap as u32, by_tie: true });
                    return false;
                }
                self.caps.hold(*position);
            }
            kept += 1;
            true
        });
        self.caps.release(before);
        if kept < candidates {
            self.events.remark(Code::TieAtCap, || Remark::SplitAtCap { at, cap, tied: facts.sample(&rivals) });
        }
        Ok(())
    }

    /// How many of the tied get the tier, when they do not all fit.
    fn share_places(&mut self, quota: &Places, places_left: usize) -> Result<usize, Stopped> {
        let (facts, size, fill) = (self.facts, self.tied.len(), &self.fill);
        let (at, tied) = (facts.tier_at(self.tier, self.tied[0]), || facts.sample(self.tied));
        let before = u64::from(fill.awarded) + if self.rule().is_cumulative() { fill.above.into() } else { 0 };
        // Doubled, so that the middle of a tie is a whole number.
        let within_quota =
            |doubled: u64| Ratio::from(doubled) <= (&quota.exact + Ratio::from(fill.handed_down)) * Ratio::from(2u8);
        let is_decided = facts.ranking.is_shared(self.tied[0]);
        let taken = match self.rule().ties {
            _ if is_decided => size,
            Ties::Include => size,
            Ties::Stop if self.is_trial => size,
            Ties::Split => places_left,
            Ties::Nearest if within_quota(2 * before + size as u64) => size,
            Ties::Midrank if within_quota(2 * before + size as u64 + 1) => size,
            Ties::Exclude | Ties::Nearest | Ties::Midrank => 0,
            Ties::Stop => return Err(self.events.stop(|| Problem::TieAtCutoff { at, tied: tied(), places_left })),
        };
        if !is_decided {
            self.events.remark(Code::TieAtCutoff, || Remark::TieAtCutoff { at, tied: tied(), places_left, taken });
        }
        let positions = self.tied[0]..self.tied[size - 1].plus(1);
        let tie = Tie {
            positions,
            size: size as u32,
            places_left: places_left as u32,
            before: fill.awarded,
            taken: taken as u32,
        };
        self.fill.tie = Some(tie.into());
        Ok(taken)
    }
}
