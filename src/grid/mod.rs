//! A table as a writer sees it: headings, and the cells of any run of rows, handed to a [`Sink`].

mod gather;
mod sink;
mod typed;

pub use gather::{BATCH, View};
pub use sink::{EachCell, EachMarkedCell, Grid, GridColumn, RawRows, Sink, name_of, with_brackets};
pub use typed::TypedColumn;
