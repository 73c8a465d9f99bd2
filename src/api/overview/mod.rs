//! What a run made of each column, for a screen that shows the rules step by step.

mod columns;
mod publishable;

pub(super) use columns::seeming_kind;
pub use columns::{ColumnFacts, Gathering, Overview};
pub use publishable::Publishable;
