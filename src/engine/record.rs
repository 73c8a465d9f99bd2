//! What the engine writes down as it fills the tiers. Reports read this, and decide nothing again.

/// How one tier of one group was filled.
#[derive(Default)]
pub struct Cutoff {
    /// After rounding, `top` and places handed down; `None` with no quota.
    pub places: Option<u64>,
    /// The places that a tie left empty in the tier above, and that this one got.
    pub handed_down: u32,
    /// The entrants in all tiers above.
    pub above: u32,
    pub fixed: u32,
    /// `fixed` ones included.
    pub awarded: u32,
    /// Positions: the last taken by rank, and the best candidate left.
    pub last_in: Option<u32>,
    pub first_out: Option<u32>,
    pub tie: Option<Box<Tie>>,
}

/// A tie that did not fit the places left.
pub struct Tie {
    /// The positions of its first and last entrant.
    pub first: u32,
    pub last: u32,
    pub size: u32,
    pub places_left: u32,
    /// The entrants that held the tier before it.
    pub before: u32,
    pub taken: u32,
}

/// An entrant was passed over because a cap was full, from this tier on.
#[derive(Clone, Copy)]
pub struct Capped {
    pub tier: u16,
    pub cap: u32,
    /// Tied entrants took the last of the cap, by input order.
    pub by_tie: bool,
}

/// What an entrant holds.
pub type Code = u16;
/// Ranked and eligible, with no tier: `otherwise` once the tiers are filled.
pub const OPEN: Code = 0;
/// Unranked or not eligible.
pub const BARRED: Code = 1;
/// Given `otherwise` by `fixed`.
pub const FIXED_OTHERWISE: Code = 2;
const FIRST_TIER: Code = 3;

pub fn code_of(tier: usize) -> Code {
    FIRST_TIER + tier as Code
}

pub fn tier_of(code: Code) -> Option<usize> {
    code.checked_sub(FIRST_TIER).map(usize::from)
}
