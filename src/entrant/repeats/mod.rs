//! Finds the rows that say the same in some columns, among millions of which few do.
//!
//! [`hash_rows`] gives equal rows equal hashes, and [`Alike`] finds the hashes that occur again. Only those rows are
//! then compared as text, by [`equal_in`]. So a hash never decides anything.

mod alike;
mod equal;
mod hashes;

pub use alike::Alike;
pub use equal::{equal_in, folded_cells, repeated_by};
pub use hashes::{followed_by, hash_rows};
