//! Long work, during which other threads run and Ctrl-C is heard.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use placings::say;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::message::{Outcome, Stop};

const LISTEN_EVERY: Duration = Duration::from_millis(50);
/// As much as a main thread has, which the library's limit on nesting is set for.
const STACK: usize = 8 << 20;

/// Set once nobody waits for the work any more. The engine cannot stop within a step, so the work looks between steps.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn check(&self) -> Outcome<()> {
        match self.is_set() {
            true => Err(Stop::new("io", "io", None, say!("python-interrupted"), say!("python-interrupted-help"))),
            false => Ok(()),
        }
    }
}

pub fn wait<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Interrupt) -> Outcome<T> + Send + 'static,
) -> PyResult<T> {
    let (interrupt, (sender, receiver)) = (Interrupt::default(), channel());
    let (theirs, receiver) = (interrupt.clone(), Mutex::new(receiver));
    std::thread::Builder::new().stack_size(STACK).spawn(move || drop(sender.send(work(&theirs))))?;
    loop {
        match py.detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(LISTEN_EVERY)) {
            Ok(outcome) => return Ok(outcome?),
            Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("placings failed unexpectedly")),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| interrupt.0.store(true, Ordering::Relaxed))?
            }
        }
    }
}
