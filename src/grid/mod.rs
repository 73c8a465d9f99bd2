//! A table as a writer sees it: headings, and the cells of any run of rows, handed to a [`Sink`].

mod gather;
mod sink;

pub use sink::{EachCell, Grid, GridColumn, RawRows, Sink, name_of};
