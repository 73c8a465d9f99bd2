//! The entry points that put the layers together.

mod apply;
mod browse;
mod columns;
mod fit;
mod inspect;
mod nobody;
mod overview;
mod parts;
mod prepare;
mod repeats;
mod results;
mod sample;
mod showing;
mod survey;

pub use columns::{ColumnKind, ResultColumn};
pub use fit::{FilledRole, Fit};
pub use overview::{ColumnFacts, Gathering, Overview, Publishable};
pub use results::Results;
pub use survey::{KeyMatch, Proposal, Survey, SurveyedColumn, TableUse};
