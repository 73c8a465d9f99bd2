//! A table as a writer sees it: headings, and the cells of any run of rows, handed to a [`Sink`].

mod cells;
mod gather;
mod sink;
mod steps;
mod typed;
mod view;

pub use gather::BATCH;
pub use sink::{EachCell, EachMarkedCell, Grid, GridColumn, RawRows, Sink, name_of, with_brackets};
pub use typed::TypedColumn;
pub use view::View;
