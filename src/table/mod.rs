//! The bytes of the input and where its rows start. Typed columns are made from them on demand.
//!
//! Delimited UTF-8 is kept as it came. Every other format is first rewritten as CSV by a [`Builder`].

mod added_up;
mod builder;
pub(crate) mod cells;
mod codes;
mod data;
mod declaring;
mod defaults;
mod distinct;
mod guess;
mod heading;
pub(crate) mod index;
mod infer;
mod joined;
pub(crate) mod keys;
mod lines;
mod listed;
mod load;
mod loaded;
pub(crate) mod matched;
mod new_rows;
mod pass;
mod places;
mod purpose;
mod quantities;
mod reading;
pub(crate) mod rewrite;
pub(crate) mod scan;
mod source;
mod splitter;
mod text;
mod walk;
mod wide_rows;

pub(crate) use added_up::Adding;
pub(crate) use builder::{Builder, PlainColumn, Stored, UNCALCULATED};
pub use data::Table;
pub(crate) use data::{Given, Joined};
pub(crate) use declaring::decimal_cure;
pub(crate) use heading::{DefaultCell, Heading, Role, TypedColumn};
pub(crate) use loaded::{Loaded, Loader};
pub(crate) use purpose::{Purpose, is_bare_score};
pub(crate) use reading::{Expected, Reading, TYPES};
pub(crate) use source::{SourceRows, Taken};
pub(crate) use splitter::Splitter;
pub(crate) use text::{Origin, PADDING, Text};
pub(crate) use walk::CutRow;
