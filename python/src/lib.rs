//! The library's public API for `python/placings`, which makes it pleasant. Tables cross as Arrow, and reports as JSON.

mod categories;
mod cells;
mod column;
#[path = "../../src/bin/placings/main.rs"]
#[expect(dead_code, reason = "its `main` is not ours")]
mod command;
mod frame;
mod gather;
#[path = "../../src/machine/hints.rs"]
#[allow(unsafe_code, reason = "hints to the processor and the system")]
mod hints;
mod job;
mod message;
mod presets;
mod results;
mod stream;
mod take;
mod waiting;

// The command's files find one another at the root of the crate.
use command::*;
use pyo3::prelude::*;

/// Runs the command, and gives its exit status.
#[pyfunction]
fn run_command(py: Python, arguments: Vec<std::ffi::OsString>) -> u8 {
    let status = py.detach(|| command::execute(arguments));
    (0..=u8::MAX).find(|number| status == (*number).into()).unwrap_or(1)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{frame::Frame, job::presets, job::run, message::Failure, results::Results, run_command};
}
