//! The one sort. Columns become integer keys that keep the order, packed with the row into machine words.
//! Rankings and the output order use it. Rows that are only to be gathered need no sort.

mod by_kind;
mod groups;
mod key;
mod marks;
mod ordinals;
mod radix;
mod segment;
mod sets;
mod sort;

pub use groups::Groups;
pub use key::{Direction, Key};
pub use marks::{TIED, tie_starts};
pub use sets::sets;
pub use sort::{Sorted, sort, sort_with_spare};
