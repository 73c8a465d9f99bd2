//! From rules to a checked plan, in three stages. Only the second reads a cell.
//!
//! 1. [`Resolved::new`] takes the headers. It finds what each name means, the order of the new columns, and how each
//!    input column is used.
//! 2. [`Inputs::load`] reads the columns that are used, which tells numbers from times and dates.
//! 3. [`Binding::plan`] checks every expression against those kinds, so that one run reports all their faults.
//!
//! With no table, the second stage is left out, and an undeclared quantity fits wherever one may stand.

mod binding;
mod inputs;
mod mini_league;
mod names;
mod naming;
mod percentages;
mod private;
mod quotas;
mod resolved;
mod steps;
mod typing;

pub use binding::Binding;
pub use inputs::{Inputs, Unmatched};
pub use mini_league::{LeagueInput, MiniLeague};
pub use names::Names;
pub use naming::{Basis, Namer, Naming};
pub use quotas::{ColumnQuota, Places, QuotaProblem, Quotas, TierPlaces};
pub use resolved::Resolved;
pub use steps::DecisionPlan;
pub use steps::{AskedPlan, AwardPlan, CapPlan, JoinPlan, OutputPlan, Plan, RankingPlan, Step};
