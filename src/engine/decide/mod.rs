//! A plan and a table in; values, ranks and awards out. Nothing here words a message or changes the plan: whatever
//! there is to tell goes into [`Events`](super::record::Events) as data.

mod across;
mod award;
mod caps;
mod checks;
mod choices;
mod columns;
mod decisions;
mod dropped;
mod each;
mod fill;
mod head_to_head;
mod ids;
mod join;
mod key_index;
mod matches;
mod names;
mod namesakes;
mod numbering;
mod output;
mod quotas;
mod ranking;
mod same;
mod shown_rows;
mod stop;
mod vacant;

pub use award::award;
pub use checks::{check_fall_throughs, check_ids, check_requirements, rows_to_keep};
pub use columns::new_columns;
pub use dropped::mark_dropped;
pub use ids::IdCheck;
pub use join::rows_of_repeated_keys;
pub use names::names;
pub use namesakes::apart_columns;
pub use output::{output, outputs};
pub use quotas::quotas;
pub use ranking::{fill_ties, rank, sort_keys};
pub use stop::evaluate_all;
