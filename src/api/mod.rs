//! The entry points that put the layers together.

mod apply;
mod columns;
mod results;

pub use columns::{ColumnKind, ResultColumn};
pub use results::Results;
