//! What the tiers need to know of each row. Filling changes none of it.

use crate::engine::decide::caps::Cap;
use crate::engine::plan::AwardPlan;
use crate::engine::record::{Ranking, Sample, TierAt};
use crate::ids::{Position, Row, TierId};
use crate::rules::spec::Override;
use crate::value::Column;
use typed_index_collections::TiVec;

pub struct Facts<'a> {
    pub plan: &'a AwardPlan,
    pub ranking: &'a Ranking,
    pub eligible: Option<&'a Column>,
    pub whens: TiVec<TierId, Option<&'a Column>>,
    pub overrides: Option<TiVec<Row, Option<Override>>>,
    pub caps: Vec<Cap>,
}

impl Facts<'_> {
    pub fn override_at(&self, position: Position) -> Option<Override> {
        self.overrides.as_ref()?[self.ranking.row(position)]
    }

    pub fn sample(&self, positions: &[Position]) -> Sample {
        Sample::new(positions.len(), positions.iter().map(|position| self.ranking.row(*position)))
    }

    /// `position` is any in the group.
    pub fn tier_at(&self, tier: TierId, position: Position) -> TierAt {
        TierAt { award: self.plan.column, tier, row: self.ranking.row(position) }
    }
}
