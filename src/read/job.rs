//! One reading of one file, which each format's reader is handed.

use super::header::{Header, SampleRow};
use super::listing::Listing;
use super::options::ReadOptions;
use super::roles::Matcher;
use super::wanted::Wanted;
use crate::message::{Code, Fault, Notice, Notices, Source, Weight};
use crate::rules::spec::Spec;

/// One reading of one file.
pub struct Job<'a> {
    pub source: Source,
    pub spec: &'a Spec,
    pub options: &'a ReadOptions,
    pub matcher: Matcher<'a>,
    pub wanted: Wanted,
    /// Whether the run has other tables, stacked or joined.
    pub is_one_of_several: bool,
    pub above_header: Option<String>,
    /// The fields of the columns that a workbook hides, in ascending order.
    pub hidden: Vec<usize>,
    pub notices: Notices,
    /// Where several sheets share one notice of their titles, this sheet's are put here.
    pub titles: Option<Listing>,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        name: &str,
        spec: &'a Spec,
        options: &'a ReadOptions,
        is_stacked: bool,
    ) -> Result<Job<'a>, Fault> {
        options.check()?;
        let join = options.table.as_ref().map(|table| spec.join_named(table)).transpose()?;
        let matcher = Matcher::new(spec, join, &options.columns);
        let is_one_of_several = is_stacked || spec.joins().next().is_some();
        let (source, wanted) =
            (Source { file: name.to_owned(), sheet: None }, Wanted::new(spec, &matcher, options, is_one_of_several)?);
        Ok(Job {
            source,
            spec,
            options,
            matcher,
            wanted,
            is_one_of_several,
            above_header: None,
            hidden: Vec::new(),
            notices: Notices::default(),
            titles: None,
        })
    }

    /// Whether a row with only its first cell filled is a heading.
    pub(super) fn has_headings(&self) -> bool {
        self.spec.input.heading.is_some() && self.options.table.is_none()
    }

    /// The names of the columns. Gives a notice of any rows above the header.
    pub(super) fn headers(&mut self, rows: &[SampleRow], header: Header) -> Vec<String> {
        let Some(at) = header.row() else { return self.named_by_rules() };
        let is_heading = |row: &&SampleRow| self.has_headings() && row.filled() == 1 && !row.cells[0].is_empty();
        self.above_header = rows[..at].last().filter(is_heading).map(|row| row.cells[0].clone());
        self.note_rows_above(&rows[..at - usize::from(self.above_header.is_some())], &rows[at + 1..]);
        rows[at].cells.clone()
    }

    fn note_rows_above(&mut self, above: &[SampleRow], below: &[SampleRow]) {
        // A title changes nothing. But sorting a sheet with its header puts entrants above it.
        let is_entrant = |row: &&SampleRow| below.iter().take(3).any(|other| row.has_values_like(other));
        let (entrants, titles): (Vec<_>, Vec<_>) = above.iter().partition(is_entrant);
        for (rows, weight) in [(entrants, Weight::Result), (titles, Weight::Information)] {
            let mut all = Listing::default();
            for row in rows {
                all.add_row(|| (row.line, row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str)));
            }
            if let Some(titles) = self.titles.as_mut().filter(|_| weight == Weight::Information) {
                *titles = all;
            } else if !all.is_empty() {
                let notice =
                    Notice::new(say!("rows-above-header", count = all.count, rows = all.names())).at_all(all.places());
                self.notices.add_as(Code::AboveHeader, weight, || match weight {
                    Weight::Result => notice.with_help(say!("rows-above-header-help")),
                    Weight::Information => notice,
                });
            }
        }
    }

    pub(super) fn named_by_rules(&self) -> Vec<String> {
        self.spec.input.columns.iter().filter(|_| self.options.table.is_none()).map(|name| name.text.clone()).collect()
    }
}
