//! The entry points that put the layers together.

mod apply;
mod browse;
mod columns;
mod inspect;
mod nobody;
mod prepare;
mod results;

pub use columns::{ColumnKind, ResultColumn};
pub use results::Results;
