//! What a column is for, where no rule says: results, or numbers that only look like them, as a roll number does.
//!
//! A header is believed where all its words are known (`headers.rs`). Otherwise a sample of the cells must show it, by
//! more than chance could: a round that is taken for a total would drop out of everybody's score.

mod derived;
mod facts;
mod find;
mod headers;
mod kinds;
mod main_part;
mod numbering;
mod sample;

pub use headers::is_bare_score;
pub use kinds::Purpose;
