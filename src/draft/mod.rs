//! The text of a rules file as something to edit: it need only be TOML, and it keeps its comments and its line endings.

mod comments;
mod edit;
mod formula;
mod names;
mod outline;
mod text;
mod typed;

pub use edit::{Edit, PathStep};
pub use formula::Formula;
pub use names::DraftPart;
pub use text::Draft;
