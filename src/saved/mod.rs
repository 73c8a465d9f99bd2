//! The work that the app saves: files, the corrections that lie over them, and rules.
//!
//! A file is never changed. An `Original` is one of its tables as it was read, and a `Sheet` is that with a log of
//! `Correction`s played over it. A table that was typed from nothing is the same, over a file of just headers and names.

mod archive;
mod correction;
mod edits;
mod history;
mod input;
mod kept;
mod original;
mod sheet;
mod table;
mod work;

pub use correction::{Action, Correction, Stamp};
pub use history::Logged;
pub use input::{OriginalFile, corrected_input};
pub use kept::{Kept, KeptFile, KeptLookup};
pub use original::Original;
pub use sheet::Sheet;
pub use work::SavedWork;
