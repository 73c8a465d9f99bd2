//! One column of a frame.

use std::sync::Arc;

use arrow_array::ArrayRef;
use arrow_schema::{Field, FieldRef};
use placings::Cell;

#[derive(Clone)]
pub struct Column {
    pub field: FieldRef,
    pub array: ArrayRef,
    /// For one that came as a list, in which the kinds may be mixed.
    pub cells: Option<Arc<Vec<Cell<'static>>>>,
    pub is_nested: bool,
}

impl Column {
    pub fn renamed(&self, name: String) -> Column {
        Column { field: Field::clone(&self.field).with_name(name).into(), ..self.clone() }
    }
}
