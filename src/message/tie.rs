//! A tie that a person can decide.

use serde::Serialize;

/// Some entrants who are level, with all that a `[[decision]]` needs to name them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tie {
    /// The ranking in which they are level.
    pub rank: String,
    /// The columns that tell them from all others.
    pub id: Vec<String>,
    /// Each entrant's cells in those columns.
    pub entrants: Vec<Vec<String>>,
    /// What each entrant is called.
    pub names: Vec<String>,
    /// Whether `share` would settle it. It would where they tie for a prize, and no cap stands in the way.
    pub may_share: bool,
}
