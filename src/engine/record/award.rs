//! Who got which tier, and how each tier ended.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;
use typed_index_collections::{TiSlice, TiVec};

use super::choices::Choices;
use super::ranking::{READ_AHEAD, Ranking};
use super::state::{PackedState, State};
use crate::engine::plan::{AwardPlan, Quotas};
use crate::expr::Frame;
use crate::ids::{GroupId, Id, IdRange, Position, TierId};

/// What happened to an entrant at one tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It got the tier.
    Awarded,
    /// It does not meet the tier's `when`.
    ConditionFailed,
    /// It was passed over because a cap was full.
    Capped,
    /// It was in a tie that did not fit, and was left out.
    LostTie,
    /// The tier was closed before its turn.
    NoPlaceLeft,
    /// It did not get the tier, and what is published does not prove why. Only a published explanation has this.
    NotShown,
}

/// How one tier of one group was filled.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TierFill {
    /// After rounding, `top` and places handed down; `None` with no quota.
    pub places: Option<u64>,
    /// The places that a tie left empty in the tier above, and that this one got.
    pub handed_down: u32,
    /// The entrants in all tiers above.
    pub above: u32,
    pub overrides: u32,
    /// Overrides included.
    pub awarded: u32,
    /// The last taken by rank, and the best candidate left.
    pub last_in: Option<Position>,
    pub first_out: Option<Position>,
    pub tie: Option<Box<Tie>>,
}

/// A tie that did not fit the places left.
#[derive(Clone, Debug, PartialEq)]
pub struct Tie {
    /// From its first candidate to its last.
    pub positions: Range<Position>,
    pub size: u32,
    pub places_left: u32,
    /// The entrants that held the tier before it.
    pub before: u32,
    pub taken: u32,
}

/// An entrant was passed over because a cap was full, from this tier on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capped {
    pub tier: TierId,
    /// Which of the award's caps.
    pub cap: u32,
    /// Tied entrants took the last of the cap, by input order.
    pub by_tie: bool,
}

pub struct Award {
    pub ranking: Arc<Ranking>,
    pub fields: TiVec<GroupId, u64>,
    pub quotas: Quotas,
    pub states: TiVec<Position, PackedState>,
    /// Empty with no caps.
    pub capped: TiVec<Position, Option<Capped>>,
    pub choices: Option<Choices>,
    /// By group, and then by tier.
    fills: Vec<TierFill>,
    tiers: usize,
    /// What each state stands for, as a position in the award's list of values.
    values: Vec<Option<usize>>,
}

impl Award {
    /// With no group filled yet.
    pub fn new(plan: &AwardPlan, ranking: Arc<Ranking>, fields: TiVec<GroupId, u64>, quotas: Quotas) -> Award {
        let (rule, rows) = (&plan.rule, ranking.order.len());
        let value = |state| match state {
            State::Open | State::SetToOtherwise => rule.otherwise,
            State::Barred => None,
            State::Holds(tier) => rule.tiers[tier].value,
        };
        let mut fills = crate::machine::with_huge_pages(Vec::with_capacity(fields.len() * rule.tiers.len()));
        fills.resize_with(fields.len() * rule.tiers.len(), TierFill::default);
        Award {
            ranking,
            fields,
            quotas,
            states: crate::machine::zeroed(rows).into(),
            capped: vec![None; if plan.caps.is_empty() { 0 } else { rows }].into(),
            choices: None,
            fills,
            tiers: rule.tiers.len(),
            values: State::all(rule.tiers.len()).map(value).collect(),
        }
    }

    pub fn fills(&self, group: GroupId) -> &TiSlice<TierId, TierFill> {
        TiSlice::from_ref(&self.fills[group.index() * self.tiers..][..self.tiers])
    }

    pub fn fills_mut(&mut self, group: GroupId) -> &mut TiSlice<TierId, TierFill> {
        TiSlice::from_mut(&mut self.fills[group.index() * self.tiers..][..self.tiers])
    }

    pub fn state(&self, position: Position) -> State {
        self.states[position].unpacked()
    }

    /// What the entrant at a position holds, as a position in the award's list of values.
    #[inline]
    pub fn value(&self, position: Position) -> Option<usize> {
        self.values[self.states[position].index()]
    }

    /// The same for several positions, as stretches: how many have each value.
    #[inline(always)]
    pub fn stretches(&self, positions: Range<Position>) -> impl Iterator<Item = (usize, Option<usize>)> {
        crate::machine::prefetch(&self.states.raw, positions.start.index() + READ_AHEAD);
        self.states.raw[positions.indexes()].chunk_by(|a, b| a == b).map(|run| (run.len(), self.values[run[0].index()]))
    }

    /// The cap that held an entrant back at a tier. Caps hold only where there is a quota.
    pub fn capped_at(&self, fill: &TierFill, tier: TierId, position: Position) -> Option<Capped> {
        (*self.capped.get(position)?).filter(|capped| capped.tier <= tier && fill.places.is_some())
    }

    /// For an entrant that was a candidate, at a tier down to the one that it got.
    pub fn verdict(&self, plan: &AwardPlan, frame: &Frame, tier: TierId, position: Position) -> Verdict {
        let fill = &self.fills(self.ranking.group_at(position))[tier];
        if self.state(position) == State::Holds(tier) {
            Verdict::Awarded
        } else if plan.whens[tier].as_ref().is_some_and(|when| !frame.is_true(&when.term, self.ranking.row(position))) {
            Verdict::ConditionFailed
        } else if self.capped_at(fill, tier, position).is_some() {
            Verdict::Capped
        } else if fill.tie.as_ref().is_some_and(|tie| tie.positions.contains(&position)) {
            Verdict::LostTie
        } else {
            Verdict::NoPlaceLeft
        }
    }
}
