//! The one sort. Columns become integer keys that keep the order, packed with the row into machine words.
//! Rankings, groups, repeated ids and the output order all use it.

mod groups;
mod key;
mod ordinals;
mod radix;
mod sort;
mod stretch;

pub use groups::Groups;
pub use key::{Direction, Key};
pub use sort::{TIED, sort, tie_starts};
