//! A plan: every expression of the rules, bound and ready to run. Nothing changes it, and it holds no values.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use typed_index_collections::TiVec;

use super::mini_league::MiniLeague;
use super::quotas::QuotaPlan;
use crate::expr::{BoundExpr, BoundKey, Slot, Term};
use crate::ids::{ColumnRef, NewColumn, TierId};
use crate::rules::spec::{self, Method};
use crate::table::keys::Matching;
use crate::value::{Kind, Style};

#[derive(Default)]
pub struct Plan {
    pub requirements: Vec<BoundExpr>,
    /// `None` for one that has a fault.
    pub steps: TiVec<NewColumn, Option<Step>>,
    /// The slot of each new column that an expression uses.
    pub slots: TiVec<NewColumn, Option<Slot>>,
    /// For each ranking whose ties an expression uses: the slots of each row's first place, and of the size of its tie.
    pub ties: HashMap<NewColumn, [Slot; 2]>,
    pub outputs: Vec<OutputPlan>,
    /// The names that are expressions: each ranking's `called`, and under `None` that of the rows.
    pub called: BTreeMap<Option<NewColumn>, BoundExpr>,
    /// One for each `[[notice]]`. A published record has none.
    pub notices: Vec<AskedPlan>,
    /// Conditions that hold where a blank takes the last value of an `if`.
    pub fall_throughs: Vec<BoundExpr>,
}

pub enum Step {
    Formula(Box<BoundExpr>),
    Ranking(Arc<RankingPlan>),
    Award(Box<AwardPlan>),
    Join(JoinPlan),
}

pub struct JoinPlan {
    pub step: NewColumn,
    pub rule: Arc<spec::Join>,
    /// Our column of each key, and how its cells are matched.
    pub keys: Vec<(ColumnRef, Matching)>,
}

/// The default ranks every row, all tied: what an award follows in rules with no ranking.
#[derive(Clone, Default)]
pub struct RankingPlan {
    pub column: NewColumn,
    pub by: Vec<BoundKey>,
    pub within: Vec<BoundExpr>,
    pub only: Option<BoundExpr>,
    pub each: Vec<BoundExpr>,
    pub method: Method,
    /// Each stands in `by` as one key.
    pub leagues: Vec<Arc<MiniLeague>>,
    pub decisions: Vec<DecisionPlan>,
}

#[derive(Clone)]
pub struct DecisionPlan {
    pub rule: Arc<spec::Decision>,
    pub id: Vec<BoundExpr>,
}

pub struct AwardPlan {
    pub column: NewColumn,
    pub rule: Arc<spec::Award>,
    pub ranking: Arc<RankingPlan>,
    pub eligible: Option<BoundExpr>,
    pub fixed: Option<BoundExpr>,
    pub field: Option<BoundExpr>,
    pub caps: Vec<CapPlan>,
    pub whens: TiVec<TierId, Option<BoundExpr>>,
    pub quotas: QuotaPlan,
    pub one_per: Vec<BoundExpr>,
    pub prefer: Vec<BoundKey>,
    /// The tiers that have each name, by its position among the award's values.
    pub tiers_named: Vec<Vec<TierId>>,
}

pub struct CapPlan {
    pub by: BoundExpr,
    pub size: BoundExpr,
}

pub struct OutputPlan {
    pub columns: Vec<ColumnRef>,
    pub order: Vec<BoundKey>,
    pub only: Option<BoundExpr>,
    pub each: Vec<BoundExpr>,
    pub split: Vec<BoundExpr>,
    /// The column that `across` goes by, and those that it spreads.
    pub across: Option<(BoundExpr, Vec<ColumnRef>)>,
    /// Under `each`, the columns that must agree.
    pub shared: Vec<Term>,
    /// For a certificate.
    pub braces: Vec<BoundExpr>,
}

pub struct AskedPlan {
    pub when: BoundExpr,
    pub braces: Vec<BoundExpr>,
}

impl Step {
    pub fn style(&self) -> Style {
        match self {
            Step::Formula(expr) => expr.term.style.clone(),
            Step::Ranking(_) | Step::Join(_) => Style::NUMBER,
            Step::Award(award) => Style::of(Kind::List(award.rule.values.clone())),
        }
    }
}

impl RankingPlan {
    pub fn league(&self, key: &BoundKey) -> Option<&MiniLeague> {
        self.leagues.iter().find(|league| league.standing == key.expr.term.slot).map(|league| &**league)
    }
}

impl AwardPlan {
    /// What decides whether a ranked entrant may take a place.
    pub fn conditions(&self) -> impl Iterator<Item = &BoundExpr> {
        let caps = self.caps.iter().flat_map(|cap| [&cap.by, &cap.size]);
        caps.chain(self.whens.iter().flatten()).chain(&self.eligible)
    }
}
