//! What the rules make of a table before anything is worked out from it: added columns, unfolded and added rows, and
//! the columns of joined tables. This is done when the rules are applied, so it serves a table from any source.

mod carry;
mod complete;
mod declare;
mod describing;
mod distinct;
mod joined;
mod label;
mod merge;
mod private;
mod same;

mod unfold;

pub use complete::complete;
pub use declare::declare;
pub use describing::Uses;
pub use joined::{join_headings, joined_tables, written_table};
pub use label::label;
pub use merge::merge;
pub use private::keep_private;
pub use same::{respell, respell_labels, unplaced_spellings};
pub use unfold::Unfolding;
