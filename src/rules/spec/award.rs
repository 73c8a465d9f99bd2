//! What the rules say about an award and its tiers.

use std::sync::Arc;

use typed_index_collections::TiVec;

use crate::expr::{Name, ParsedExpr, ParsedKey};
use crate::ids::{NewColumn, TierId};
use crate::value::{List, Rounding};

#[derive(Clone, Debug)]
pub struct Award {
    pub ranking: Option<NewColumn>,
    pub eligible: Option<ParsedExpr>,
    pub fixed: Option<ParsedExpr>,
    pub caps: Vec<(Name, ParsedExpr)>,
    pub field: Field,
    /// The columns of an entrant who may hold only one place; none where each row stands by itself.
    pub one_per: Vec<Name>,
    pub prefer: Vec<ParsedKey>,
    pub tiers: TiVec<TierId, Tier>,
    /// The values of the column: tier names by first appearance, then `otherwise`.
    pub values: Arc<List>,
    /// A position in `values`.
    pub otherwise: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Field {
    RankedAndEligible,
    Where(ParsedExpr),
    Size(u64),
}

#[derive(Clone, Debug)]
pub struct Tier {
    pub name: String,
    /// A position in the award's `values`; `None` for a blank.
    pub value: Option<usize>,
    pub when: Option<ParsedExpr>,
    pub quota: Option<Quota>,
    pub ties: Ties,
    pub never_over: Option<u64>,
    /// Under `one_per`: whether it ends an entrant's search.
    pub holds: bool,
}

#[derive(Clone, Debug)]
pub struct Quota {
    /// An expression of `n` and of columns that a whole group shares; or a share of `n`.
    pub expr: ParsedExpr,
    pub is_share: bool,
    /// `top`, and not `count`.
    pub cumulative: bool,
    pub rounding: Rounding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Include,
    Exclude,
    Split,
    Nearest,
    Midrank,
    Stop,
}

/// What `fixed` gives an entrant.
#[derive(Clone, Copy)]
pub enum Override {
    Tier(TierId),
    Otherwise,
}

impl Award {
    pub fn override_named(&self, text: &str) -> Option<Override> {
        let Some(value) = self.values.position(text) else {
            return text.eq_ignore_ascii_case("otherwise").then_some(Override::Otherwise);
        };
        Some(self.tiers.position(|tier| tier.value == Some(value)).map_or(Override::Otherwise, Override::Tier))
    }

    /// How many of its values are the names of tiers. They come first.
    pub fn tier_values(&self) -> usize {
        self.tiers.iter().filter_map(|tier| tier.value).max().map_or(0, |last| last + 1)
    }

    pub fn field_condition(&self) -> Option<&ParsedExpr> {
        if let Field::Where(condition) = &self.field { Some(condition) } else { None }
    }

    pub fn quotas(&self) -> impl Iterator<Item = &ParsedExpr> {
        self.tiers.iter().filter_map(|tier| Some(&tier.quota.as_ref()?.expr))
    }

    pub fn conditions(&self) -> impl Iterator<Item = &ParsedExpr> {
        self.eligible.iter().chain(self.field_condition()).chain(self.tiers.iter().flat_map(|tier| &tier.when))
    }
}

impl Quota {
    pub fn uses_columns(&self) -> bool {
        self.expr.ast.mentions().next().is_some()
    }
}

impl Tier {
    pub fn is_cumulative(&self) -> bool {
        self.quota.as_ref().is_some_and(|quota| quota.cumulative)
    }
}
