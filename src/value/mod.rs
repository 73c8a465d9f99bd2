//! Exact values: how each is read from a cell, kept in bulk and shown.
//!
//! Every value is a number underneath. A time is seconds, a date is seconds since 1970, a flag is 0 or 1,
//! a list value is its position, and text is its code in the run's [`Words`]. The [`Kind`] says which.

pub mod arithmetic;
mod block;
mod cell;
mod column;
pub mod date;
mod duration;
mod fraction;
pub mod in_text;
mod kind;
pub mod measure;
mod near;
pub mod notation;
pub mod number;
mod operator;
pub mod out_of;
pub mod parts;
pub mod powers;
pub mod quantity;
mod sets;
pub mod short;
mod show;
mod spelling;
pub mod text;
pub mod time;
mod vector;
mod words;
mod zone;

pub use block::{BLOCK, Block};
pub use cell::{Cell, Number};
pub use column::{Column, Extent};
pub use fraction::Fraction;
pub use kind::{Kind, List};
pub use number::{Ratio, Rounding, Value};
pub use operator::{Operator, sum};
pub use sets::{SetMark, Sets};
pub use show::Style;

pub use vector::{Aligned, BLANK, Exact, Vector};
pub use words::{Words, widened};
