//! A list of faults, and the gathering of one.

use super::fault::{ErrorKind, Fault};
use super::fix::Fix;
use super::language::Language;
use super::place::Source;
use serde::Serialize;
use std::fmt;

/// How many faults an [`Error`] keeps; it only counts the rest.
pub(crate) const KEPT_FAULTS: usize = 20;

/// Everything that stopped a run: the first 20 faults, and a count of the rest. It serializes as `faults` and
/// `omitted`.
#[derive(Clone, Debug, Serialize)]
pub struct Error(Faults);

impl Error {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.0.faults
    }

    /// How many more faults were found.
    pub fn omitted(&self) -> usize {
        self.0.omitted
    }

    /// The kind of the first fault. It is [`ErrorKind::Tie`] only when nothing else is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.faults().iter().map(Fault::kind).find(|kind| *kind != ErrorKind::Tie).unwrap_or(ErrorKind::Tie)
    }

    /// The error as it prints, with `terms` for a front end's own words for each fix, such as a flag.
    pub fn worded(&self, terms: impl Fn(&Fix) -> Option<String>) -> String {
        let more = (self.omitted() > 0).then(|| self.language().word(&say!("more-faults", count = self.omitted())));
        Vec::from_iter(self.faults().iter().map(|fault| fault.worded(&terms)).chain(more)).join("\n")
    }

    /// The language that it is worded in: that of the rules, if they were at hand.
    pub fn language(&self) -> Language {
        self.faults()[0].language()
    }

    /// The same error in other words.
    pub fn in_language(self, language: Language) -> Error {
        self.map(|fault| fault.in_language(language))
    }

    pub(crate) fn in_rules(mut self, name: &str, text: &str) -> Error {
        let text = text.into();
        self.0.faults.iter_mut().for_each(|fault| fault.locate(name, &text));
        self
    }

    pub(crate) fn map(mut self, change: impl Fn(Fault) -> Fault) -> Error {
        self.0.faults = self.0.faults.into_iter().map(change).collect();
        self
    }

    pub(crate) fn in_source(self, source: &Source) -> Error {
        self.map(|fault| fault.in_source(source))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error(Faults { faults: vec![fault], omitted: 0 })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|fix| fix.in_library_terms(self.language())))
    }
}

impl std::error::Error for Error {}

/// Gathers faults, so that one run reports all that it can.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Faults {
    faults: Vec<Fault>,
    omitted: usize,
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        if !self.faults.iter().any(|kept| kept.is_same(&fault)) {
            self.add(|| fault);
        }
    }

    /// Words the fault only if it will be kept, since a column may have millions.
    pub fn add(&mut self, fault: impl FnOnce() -> Fault) {
        if self.faults.len() < KEPT_FAULTS {
            self.faults.push(fault());
        } else {
            self.omitted += 1;
        }
    }

    pub fn absorb(&mut self, Error(other): Error) {
        other.faults.into_iter().for_each(|fault| self.push(fault));
        self.omitted += other.omitted;
    }

    pub fn count_more(&mut self, more: usize) {
        self.omitted += more;
    }

    pub fn keep<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    /// Puts faults of a rules file in the order of their places.
    pub fn sort_by_span(&mut self) {
        self.faults.sort_by_key(|fault| fault.span().map(|span| span.start));
    }

    /// Fails with everything gathered so far, if anything was.
    pub fn stop(&mut self) -> Result<(), Error> {
        if self.is_empty() { Ok(()) } else { Err(Error(std::mem::take(self))) }
    }
}
