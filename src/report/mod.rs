//! Results in, reports out: explanations, cut-offs and differences. Nothing is decided here.

mod cutoffs;
mod diff;
pub(crate) mod disclosure;
pub(crate) mod explain;
mod starter;

pub use cutoffs::{Cutoff, Cutoffs};
pub use diff::{Change, ChangeKind, Diff, DiffOptions};
pub use explain::{Explanation, Reason, TierReason, Verdict};
