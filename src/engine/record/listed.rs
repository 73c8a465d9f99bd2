//! An award in a published record, where what is shown is not enough to fill the tiers again.

use super::ranking::Ranking;
use crate::engine::plan::Quotas;
use crate::ids::{GroupId, Position};
use std::collections::HashMap;
use std::sync::Arc;
use typed_index_collections::TiVec;

/// Just who is listed with which value.
pub struct ListedAward {
    pub ranking: Arc<Ranking>,
    pub fields: TiVec<GroupId, u64>,
    pub quotas: Quotas,
    /// By group and by position in the award's list of values.
    pub holders: HashMap<(GroupId, usize), Holders>,
    /// Whether a value that has one holder listed has them all.
    pub has_all_holders: bool,
    /// Whether a value that has no holder listed has none. A view's `only` may leave out a whole tier.
    pub has_all_values: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Holders {
    pub count: u32,
    /// The lowest in rank.
    pub last: Option<Position>,
    /// The highest in rank who has neither this value nor a better one; and the highest such after the last holder.
    pub first_without: Option<Position>,
    pub first_out: Option<Position>,
}
