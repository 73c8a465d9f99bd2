//! A plan and a table in; values, ranks and awards out. Nothing here words a message or changes the plan: whatever
//! there is to tell goes into [`Events`](super::record::Events) as data.

mod award;
mod caps;
mod checks;
mod columns;
mod each;
mod fill;
mod ids;
mod numbering;
mod output;
mod ranking;
mod stop;

pub use award::award;
pub use checks::{check_fall_throughs, check_ids, check_requirements, rows_to_keep};
pub use columns::new_columns;
pub use ids::IdCheck;
pub use output::output;
pub use ranking::{rank, sort_keys};
pub use stop::evaluate_all;
