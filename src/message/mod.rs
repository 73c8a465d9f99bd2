//! Faults and notices as data: a stable code, a sentence, the places, and what would mend it.
//!
//! No message names a flag or an argument. Where an option would help, the message carries a [`Fix`], and the
//! command, the app or the Python package words that in its own terms.

mod body;
mod code;
mod error;
mod fault;
mod fix;
mod notice;
mod place;

pub(crate) use code::Code;
pub use error::Error;
pub(crate) use error::{Faults, KEPT_FAULTS};
pub use fault::{ErrorKind, Fault};
pub use fix::Fix;
pub use notice::Notice;
pub(crate) use notice::{KEPT_NOTICES, Notices};
pub(crate) use place::Source;
pub use place::{Place, Span};
