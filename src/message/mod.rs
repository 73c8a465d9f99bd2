//! Whatever placings says, as data: a message's id with typed arguments, which is worded last from the Fluent files of
//! `locales/`. A fault or a notice also has a stable code, its places, and what would mend it.
//!
//! No message names a flag or an argument. Where an option or a key would help, the message carries a [`Fix`] with a label,
//! and the command, the app or the Python package words that in its own terms.

// First, so that the others have `say!`.
#[macro_use]
mod phrase;

mod body;
mod catalogue;
mod code;
mod error;
mod fault;
mod fix;
mod language;
mod lists;
mod notice;
mod notices;
mod own;
mod place;
mod tie;

pub(crate) use code::Code;
pub use code::Weight;
pub use error::Error;
pub(crate) use error::{Faults, KEPT_FAULTS};
pub use fault::{ErrorKind, Fault};
pub use fix::Fix;
pub use language::Language;
pub use notice::Notice;
pub(crate) use notices::{KEPT_NOTICES, Notices, refuse_weighty};
pub(crate) use phrase::Origin;
pub use phrase::Phrase;
pub(crate) use place::Source;
pub use place::{Place, Span};
pub use tie::Tie;
