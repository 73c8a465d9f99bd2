//! Which presets fit a table, and how a table would fill the roles of any rules.
//!
//! No code knows a preset. Each is matched to the table's headers and tried on its first rows, and the evidence is weighed.

mod headers;
mod presets;
mod roles;
mod tables;
mod trial;

pub use presets::Fit;
pub(super) use presets::all_presets;
pub use roles::FilledRole;
