//! The entry points that put the layers together.

mod apply;
mod browse;
mod columns;
mod fit;
mod inspect;
mod nobody;
mod parts;
mod prepare;
mod repeats;
mod results;
mod sample;

pub use columns::{ColumnKind, ResultColumn};
pub use fit::{FilledRole, Fit};
pub use results::Results;
