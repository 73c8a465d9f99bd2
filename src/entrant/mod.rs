//! Who is who: what entrants are called, which spellings are one entrant, and who is there twice.

pub mod guess;
pub mod guess_header;
mod guess_words;
pub mod name;
pub mod near;
pub mod personal;
pub mod repeats;
pub mod same;
