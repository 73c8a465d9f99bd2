//! Names that are nearly the same. [`candidates`] finds the pairs that may be, in linear time, and [`likeness`] says
//! whether and how they are. Both take folded text.

mod given;
mod labels;
mod likeness;
mod notes;
mod parts;
mod pinyin;
mod search;

pub use labels::labelled_otherwise;
pub use likeness::{Likeness, likeness};
pub use notes::with_and_without_notes;
pub use parts::{Parts, differ_in_punctuation_only, without_accents};
pub use search::{Candidates, Name, are_serial_numbers, candidates};
