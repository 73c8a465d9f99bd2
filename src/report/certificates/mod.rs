//! What each certificate of one kind says.

mod braces;
mod design;
mod details;
mod holders;
mod kind;

pub use design::{Design, usual_text};
pub use holders::is_named_from_hiding;
pub use kind::{Certificates, Filling, Kind};
