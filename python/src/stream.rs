//! The Arrow C stream interface, in both directions.

use arrow_array::ffi_stream::{FFI_ArrowArrayStream, RecordBatchStreamReader};
use arrow_array::{RecordBatch, RecordBatchIterator};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::message::Stop;

const NAME: &std::ffi::CStr = c"arrow_array_stream";

#[expect(unsafe_code, reason = "the interface is a pointer")]
pub fn import(capsule: &Bound<PyCapsule>) -> PyResult<RecordBatchStreamReader> {
    let pointer = capsule.pointer_checked(Some(NAME))?;
    // SAFETY: by the interface, a capsule of this name holds such a stream. It is left released, so it is used once.
    Ok(unsafe { RecordBatchStreamReader::from_raw(pointer.as_ptr().cast()) }.map_err(Stop::from)?)
}

pub fn export(py: Python, batch: RecordBatch) -> PyResult<Bound<PyCapsule>> {
    let schema = batch.schema();
    PyCapsule::new_with_value(
        py,
        FFI_ArrowArrayStream::new(Box::new(RecordBatchIterator::new([Ok(batch)], schema))),
        NAME,
    )
}
