//! Fills the tiers of a group.
//!
//! Overrides are placed first. Then each tier in turn walks down the ranking from the first entrant who is still open,
//! one *tie* at a time, since those who tie must be weighed together:
//!
//! 1. The tie's candidates are those who are open, meet the tier's `when`, and have room under every cap.
//! 2. If they would pass a cap between them, only `split` can choose among them. Any other policy stops the run.
//! 3. If they fit the places left they all get the tier. If not, the policy says how many do, and the tier closes.
//!
//! That walk, in `tier.rs`, is the whole rule. Without caps there is nothing to weigh until the tie in which the places
//! run out, so `clear.rs` gives the tier to everyone ahead of that tie in bulk, and the walk starts there.
//!
//! Filling a group reads the facts, and writes that group's part of the award from scratch. It leaves nothing else
//! behind but events, in whichever list it is handed, so a group can be filled again, or on trial.

mod clear;
mod facts;
mod group;
mod tier;

pub use facts::Facts;
pub use group::Filler;
