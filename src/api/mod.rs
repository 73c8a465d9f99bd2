//! The entry points that put the layers together.

mod apply;
mod columns;
mod prepare;
mod results;

pub use columns::{ColumnKind, ResultColumn};
pub use results::Results;
