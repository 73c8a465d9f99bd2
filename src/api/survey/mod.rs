//! How some tables belong together, and which job they are for. All of it is guesswork for a person to confirm, and
//! goes by headers and cells, never by the order in which the tables came.

mod arrange;
mod keys;
mod profile;
mod propose;

pub use arrange::TableUse;
pub use keys::KeyMatch;
pub use profile::{Survey, SurveyedColumn};
pub use propose::Proposal;
