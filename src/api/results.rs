//! What a program can ask of a finished run.

use super::columns::ResultColumn;
use crate::engine::record::Record;
use crate::grid::{EachCell, Grid};
use crate::ids::{Id, OutputColumn, Row};
use crate::message::{Code, Error, ErrorKind, Fault, Notice};
use crate::report::explain::{explanation, search};
use crate::report::{self, Cutoffs, Diff, DiffOptions, Explanation};
use crate::rules::Format;
use crate::table::Origin;
use crate::write::WriteOptions;
use crate::{publish, write};
use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// How many rows [`Results::rows`] gathers at a time.
const BATCH: usize = 256;

/// The outcome of [`Rules::apply`](crate::Rules::apply): the table to show, and the record of how each rank and tier
/// was decided.
pub struct Results {
    record: Arc<Record>,
    notices: Vec<Notice>,
    published: OnceLock<Result<Record, Fault>>,
}

impl Results {
    pub(super) fn new(record: Record, notices: Vec<Notice>) -> Results {
        Results { record: record.into(), notices, published: OnceLock::new() }
    }

    fn published(&self) -> Result<&Record, Fault> {
        self.published.get_or_init(|| publish::published(&self.record)).as_ref().map_err(Fault::clone)
    }

    /// What the reader and the rules went on from, but a person should know.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The headers of the result.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = &str> {
        self.record.output.columns.iter().map(|(column, _)| self.record.name(*column))
    }

    /// The rows in display order, each cell as it would be written. A blank is the empty string.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<String>> {
        let (len, mut batch) = (self.row_count(), Vec::new());
        // An iterator that skips ahead may pass over this closure, so the batch says which rows it has.
        let mut first = usize::MAX;
        (0..len).map(move |at| {
            if first != at - at % BATCH {
                first = at - at % BATCH;
                batch = self.texts(first..len.min(first + BATCH));
            }
            std::mem::take(&mut batch[at - first])
        })
    }

    /// One of [`Results::rows`], counted from 0.
    pub fn row(&self, at: usize) -> Option<Vec<String>> {
        (at < self.row_count()).then(|| self.texts(at..at + 1).remove(0))
    }

    fn texts(&self, shown: Range<usize>) -> Vec<Vec<String>> {
        let mut cells = Vec::new();
        self.record.visit(shown.clone(), &mut EachCell(|_, text: &str, _| cells.push(text.to_owned())));
        let mut cells = cells.into_iter();
        shown.map(|_| cells.by_ref().take(self.columns().len()).collect()).collect()
    }

    /// The number of rows that are shown.
    pub fn row_count(&self) -> usize {
        self.record.len()
    }

    /// A column of the result, counted from 0, with its values.
    pub fn column(&self, at: usize) -> Option<ResultColumn<'_>> {
        (at < self.columns().len()).then(|| ResultColumn::new(&self.record, OutputColumn::new(at)))
    }

    /// The row of the [`Table`](crate::Table) that a row of the result came from. Both count from 0.
    pub fn source_row(&self, at: usize) -> Option<usize> {
        self.record.output.rows.get(at).map(|row| self.record.table.before_skipping(*row).index())
    }

    /// Explains each entrant whose id is `who`; where the rules have no id, each that has `who` in any cell.
    pub fn explain(&self, who: &str) -> Result<Vec<Explanation>, Error> {
        Ok(search::rows(&self.record, who)?.into_iter().map(|row| explanation(&self.record, row)).collect())
    }

    /// Explains a row of the [`Table`](crate::Table) in full, whether it is shown or not. The first call builds
    /// indexes, and each later one takes the same time in any size of table.
    pub fn explain_source_row(&self, source_row: usize) -> Result<Explanation, Error> {
        let row = self.record.table.after_skipping(source_row).ok_or_else(|| no_row("ranked table", source_row))?;
        Ok(explanation(&self.record, row))
    }

    /// Explains a row of the result as the page does, with nothing that `[output]` hides. Its `line` is its number in
    /// the result, from 1. The first call works out what is published, and the later ones reuse that.
    pub fn explain_published(&self, at: usize) -> Result<Explanation, Error> {
        if at >= self.row_count() {
            return Err(no_row("result", at).into());
        }
        Ok(explanation(self.published()?, Row::new(at)))
    }

    /// Where each tier ended, and how close it was.
    pub fn cutoffs(&self) -> Cutoffs {
        Cutoffs::new(self.record.clone())
    }

    /// Who gains and loses from these results to `after`, which come from a corrected table or other rules.
    pub fn diff(&self, after: &Results, options: &DiffOptions) -> Result<Diff, Error> {
        report::diff([&self.record, &after.record], options)
    }

    /// The format that the rules ask for, or [`Format::Plain`] for a table that came as counted text.
    pub fn default_format(&self) -> Option<Format> {
        self.record.spec().output.format.or((self.record.table.text.origin == Origin::Counted).then_some(Format::Plain))
    }

    /// Writes the result. It comes in large pieces, so `out` needs no buffer.
    pub fn write(&self, mut out: impl Write + Send, options: &WriteOptions) -> Result<(), Error> {
        let record = if write::has_reports(options.format) { self.published()? } else { &self.record };
        write::results(record, &mut out, options)
    }
}

fn no_row(of: &str, row: usize) -> Fault {
    Fault::new(ErrorKind::NotFound, Code::UnknownEntrant, format!("the {of} has no row {row}"))
        .with_help("rows count from 0, and one that `input.skip` drops has no result")
}

impl fmt::Debug for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Results")
            .field("columns", &Vec::from_iter(self.columns()))
            .field("rows", &self.row_count())
            .finish()
    }
}
