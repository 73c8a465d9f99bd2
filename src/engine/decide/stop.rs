//! How deciding ends early.

use crate::engine::record::{Events, Problem};
use crate::expr::{BoundExpr, Failure, Frame};

/// The events say why.
pub struct Stopped;

impl Events {
    pub(super) fn or_stop<T>(&mut self, outcome: Result<T, Failure>) -> Result<T, Stopped> {
        outcome.map_err(|failure| self.stop(|| Problem::Failed(failure)))
    }

    pub(super) fn stop(&mut self, problem: impl FnOnce() -> Problem) -> Stopped {
        self.problem(problem);
        Stopped
    }

    pub(super) fn stop_if_any(&self) -> Result<(), Stopped> {
        if self.has_problems() { Err(Stopped) } else { Ok(()) }
    }
}

pub fn evaluate_all<'a>(
    exprs: impl IntoIterator<Item = &'a BoundExpr>,
    frame: &mut Frame,
    events: &mut Events,
) -> Result<(), Stopped> {
    exprs.into_iter().try_for_each(|expr| events.or_stop(expr.evaluate(frame)).map(drop))
}
