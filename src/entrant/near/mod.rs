//! Names that are nearly the same. [`candidates`] finds the pairs that may be, in linear time, and [`likeness`] says
//! whether and how they are. Both take folded text.

mod likeness;
mod parts;
mod pinyin;
mod search;

pub use likeness::{Likeness, likeness};
pub use parts::{Parts, is_cjk};
pub use search::{Candidates, Name, are_serial_numbers, candidates};
