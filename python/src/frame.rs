//! A table that a program holds: Arrow columns, and lists of Python's own values.

use std::ops::Range;

use arrow_array::{RecordBatchReader, new_empty_array};
use arrow_schema::{Field, FieldRef};
use placings::{Cell, ColumnCells, Number, ReadOptions, Rules, Table, say};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyCapsule, PyFloat, PyInt, PyList, PyString};

use crate::cells;
use crate::column::Column;
use crate::message::{Outcome, Stop};
use crate::waiting::wait;
use crate::{categories, gather, stream};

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
        let columns = wait(capsule.py(), |interrupt| {
            let schema = reader.schema();
            let batches =
                reader.map(|batch| interrupt.check().and_then(|()| Ok(batch?))).collect::<Outcome<Vec<_>>>()?;
            let column = |(at, field): (usize, &FieldRef)| {
                let parts = Vec::from_iter(batches.iter().map(|batch| &**batch.column(at)));
                let array =
                    if parts.is_empty() { new_empty_array(field.data_type()) } else { categories::joined(&parts)? };
                Ok(Column { field: field.clone(), array, cells: None, is_nested: field.data_type().is_nested() })
            };
            schema.fields().iter().enumerate().map(column).collect::<Outcome<Vec<_>>>()
        })?;
        self.columns.extend(columns);
        Ok(())
    }

    fn add_list(&mut self, name: &str, values: &Bound<PyList>) -> PyResult<()> {
        let mut is_nested = false;
        let cells = values.iter().map(|value| cell(&value, &mut is_nested)).collect::<PyResult<Vec<_>>>()?;
        let array = gather::of_cells(cells.len(), |at| cells[at].clone());
        let field = Field::new(name, array.data_type().clone(), true).into();
        self.columns.push(Column { field, array, cells: Some(cells.into()), is_nested });
        Ok(())
    }
}

impl Frame {
    pub fn table(&self, name: &str, rules: &Rules, options: &ReadOptions) -> Outcome<Table> {
        let readable =
            self.columns.iter().map(|column| cells::readable(&column.array)).collect::<Result<Vec<_>, _>>()?;
        let cells = |column: usize, rows: Range<usize>, cells: &mut ColumnCells| match &self.columns[column].cells {
            Some(listed) => cells.extend(listed[rows].iter().cloned()),
            None => cells::of_array(&readable[column], rows, cells),
        };
        let headers = Vec::from_iter(self.columns.iter().map(|column| column.field.name()));
        let rows = readable.iter().map(|array| array.len()).min().unwrap_or(0);
        let table = Table::from_blocks(name, &headers, rows, cells)?.with_names(&options.columns)?;
        let mut used = rules.columns().into_iter().filter_map(|(name, _)| self.columns.get(table.column_named(name)?));
        let Some(nested) = used.find(|column| column.is_nested) else { return Ok(table) };
        let message = say!("python-nested", column = nested.field.name().as_str());
        Err(Stop::new("table", "bad_cell", Some(nested.field.name()), message, say!("python-nested-help")))
    }
}
