//! A record in, reports out: messages, explanations, cut-offs and differences. Nothing is decided here.
//!
//! The audience is chosen by the record that is handed in: the organiser's own, or a published one.

pub(crate) mod asked;
mod award_words;
pub(crate) mod certificates;
mod changes;
pub(crate) mod cutoffs;
mod diff;
pub(crate) mod doubts;
pub(crate) mod explain;
pub(crate) mod failures;
pub(crate) mod guessed;
mod joins;
mod labels;
mod matching;
pub(crate) mod messages;
mod namesakes;
mod naming;
pub(crate) mod people;
pub(crate) mod personal;
pub(crate) mod prizes;
pub(crate) mod repeats;
pub mod resent;
mod starter;
pub(crate) mod ties;
pub(crate) mod typed_result;
pub(crate) mod views;
mod wanted_tables;
mod who;

pub(crate) use changes::changes;
pub use cutoffs::{Cutoff, Cutoffs};
pub(crate) use diff::diff;
pub use diff::{Change, ChangeKind, Diff, DiffOptions};
pub use explain::{Explanation, Reason, ReasonTable, TierReason};
