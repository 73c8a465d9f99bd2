//! What an entrant holds.

use crate::ids::{Id, TierId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Ranked and eligible, with no tier: `otherwise` once the tiers are filled.
    Open,
    /// Unranked or not eligible.
    Barred,
    /// Given `otherwise` by an override.
    SetToOtherwise,
    Holds(TierId),
}

/// A [`State`] in two bytes, so that millions are filled with vector instructions. Zeroed memory is all open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Zeroable)]
pub struct PackedState(u16);

const WITHOUT_TIER: [State; 3] = [State::Open, State::Barred, State::SetToOtherwise];

impl State {
    #[inline(always)]
    pub fn packed(self) -> PackedState {
        PackedState(match self {
            State::Open => 0,
            State::Barred => 1,
            State::SetToOtherwise => 2,
            State::Holds(tier) => (WITHOUT_TIER.len() + tier.index()) as u16,
        })
    }

    pub fn tier(self) -> Option<TierId> {
        if let State::Holds(tier) = self { Some(tier) } else { None }
    }

    /// Every state of an award, in the order of [`PackedState::index`].
    pub fn all(tiers: usize) -> impl Iterator<Item = State> {
        WITHOUT_TIER.into_iter().chain(TierId::all(tiers).map(State::Holds))
    }
}

impl PackedState {
    pub fn unpacked(self) -> State {
        WITHOUT_TIER
            .get(self.index())
            .copied()
            .unwrap_or_else(|| State::Holds(TierId::new(self.index() - WITHOUT_TIER.len())))
    }

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self == State::Open.packed()
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}
