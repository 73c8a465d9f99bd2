//! The bytes of the input and where its rows start. Typed columns are made from them on demand.
//!
//! Delimited UTF-8 is kept as it came. Every other format is first rewritten as CSV by a [`Builder`].

mod builder;
pub(crate) mod cells;
mod codes;
mod data;
mod distinct;
pub(crate) mod index;
mod infer;
mod lines;
mod load;
mod pass;
mod quantities;
mod reading;
pub(crate) mod scan;
mod splitter;
mod text;

pub(crate) use builder::{Builder, Stored, UNCALCULATED};
pub use data::Table;
pub(crate) use data::{Heading, TypedColumn};
pub(crate) use reading::{Expected, Loaded, Loader, Reading, TYPES};
pub(crate) use splitter::Splitter;
pub(crate) use text::{Origin, PADDING, Text};
