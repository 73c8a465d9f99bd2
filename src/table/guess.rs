//! What the columns of a table hold, where no rules say.

use super::data::Table;
use super::loaded::Loaded;
use super::loaded::Loader;
use super::reading::{Expected, Reading};
use crate::message::{Faults, Notices};
use crate::value::Words;

impl Table {
    /// Each column as what most of its cells seem to be, with no rules to say.
    pub(crate) fn guess_values(&self) -> Vec<Loaded> {
        let wanted =
            Vec::from_iter(self.headings.keys().map(|column| (column, Reading::Quantity(Expected::IfMostFit))));
        let (words, faults, notices) = (&mut Words::default(), &mut Faults::default(), &mut Notices::default());
        Loader { table: self, blank_words: &Default::default(), words, faults, notices }.load(&wanted)
    }
}
