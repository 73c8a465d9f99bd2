//! Typing results in: what each column is for, the empty table that a rule needs, finding an entrant, and a look at what
//! was typed. It only advises. What counts is what the rules make of the cells.

mod blank;
mod desk;
mod digits;
mod find;
mod form;
mod pasted;

pub use blank::{Blank, SpareRole};
pub use desk::{Considered, Desk};
pub use digits::Digits;
pub use find::{Candidate, Found, Query};
pub use form::{Form, FormColumn, Part};
pub use pasted::pasted_cells;
