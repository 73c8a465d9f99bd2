//! A table that a program holds: Arrow columns, and lists of Python's own values.

use std::sync::Arc;

use arrow_array::{ArrayRef, RecordBatch, RecordBatchReader, new_empty_array};
use arrow_schema::{Field, FieldRef};
use placings::{Cell, Number, ReadOptions, Rules, Table};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyCapsule, PyFloat, PyInt, PyList, PyString};

use crate::cells::{self, Cells};
use crate::message::{Outcome, Stop};
use crate::waiting::wait;
use crate::{gather, stream};

#[derive(Clone)]
pub struct Column {
    pub field: FieldRef,
    /// At least one.
    pub chunks: Vec<ArrayRef>,
    /// For one that came as a list, in which the kinds may be mixed.
    cells: Option<Arc<Vec<Cell<'static>>>>,
    is_nested: bool,
}

#[pyclass(from_py_object)]
#[derive(Clone, Default)]
pub struct Frame {
    pub columns: Vec<Column>,
}

/// `_tables.py` has made any other value into a kind, units and places, or into a text that stands for something nested.
fn cell(value: &Bound<PyAny>, is_nested: &mut bool) -> PyResult<Cell<'static>> {
    if value.is_none() {
        return Ok(Cell::Blank);
    } else if let Ok(text) = value.cast::<PyString>() {
        return Ok(Cell::Text(text.to_string_lossy().into_owned().into()));
    } else if let Ok(flag) = value.cast::<PyBool>() {
        return Ok(Cell::Flag(flag.is_true()));
    } else if let Ok(float) = value.cast::<PyFloat>() {
        return Ok(cells::float(float.value()));
    } else if value.is_instance_of::<PyInt>() {
        let whole = value.extract().ok().and_then(|units| Number::from_decimal(units, 0));
        return Ok(whole.map_or_else(|| Cell::Text(value.to_string().into()), Cell::Number));
    } else if let Ok((text,)) = value.extract::<(String,)>() {
        *is_nested = true;
        return Ok(Cell::Text(text.into()));
    }
    let (kind, units, places): (String, i128, u32) = value.extract()?;
    let number = Number::from_decimal(units, places).ok_or_else(|| PyTypeError::new_err("too many places"))?;
    Ok(match &*kind {
        "time" => Cell::Time(number),
        "date" => Cell::Date(number),
        _ => Cell::Number(number),
    })
}

#[pymethods]
impl Frame {
    #[new]
    fn new() -> Frame {
        Frame::default()
    }

    /// Adds all the columns of a stream.
    fn add_stream(&mut self, capsule: &Bound<PyCapsule>) -> PyResult<()> {
        let reader = stream::import(capsule)?;
        let schema = reader.schema();
        let batches: Vec<RecordBatch> =
            wait(capsule.py(), |interrupt| reader.map(|batch| interrupt.check().and_then(|()| Ok(batch?))).collect())?;
        self.columns.extend(schema.fields().iter().enumerate().map(|(at, field)| {
            let chunks = Vec::from_iter(batches.iter().map(|batch| batch.column(at).clone()));
            let chunks = if chunks.is_empty() { vec![new_empty_array(field.data_type())] } else { chunks };
            Column { field: field.clone(), chunks, cells: None, is_nested: field.data_type().is_nested() }
        }));
        Ok(())
    }

    fn add_list(&mut self, name: &str, values: &Bound<PyList>) -> PyResult<()> {
        let mut is_nested = false;
        let cells = values.iter().map(|value| cell(&value, &mut is_nested)).collect::<PyResult<Vec<_>>>()?;
        let array = gather::of_cells(cells.len(), |at| cells[at].clone());
        let field = Field::new(name, array.data_type().clone(), true).into();
        self.columns.push(Column { field, chunks: vec![array], cells: Some(cells.into()), is_nested });
        Ok(())
    }
}

impl Frame {
    pub fn table(&self, name: &str, rules: &Rules, options: &ReadOptions) -> Outcome<Table> {
        let key = |name: &str| name.to_lowercase().replace([' ', '-'], "_");
        let header = |column: &Column| {
            let own = column.field.name();
            options.columns.iter().find(|(_, header)| key(header) == key(own)).map_or(own, |(name, _)| name).clone()
        };
        let is_used = |column: &&Column| rules.columns().iter().any(|(name, _)| key(name) == key(&header(column)));
        if let Some(nested) = self.columns.iter().filter(|column| column.is_nested).find(is_used) {
            let message =
                format!("the rules use the column `{}`, whose cells hold lists or records", nested.field.name());
            let help = "put each of their parts in a column or a row of its own";
            return Err(Stop::new("table", "bad_cell", Some(nested.field.name()), message, help));
        }
        let readable = self.columns.iter().map(|column| column.chunks.iter().map(cells::readable).collect());
        let readable = readable.collect::<Result<Vec<Vec<_>>, _>>()?;
        let columns = self.columns.iter().zip(&readable).map(|(column, chunks)| {
            let all: Cells = match &column.cells {
                Some(cells) => Box::new(cells.iter().cloned()),
                None => Box::new(chunks.iter().flat_map(cells::of_array)),
            };
            (column.field.name(), all)
        });
        Ok(Table::from_columns(name, columns)?.with_names(&options.columns)?)
    }
}
