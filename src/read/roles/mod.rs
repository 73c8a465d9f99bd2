//! `[expects]`: finds the columns of each file that fill the rules' roles.
//!
//! A role of one column becomes that column's key, so nothing later knows of its header. The columns of a role with
//! `many` keep their own keys, and are marked with the role. A missing optional role is added last, as a column that
//! lies past the end of every row.

mod brought;
mod filled;
mod joined;
mod keys;
mod many;
mod matcher;
mod parts;
mod sides;
mod single;
mod stacked;
mod told;

pub use brought::Brought;
pub use filled::{Filled, FilledBy, filled};
pub use joined::{add_missing, add_missing_keys, prefer_better_headers};
pub use keys::by_role as keys_by_role;
pub use matcher::{Matcher, fill};
pub use parts::are_among as has_parts_of_a_name;
pub use stacked::{fill_each, note_differences};
pub use told::note;
