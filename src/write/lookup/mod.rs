//! The private look-up: one page with each entrant's own results, which only their code opens.
//!
//! `slips.rs` gathers what each may read, `codes.rs` gives each a code, and `seal.rs` encrypts. `open.js` undoes that.

mod codes;
mod files;
mod seal;
mod slips;

pub use codes::{Codes, Holder};
pub use files::{Lookup, LookupOptions};
pub use slips::Views;
