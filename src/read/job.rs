//! One reading of one file, which each format's reader is handed.

use super::header::{Header, SampleRow, Wanted};
use super::options::ReadOptions;
use crate::message::{Code, Notice, Notices, Place, Source};
use crate::rules::spec::Spec;
use crate::wording::quoted;

/// One reading of one file.
pub struct Job<'a> {
    pub source: Source,
    pub spec: &'a Spec,
    pub options: &'a ReadOptions,
    pub wanted: Wanted,
    pub notices: Notices,
}

impl Job<'_> {
    /// The names of the columns. Gives a notice for each row above the header.
    pub(super) fn headers(&mut self, rows: &[SampleRow], header: Header) -> Vec<String> {
        let Some(at) = header.row() else { return self.named_by_rules() };
        for row in &rows[..at] {
            let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
            self.notices.add(Code::AboveHeader, || {
                Notice::new(format!("left out line {}, which is above the header: {}", row.line, quoted(first)))
                    .at(Place::on_line(row.line))
            });
        }
        rows[at].cells.clone()
    }

    pub(super) fn named_by_rules(&self) -> Vec<String> {
        self.spec.input.columns.iter().map(|name| name.text.clone()).collect()
    }
}
